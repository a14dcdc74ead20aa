/* Changes of the explorer's state, with the worker's reports made up. */
#include "support.h"
#include "ui/model/open.h"
#include "ui/model/transition.h"
#include "ui/options/settings.h"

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

TEST(every_setting_shows_what_it_read_and_a_bad_value_changes_nothing) {
    static const char *const TYPED[OPTION_END] = {
        [OPTION_DELTA] = "32",
        [OPTION_EDGES] = "open",
        [OPTION_MARGIN] = "24",
        [OPTION_RULE] = "B36/S23",
        [OPTION_SYMMETRY] = "D4x",
        [OPTION_MAX_POPULATION] = "2147483647",
        [OPTION_STRATEGY] = "whole",
        [OPTION_QUIET_SPACE] = "off",
        [OPTION_SEED] = "123456789012345678",
        [OPTION_JOBS] = "7",
        [OPTION_TIME] = "0.25",
        [OPTION_STYLE] = "plain",
        [OPTION_CELL] = "9",
        [OPTION_COLOURS] = "#ff0000,#000011",
        [OPTION_FPS] = "2.5",
        [OPTION_PLAY_ON] = "12",
        [OPTION_TITLE] = " A title",
        [OPTION_WIDTH] = "70",
        [OPTION_DITHER] = "on",
        [OPTION_INVERT] = "on",
    };
    Settings settings = {0};
    Error error;
    char shown[VALUE_TEXT];
    for (OptionId setting = 0; setting < OPTION_END; setting++) {
        if (!OPTIONS[setting].setting)
            continue;
        assert_true(setting_parse_typed(&settings, setting, TYPED[setting], "it", &error));
        assert_int_equal(setting == OPTION_TITLE,
                         setting_parse_typed(&settings, setting, " A title", "it", &error));
    }
    for (OptionId setting = 0; setting < OPTION_END; setting++) {
        if (!OPTIONS[setting].setting)
            continue;
        setting_show(&settings, setting, shown);
        assert_string_equal(shown, TYPED[setting]);
        if (!OPTIONS[setting].unset)
            continue;
        assert_true(setting_parse_typed(&settings, setting, " ", "it", &error));
        setting_show(&settings, setting, shown);
        assert_string_equal(shown, OPTIONS[setting].unset);
    }
}
