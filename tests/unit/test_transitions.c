/* Changes of the explorer's state, with the worker's reports made up. */
#include "support.h"
#include "ui/model/open.h"
#include "ui/model/transition.h"

typedef struct {
    ExplorerConfig config;
    Model *model;
} Fixture;

/* A blinker on a torus. */
static void open_blinker(Fixture *fixture) {
    Error error;
    *fixture =
        (Fixture){.config.document = open_text("x = 3, y = 1, rule = B3/S23:T9,9\n3o!", &error)};
    fixture->model = model_new(&fixture->config);
}

static void close_fixture(Fixture *fixture) {
    model_free(fixture->model);
    document_free(fixture->config.document);
}

/* Reports the blinker's own past as the answer. */
static void solve_by_oscillating(Model *model) {
    const Puzzle *puzzle = &model->state->work.puzzle;
    LOCAL_BOARD(start);
    LOCAL_CHAIN(chain);
    board_copy(&start, &puzzle->target.live);
    if (puzzle->delta % 2)
        space_step(puzzle->space, &start, &start);
    Verdict verdict = verdict_of_start(puzzle, &model->findings.pins, &start, &chain);
    transition_take_update(model,
                           &(SearchUpdate){.chain = &chain, .done = true, .verdict = verdict});
    assert_int_equal(model->state->status.verdict.outcome, OUTCOME_SOLVED);
}

TEST(a_deepening_search_that_begins_again_keeps_no_generation) {
    Fixture fixture;
    open_blinker(&fixture);
    Model *model = fixture.model;
    solve_by_oscillating(model);
    transition_set_delta(model, 2);
    assert_int_equal(search_kept(&model->state->status), 1);

    LOCAL_CHAIN(other);
    chain_init(&other, model->state->work.puzzle.space, 1);
    transition_take_update(model, &(SearchUpdate){.chain = &other});
    assert_int_equal(search_kept(&model->state->status), 0);
    assert_null(transition_broken_invariant(model));
    transition_set_delta(model, 3);
    assert_int_equal(model->state->status.phase, SEARCH_RUNNING);
    close_fixture(&fixture);
}

TEST(undo_restores_the_strategy_and_an_unfinished_search) {
    Fixture fixture;
    open_blinker(&fixture);
    Model *model = fixture.model;
    transition_set_method(model, (Method){.strategy = STRATEGY_WHOLE});
    solve_by_oscillating(model);
    assert_int_equal(model->state->settings.method.strategy, STRATEGY_WHOLE);
    model_history(model)->step--;
    transition_resume_history(model);
    assert_int_equal(model->state->settings.method.strategy, STRATEGY_GUIDED);
    assert_int_equal(model->state->status.phase, SEARCH_RUNNING);
    close_fixture(&fixture);
}

TEST(only_a_search_that_ran_out_of_time_is_given_longer) {
    Fixture fixture;
    open_blinker(&fixture);
    Model *model = fixture.model;
    transition_stop(model);
    transition_search_again(model);
    assert_int_equal(model->state->settings.doublings, 0);
    transition_take_update(model, &(SearchUpdate){.done = true, .seconds = 1});
    transition_search_again(model);
    assert_int_equal(model->state->settings.doublings, 1);
    close_fixture(&fixture);
}

SUITE(transitions, cmocka_unit_test(a_deepening_search_that_begins_again_keeps_no_generation),
      cmocka_unit_test(undo_restores_the_strategy_and_an_unfinished_search),
      cmocka_unit_test(only_a_search_that_ran_out_of_time_is_given_longer));
