/* The default strategy under pins. */
#include "solver/analysis/stuck.h"
#include "solver/belief/soups.h"
#include "solver/state/implied_pins.h"
#include "support.h"

/* Pins every cell of an area of the true start, which is drawn here. */
static void plant_patch(Trial *trial, uint64_t seed, int delta, Box area) {
    Random random = random_new(seed, 0);
    LOCAL_BOARD(start);
    trial->puzzle.space = (Space){EDGES_TORUS, 25, 25, .margin = 0};
    while (!puzzle_draw(&trial->puzzle, delta, &random, &start) ||
           board_population(&trial->puzzle.target.live) < 100)
        continue;
    BOX_EACH (cell, area)
        pins_append(&trial->pins, pin_new(board_get(&start, cell) ? PIN_ALIVE : PIN_DEAD, delta,
                                          delta, box_around(cell, 0)));
}

/* With every cell of the deepest layer pinned, all the soups are one board. */
TEST(soups_step_as_the_rule_does) {
    Random random = random_new(3, 0);
    for (int i = 0; i < 60; i++) {
        Rule rule = i % 2 ? (Rule){0}
                          : rule_from_counts((unsigned)random_bits(&random) & 0x1fe,
                                             (unsigned)random_bits(&random) & 0x1ff);
        PinCone cone = {.depth = 1 + i % CONE_MOST_DEPTH};
        int side = 3 + 2 * cone.depth;
        Space space = {EDGES_OPEN, 3, 3, .rule = rule};
        LOCAL_BOARD(board);
        board_init(&board, space_box(space, cone.depth));
        puzzle_soup(&board, 0.4F, &random);
        for (int k = 0; k < side * side; k++)
            (board_get(&board, box_cell(board.box, k)) ? cone.alive
                                                       : cone.dead)[cone.depth][k / side] |=
                (uint16_t)(1 << k % side);
        for (int g = cone.depth; g > 0; g--) {
            LOCAL_BOARD(child);
            naive_step(space, &board, g, &child);
            board_copy(&board, &child);
        }
        int counts[WINDOW_STATES];
        Soups *soups = soups_new(&rule, 0.5F);
        soups_count(soups, &cone, counts);
        soups_free(soups);
        assert_int_equal(counts[space_window(space, &board, (Cell){1, 1})], SOUP_COUNT);
    }
}

/* Enough cones to fill the store of stepped cells several times, each overlapping the last. */
TEST(soups_count_the_same_whatever_was_counted_before) {
    Random random = random_new(5, 0);
    Soups *used = soups_new(&(Rule){0}, 0.5F);
    for (int i = 0; i < 200; i++) {
        PinCone cone = {4 + i / 100, .age = i % 2, .corner = {0, i / 4 % SOUP_SIDE},
                        .halvings = 1 + i / 2 % 2};
        cone.dead[cone.depth][random_below(&random, 9)] = (uint16_t)random_bits(&random);
        cone.alive[2][random_below(&random, 7)] = (uint16_t)random_bits(&random);
        cone.dense[5] = 0xf0;
        int counts[WINDOW_STATES];
        soups_count(used, &cone, counts);
        if (i % 7 != 0)
            continue;
        int expected[WINDOW_STATES];
        Soups *fresh = soups_new(&(Rule){0}, 0.5F);
        soups_count(fresh, &cone, expected);
        soups_free(fresh);
        assert_memory_equal(counts, expected, sizeof counts);
    }
    soups_free(used);
}

/* Six dead cells in a window leave three, which are still enough for a birth. */
TEST(a_dead_square_implies_a_smaller_one_a_generation_later) {
    Pins pins = {0};
    pins_append(&pins, pin_new(PIN_DEAD, 3, 3, (Box){1, 1, 6, 6}));
    LOCAL_PIN_MAP(map);
    pin_map_init(&map, &pins, (Space){EDGES_TORUS, 8, 8, .margin = 0}, 3);
    implied_pins_add(&map, 2);
    LOCAL_BOARD(square);
    board_init(&square, (Box){0, 0, 8, 8});
    board_fill(&square, (Box){2, 2, 4, 4}, true);
    assert_same_board(&map.dead.at[2], &square);
    assert_true(board_is_empty(&map.dead.at[1]));
    assert_int_equal(marks_count(&map.alive, 0), 0);
    pins_free(&pins);
}

TEST(a_chain_that_obeys_pins_obeys_what_they_imply) {
    Random random = random_new(8, 0);
    int implied[2] = {0};
    for (int i = 0; i < 200; i++) {
        Space space = {(Edges)(i % EDGES_COUNT), 7, 7, .margin = 3};
        if (i % 3 == 0)
            space.rule = rule_from_counts((unsigned)random_bits(&random) & 0x1fe,
                                          (unsigned)random_bits(&random) & 0x1ff);
        LOCAL_BOARD(start);
        board_init(&start, space_target_box(space));
        puzzle_soup(&start, 0.4F, &random);
        LOCAL_CHAIN(chain);
        chain_from_start(&chain, space, 3, &start);
        Pins pins = {0};
        BOX_EACH (cell, start.box)
            if (random_unit(&random) < 0.8F)
                pins_append(&pins, pin_new(board_get(&start, cell) ? PIN_ALIVE : PIN_DEAD, 3, 3,
                                           box_around(cell, 0)));
        LOCAL_PIN_MAP(map);
        pin_map_init(&map, &pins, space, 3);
        implied_pins_add(&map, 1);
        assert_int_equal(pin_map_broken(&map, &chain), 0);
        implied[0] += board_population(&map.dead.at[1]);
        implied[1] += board_population(&map.alive.at[1]);
        pins_free(&pins);
    }
    assert_true(implied[0] > 0 && implied[1] > 0);
}

