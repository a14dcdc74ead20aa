/* The estimator of the likeliest past, against true pasts. */
#include "tests/unit/support.h"

#include "life/symmetry.h"
#include "solver/likeliest/estimator.h"

typedef struct {
    double cells, alive, wrong, expected_alive, expected_wrong;
} Tally;

static void add_to_tally(Tally *tally, const Chances *chances, const Board *truth) {
    LOCAL_BOARD(likeliest);
    chances_likeliest(chances, truth->box, &likeliest);
    tally->cells += box_area(chances->box);
    tally->alive += board_population(truth);
    tally->wrong += board_distance(&likeliest, truth);
    tally->expected_wrong += chances_expected_wrong(chances);
    tally->expected_alive += chances_expected_distance(chances, &(Board){0});
}

static void assert_calibrated(Tally tally) {
    assert_in_range(100 * tally.expected_alive / tally.alive, 85, 115);
    assert_in_range(100 * tally.expected_wrong / tally.wrong, 75, 130);
}

static void estimate(Estimator *estimator, const Puzzle *puzzle, const PinMap *pins, int threads,
                     Chances *start) {
    LOCAL_PIN_MAP(none);
    pin_map_init(&none, &(Pins){0}, puzzle->space, puzzle->delta);
    EstimateRequest request = {puzzle, pins ? pins : &none, 0, threads, no_hurry()};
    assert_true(estimator_start(estimator, &request, start));
}

/* With open edges the soup is a torus, and the puzzle a piece of it. */
static void draw(Puzzle *puzzle, Space space, int delta, Random *random, Board *start) {
    bool open = space.edges == EDGES_OPEN;
    puzzle->space =
        open ? space_resized(space, EDGES_TORUS, box_grow(space_target_box(space), delta + 2))
             : space;
    while (!puzzle_draw(puzzle, delta, random, start) ||
           board_population(start) < box_area(start->box) / 10)
        continue;
    if (open)
        puzzle->target.live.box.top = puzzle->target.live.box.left = start->box.top =
            start->box.left = -delta - 2;
    puzzle_set_space(puzzle, space);
    board_reframe(start, space_box(space, delta), start);
}

static Tally tally_of(Space space, int delta, int boards) {
    Estimator *estimator = estimator_new(kernel_fastest());
    Random random = random_new(27, 0);
    Tally tally = {0};
    LOCAL_PUZZLE(puzzle);
    LOCAL_BOARD(start);
    LOCAL_CHANCES(chances);
    for (int i = 0; i < boards; i++) {
        draw(&puzzle, space, delta, &random, &start);
        estimate(estimator, &puzzle, NULL, 1, &chances);
        add_to_tally(&tally, &chances, &start);
    }
    estimator_free(estimator);
    return tally;
}

TEST(the_likeliest_parent_is_far_better_than_an_empty_board_under_any_edges) {
    const Edges KINDS[] = {EDGES_TORUS, EDGES_DEAD, EDGES_OPEN};
    for (int i = 0; i < 3; i++) {
        Tally tally = tally_of((Space){.edges = KINDS[i], .height = 17, .width = 23}, 1, 20);
        assert_calibrated(tally);
        assert_true(tally.wrong < (KINDS[i] == EDGES_OPEN ? 0.6 : 0.4) * tally.alive);
    }
}

TEST(probabilities_are_calibrated_further_back) {
    Space space = {.edges = EDGES_DEAD, .height = 20, .width = 20};
    Tally tally = tally_of(space, 3, 12);
    assert_calibrated(tally);
    assert_true(tally.wrong < 0.9 * tally.alive);
    assert_calibrated(tally_of(space, 9, 10));
}

TEST(probabilities_are_calibrated_under_another_rule) {
    Rule two_by_two = rule_from_counts(1 << 3 | 1 << 6, 1 << 1 | 1 << 2 | 1 << 5);
    Tally tally = tally_of((Space){EDGES_TORUS, 16, 16, .rule = two_by_two}, 1, 20);
    assert_calibrated(tally);
    assert_true(tally.wrong < 0.9 * tally.alive);
}

