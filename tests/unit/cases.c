#include "cases.h"

#include "life/symmetry.h"

/* None has more than 15 cells in its start. */
static const struct {
    Space space;
    int most_delta;
} SHAPES[] = {
    {{EDGES_TORUS, 3, 4, .margin = 0}, 3}, {{EDGES_DEAD, 4, 3, .margin = 0}, 3},
    {{EDGES_PLANE, 1, 2, .margin = 1}, 3}, {{EDGES_OPEN, 1, 2, .margin = 0}, 1},
    {{EDGES_TORUS, 2, 5, .margin = 0}, 2}, {{EDGES_DEAD, 2, 6, .margin = 0}, 3},
    {{EDGES_PLANE, 3, 4, .margin = 0}, 2}, {{EDGES_OPEN, 3, 1, .margin = 0}, 1},
    {{EDGES_TORUS, 7, 1, .margin = 0}, 3}, {{EDGES_DEAD, 3, 4, .margin = 0}, 2},
    {{EDGES_DEAD, 1, 1, .margin = 0}, 2},  {{EDGES_TORUS, 3, 3, .margin = 0}, 3},
    {{EDGES_PLANE, 1, 1, .margin = 1}, 2},
};

void draw_pin(Trial *trial, Random *random) {
    int delta = trial->puzzle.delta;
    int newest = 1 + random_below(random, delta);
    Box room = space_room(trial->puzzle.space, newest);
    Cell first = box_cell(room, random_below(random, box_area(room)));
    Cell last = cell_offset(first, random_below(random, 4) == 0, random_below(random, 3) == 0);
    last = box_clamp(room, space_wrap(trial->puzzle.space, last));
    pins_append(&trial->pins,
                (Pin){random_below(random, 3) ? PIN_DEAD : PIN_ALIVE, newest,
                      random_below(random, 4) ? newest : MAX_DELTA, first, .last = last});
}

/* Makes some pins drawn, or of all rows or columns. Any may then be on the start, or soft. */
void vary_pin(Pin *pin, const Puzzle *puzzle, Random *random) {
    int kind = random_below(random, 8);
    pin->all_rows = kind == 0;
    pin->all_columns = kind == 1;
    if (kind == 2 || kind == 3) {
        Box room = space_room(puzzle->space, pin->newest);
        LOCAL_BOARD(dead);
        LOCAL_BOARD(alive);
        board_init(&dead, room);
        board_init(&alive, room);
        for (int i = 0; i < 3; i++)
            board_set(i ? &dead : &alive, box_cell(room, random_below(random, box_area(room))),
                      true);
        *pin = pin_new_drawn(&dead, &alive, pin->newest, pin->oldest, puzzle->space);
    }
    if (random_below(random, 4) == 0)
        *pin = pin_on_start(*pin);
    pin->soft = random_below(random, 5) == 0;
}

static void draw_symmetry(Space *space, Random *random) {
    do
        space->symmetry = (Symmetry)(1 + random_below(random, SYMMETRY_COUNT - 1));
    while (!symmetry_fits(space));
}

/* No claim may depend on a good prior, or on how long a chain is improved after its outcome is
 * known. On boards so small, those would take most of the time. */
Trial *hasty_trial_new(void) {
    Trial *trial = trial_new();
    trial_set(trial, "prior_soups=2");
    trial_set(trial, "proved_patience=3");
    trial_set(trial, "soft_patience=10");
    return trial;
}

/* Every test draws the same cases, so brute force is done once for each. */
static void recall_truth(int number, const Trial *trial, Truth *truth) {
    static Truth truths[CASES];
    const Puzzle *puzzle = &trial->puzzle;
    Truth *known = &truths[number];
    if (!known->ever.words)
        naive_truth(puzzle, &trial->pins, puzzle->delta, &puzzle->target.live, 0, known);
    truth_free(truth);
    *truth = *known;
    truth->always = truth->ever = (Board){0};
    board_copy(&truth->always, &known->always);
    board_copy(&truth->ever, &known->ever);
}