TEST(a_search_is_stuck_where_the_wrong_cells_are_thickest) {
    LOCAL_PUZZLE(puzzle);
    puzzle = (Puzzle){.delta = 1, .space = {EDGES_TORUS, 25, 25, .margin = 0}};
    board_init(&puzzle.target.live, space_target_box(puzzle.space));
    board_set(&puzzle.target.live, (Cell){0, 3}, true);
    board_fill(&puzzle.target.live, (Box){10, 15, 5, 5}, true);
    LOCAL_CHAIN(empty);
    chain_init(&empty, puzzle.space, 1);
    LOCAL_PIN_MAP(map);
    pin_map_init(&map, &(Pins){0}, puzzle.space, 1);
    LOCAL(Stuck, stuck, stuck_free);
    stuck_locate(&puzzle, &(Pins){0}, &map, &empty, &stuck);
    assert_true(cell_equal(stuck.near, (Cell){12, 17}));
}

/* Without priors that know the pins, one round seldom solves any of these. */
TEST(one_round_meets_a_patch_of_the_true_start) {
    int solved = 0;
    for (uint64_t seed = 0; seed < 6; seed++) {
        Trial *trial = trial_new();
        plant_patch(trial, seed, 3, (Box){8, 8, 7, 7});
        trial->question.policy.most_rounds = 1;
        solved += trial_search(trial) == OUTCOME_SOLVED;
        trial_free(trial);
    }
    assert_in_range(solved, 5, 6);
}

/* Solves a large board, and pins a square of its start dead that is too large to do without. */
static Trial *fail_to_mend(Chain *hint, Box *square) {
    Trial *trial = trial_new();
    Random random = random_new(4, 0);
    LOCAL_BOARD(start);
    trial->puzzle.space = (Space){EDGES_TORUS, 50, 50, .margin = 0};
    while (!puzzle_draw(&trial->puzzle, 4, &random, &start) ||
           board_population(&trial->puzzle.target.live) < 400)
        continue;
    chain_from_start(hint, trial->puzzle.space, 4, &start);
    *square = (Box){20, 20, 8, 8};
    pins_append(&trial->pins, pin_new(PIN_DEAD, 4, 4, (Box){0, 0, 1, 1}));
    assert_false(board_get(&hint->board[4], (Cell){0, 0}));
    pins_append(&trial->pins, pin_new(PIN_DEAD, 4, 4, *square));
    trial_set(trial, "pinned_round_work=1000000");
    trial_set(trial, "closest_patience=2");
    trial_set(trial, "plain_share=0");
    trial->question.problem.hint = hint;
    trial->question.policy.most_rounds = 1;
    assert_int_equal(trial_search(trial), OUTCOME_CLOSEST);
    return trial;
}

TEST(a_failed_mend_is_wrong_mostly_near_the_pin_and_finds_that_pin_in_the_way) {
    LOCAL_CHAIN(hint);
    Box square;
    Trial *trial = fail_to_mend(&hint, &square);
    LOCAL_CHAIN(erased);
    chain_copy(&erased, &hint);
    board_fill(&erased.board[4], square, false);
    chain_replay(&erased, trial->puzzle.space, 4);
    assert_true(trial->answer.verdict.wrong <
                target_misses(&trial->puzzle.target, &erased.board[0], NULL));
    LOCAL_BOARD(wrong);
    target_misses(&trial->puzzle.target, &trial->answer.chain.board[0], &wrong);
    board_fill(&wrong, box_grow(square, 7), false);
    assert_true(4 * board_population(&wrong) <= trial->answer.verdict.wrong);

    LOCAL(Stuck, stuck, stuck_free);
    LOCAL(Lift, lift, lift_free);
    stuck_locate(&trial->puzzle, &trial->pins, &trial->pin_map, &trial->answer.chain, &stuck);
    assert_true(box_holds(box_grow(square, 4), stuck.near));
    assert_int_equal(stuck.behind.count, 1);
    trial->question.problem.hint = &trial->answer.chain;
    stuck_try_lifting(trial->cache, &trial->question, &trial->pins, &stuck, &hint, &lift);
    assert_true(lift.found && cell_equal(lift.pin.first, (Cell){20, 20}));
    trial->pins.count = 1;
    assert_true(naive_leads_to(trial->puzzle.space, &trial->pins, &lift.chain.board[4], 4,
                               &trial->puzzle.target.live, 0));
    trial_free(trial);
}