TEST(tiles_give_good_probabilities_on_any_number_of_threads) {
    const Edges KINDS[] = {EDGES_TORUS, EDGES_DEAD, EDGES_OPEN};
    Estimator *estimator = estimator_new(kernel_fastest());
    Random random = random_new(5, 0);
    LOCAL_PUZZLE(puzzle);
    LOCAL_BOARD(start);
    LOCAL_CHANCES(alone);
    LOCAL_CHANCES(shared);
    for (int i = 0; i < 3; i++) {
        draw(&puzzle, (Space){.edges = KINDS[i], .height = 90, .width = 115}, 1, &random, &start);
        estimate(estimator, &puzzle, NULL, 3, &shared);
        Tally tally = {0};
        add_to_tally(&tally, &shared, &start);
        assert_calibrated(tally);
        assert_true(tally.wrong < 0.55 * tally.alive);
    }
    estimate(estimator, &puzzle, NULL, 1, &alone);
    assert_memory_equal(alone.alive, shared.alive, (size_t)box_area(alone.box) * sizeof(float));
    estimator_free(estimator);
}

TEST(pins_decide_their_own_cells_and_inform_the_others) {
    Estimator *estimator = estimator_new(kernel_fastest());
    Space space = {.edges = EDGES_DEAD, .height = 14, .width = 14};
    Random random = random_new(8, 0);
    LOCAL_PUZZLE(puzzle);
    LOCAL_BOARD(start);
    LOCAL_PIN_MAP(pins);
    LOCAL_CHANCES(plain);
    LOCAL_CHANCES(informed);
    int wrong[2] = {0};
    for (int i = 0; i < 10; i++) {
        draw(&puzzle, space, 1, &random, &start);
        pin_map_init(&pins, &(Pins){0}, space, 1);
        pins.any = true;
        BOX_EACH (cell, start.box)
            board_set(&(board_get(&start, cell) ? &pins.alive : &pins.dead)->at[1], cell,
                      cell.row % 2);
        estimate(estimator, &puzzle, NULL, 1, &plain);
        estimate(estimator, &puzzle, &pins, 1, &informed);
        BOX_EACH (cell, start.box) {
            float chance = chances_get(&informed, cell);
            bool alive = board_get(&start, cell);
            assert_true(cell.row % 2 ? chance == (float)alive : chance > 0 && chance < 1);
            wrong[0] += cell.row % 2 == 0 && (chances_get(&plain, cell) > 0.5F) != alive;
            wrong[1] += (chance > 0.5F) != alive;
        }
    }
    assert_true(2 * wrong[1] < wrong[0]);
    estimator_free(estimator);
}

TEST(probabilities_keep_to_a_symmetry_and_a_limit_on_population) {
    Estimator *estimator = estimator_new(kernel_fastest());
    LOCAL_PUZZLE(puzzle);
    LOCAL_BOARD(pond);
    board_from_rows(&pond, ".OO./O..O/O..O/.OO.");
    puzzle_place_target(&puzzle, EDGES_PLANE, 2, &pond);
    puzzle.delta = 2;
    puzzle.space.symmetry = SYMMETRY_D8;
    LOCAL_CHANCES(chances);
    estimate(estimator, &puzzle, NULL, 1, &chances);
    BOX_EACH (cell, chances.box)
        assert_true(chances_get(&chances, cell) ==
                    chances_get(&chances, symmetry_representative(&puzzle.space, cell)));
    assert_true(chances_expected_distance(&chances, &(Board){0}) > 6);
    puzzle.space.max_population = 5;
    estimate(estimator, &puzzle, NULL, 1, &chances);
    assert_in_range(10 * chances_expected_distance(&chances, &(Board){0}), 30, 50);
    chances_likeliest(&chances, chances.box, &pond);
    assert_true(board_population(&pond) <= 5);
    estimator_free(estimator);
}