/* Most targets come from a real start, and the others are arbitrary. */
Trial *draw_case(int number, Truth *truth) {
    Trial *trial = hasty_trial_new();
    Puzzle *puzzle = &trial->puzzle;
    Random random = random_new(11, (uint64_t)number);
    size_t shape = (size_t)number % (sizeof SHAPES / sizeof *SHAPES);
    puzzle->space = SHAPES[shape].space;
    /* Every fourth case has a Life-like rule of its own. */
    Random rules = random_new(12, (uint64_t)number);
    if (number % 4 == 3)
        puzzle->space.rule =
            rule_from_counts((unsigned)random_bits(&rules) & ~3U, (unsigned)random_bits(&rules));
    for (int i = 0; number % 8 == 7 && i < 8 * 20; i++) /* and every eighth an isotropic one */
        rule_set(
            &puzzle->space.rule,
            window_turn(1 + (unsigned)random_scramble((uint64_t)number + (uint64_t)i / 8) % 511,
                        i % 8),
            i / 8 % 2);
    if (number % 3 == 1)
        draw_symmetry(&puzzle->space, &rules);
    puzzle->delta = 1 + random_below(&random, SHAPES[shape].most_delta);
    LOCAL_BOARD(start);
    LOCAL_CHAIN(chain);
    naive_board(puzzle->space, puzzle->delta, (uint32_t)random_bits(&random), &start);
    if (puzzle->space.symmetry != SYMMETRY_C1) {
        uint64_t half = random_bits(&rules);
        naive_board(puzzle->space, puzzle->delta, (uint32_t)(half & random_bits(&rules)), &start);
        symmetry_close(&puzzle->space, &start);
    }
    if (number % 7 == 2)
        puzzle->space.max_population = 1 + random_below(&rules, 6);
    chain_from_start(&chain, puzzle->space, puzzle->delta, &start);
    board_copy(&puzzle->target.live, &chain.board[0]);
    naive_board(puzzle->space, 0, UINT32_MAX, &start);
    board_and(&puzzle->target.live, &start);
    if (random_below(&random, 5) == 0)
        naive_board(puzzle->space, 0, (uint32_t)random_bits(&random), &puzzle->target.live);
    if (number % 5 == 1) {
        board_init(&start, space_target_box(puzzle->space));
        puzzle_soup(&start, 0.3F, &rules);
        target_add_dont_care(&puzzle->target, &start);
    }
    for (int pins = random_below(&random, 5); pins > 0; pins--)
        draw_pin(trial, &random);
    for (size_t i = 0; i < trial->pins.count; i++)
        vary_pin(&trial->pins.items[i], puzzle, &random);
    recall_truth(number, trial, truth);
    return trial;
}

int count_under(const Trial *trial, const Pins *pins, int delta) {
    LOCAL_TRUTH(truth);
    naive_truth(&trial->puzzle, pins, delta, &trial->puzzle.target.live, 0, &truth);
    return truth.count;
}

void assert_start_solves(const Trial *trial, const Chain *chain) {
    const Puzzle *puzzle = &trial->puzzle;
    assert_true(naive_solves(puzzle, &trial->pins, &chain->board[puzzle->delta], puzzle->delta,
                             &puzzle->target.live, 0));
}

void check_answer(const Trial *trial, const Truth *truth) {
    Outcome outcome = trial->answer.verdict.outcome;
    int proof_delta = trial->answer.verdict.proof_delta;
    if (truth->count > 0) {
        assert_int_equal(outcome, OUTCOME_SOLVED);
        assert_start_solves(trial, &trial->answer.chain);
    } else if (outcome == OUTCOME_NO_PREDECESSOR) {
        assert_in_range(proof_delta, 1, trial->puzzle.delta);
        assert_int_equal(count_under(trial, &(Pins){0}, proof_delta), 0);
    } else {
        assert_int_equal(outcome, OUTCOME_IMPOSSIBLE);
    }
}
