/* Each strategy, on one thread and on several. */
#include "cases.h"
#include "solver/sat/formula_builder.h"

TEST(every_strategy_solves_or_refutes_rightly) {
    int seen[OUTCOME_NO_PREDECESSOR + 1] = {0};
    for (int number = 0; number < CASES; number++) {
        LOCAL_TRUTH(truth);
        Trial *trial = draw_case(number, &truth);
        for (int i = 0; i < 2 * STRATEGY_COUNT; i++) {
            trial_use(trial, (Method){(Strategy)(i / 2), i % 2 && number % 2, i % 2,
                                      .threads = 1 + number % 3});
            trial_search(trial);
            check_answer(trial, &truth);
            seen[trial->answer.verdict.outcome]++;
        }
        trial_free(trial);
    }
    assert_true(seen[OUTCOME_SOLVED] > CASES && seen[OUTCOME_IMPOSSIBLE] > CASES / 2 &&
                seen[OUTCOME_NO_PREDECESSOR] > CASES / 2);
}

/* Pins dead, in every generation, the cells that the true chain never uses. */
static void plant_unused(Trial *trial, uint64_t seed, int delta, int side) {
    Random random = random_new(seed, 1);
    LOCAL_BOARD(start);
    trial->puzzle.space = (Space){EDGES_TORUS, side, side, .margin = 0};
    while (!puzzle_draw(&trial->puzzle, delta, &random, &start) ||
           board_population(&trial->puzzle.target.live) < side * side / 5 + 1)
        continue;
    LOCAL_CHAIN(truth);
    chain_from_start(&truth, trial->puzzle.space, delta, &start);
    for (int g = 1; g < delta; g++)
        board_or(&start, &truth.board[g]);
    board_invert(&start);
    BOARD_EACH (cell, &start)
        pins_append(&trial->pins, pin_new(PIN_DEAD, 1, delta, box_around(cell, 0)));
}

/* Tight pins on a small board: it takes several turns, and SAT has some of them. */
TEST(the_answer_is_the_same_on_any_number_of_threads) {
    for (uint64_t seed = 0; seed < 3; seed++) {
        LOCAL_BOARD(first);
        for (int threads = 1; threads <= 4; threads += threads) {
            Trial *trial = trial_new();
            plant_unused(trial, seed, 3, 14);
            trial->question.run.threads = threads;
            assert_int_equal(trial_search(trial), OUTCOME_SOLVED);
            if (threads == 1)
                board_copy(&first, &trial->answer.chain.board[3]);
            assert_same_board(&trial->answer.chain.board[3], &first);
            trial_free(trial);
        }
    }
}

/* The limit is low, so the engines stop and pass on their clauses many times before each model. */
TEST(the_engine_for_proofs_finds_the_same_models_with_a_second_thread) {
    enum { MODELS = 3, DECISIONS = 60 };
    Trial *trial = trial_new();
    plant_unused(trial, 1, 1, 9);
    const Puzzle *puzzle = &trial->puzzle;
    LOCAL_CHAIN(first); /* the models on one thread */
    LOCAL_BOARD(parent);
    board_init(&parent, space_box(puzzle->space, 1));
    int stops[2] = {0};
    for (atomic_int idle = 0; idle <= 1; idle++) {
        FormulaPlan plan = formula_plan(puzzle, 0, &puzzle->target.live, 1, no_hurry());
        plan.setup = (SatSetup){SAT_ENGINE_FOR_PROOFS, .idle_threads = &idle};
        Formula *formula = formula_build(&plan);
        for (int model = 0; model < MODELS; model++) {
            SatResult result;
            while ((result = sat_solve(formula_sat(formula), (Effort){DECISIONS, no_hurry()})) ==
                   SAT_UNKNOWN)
                stops[idle]++;
            assert_int_equal(result, SAT_YES);
            formula_read(formula, 1, &parent);
            assert_true(naive_solves(puzzle, &(Pins){0}, &parent, 1, NULL, 0));
            if (idle == 0)
                board_copy(&first.board[model], &parent);
            assert_same_board(&parent, &first.board[model]);
            formula_block(formula, 1, &parent, NULL, SAT_TRUE);
        }
        formula_free(formula);
    }
    assert_true(stops[0] >= MODELS);
    assert_int_equal(stops[1], stops[0]);
    trial_free(trial);
}
