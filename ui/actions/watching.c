/* Handlers for watching the teaching solver. */
#include "ui/actions/actions.h"
#include "ui/model/watch.h"
#include "ui/terminal/keys.h"

static Cdcl *solver_of(Model *model) {
    model->view.playing = false;
    return &model->view.watched->cdcl;
}

void watching_open(Model *model, int argument) {
    (void)argument;
    watch_begin(model);
}

void watching_close(Model *model, int argument) {
    (void)argument;
    if (!model->view.playing)
        model->view.mode = MODE_BOARDS;
    model->view.playing = false;
}

void watching_step(Model *model, int argument) {
    (void)argument;
    model->view.playing = false;
    if (!watch_step(model))
        MODEL_SAY_OFFERING(model, 'b', PRESS_HOME, "the search is over");
}

void watching_trace(Model *model, int argument) {
    (void)argument;
    Cdcl *cdcl = solver_of(model);
    if (cdcl_trace(cdcl))
        watch_follow(model);
    else if (cdcl_next_kind(cdcl) == STEP_LEARNING)
        MODEL_SAY_OFFERING(model, ' ', 0,
                           "only one cell of this level is to blame, so the solver can learn now");
    else
        MODEL_SAY_OFFERING(model, PRESS_ENTER, 0,
                           "reasons are followed back from a conflict that has a guess to blame");
}

void watching_run_to_conflict(Model *model, int argument) {
    const Cdcl *cdcl = solver_of(model);
    watching_step(model, argument);
    while (cdcl_last_step(cdcl)->kind != STEP_CONFLICT && watch_step(model))
        continue;
}

void watching_run_to_decision(Model *model, int argument) {
    (void)argument;
    const Cdcl *cdcl = solver_of(model);
    while (cdcl_next_kind(cdcl) != STEP_DECISION && watch_step(model) &&
           cdcl_last_step(cdcl)->kind != STEP_CONFLICT)
        continue;
    if (cdcl_next_kind(cdcl) == STEP_DECISION)
        MODEL_SAY_OFFERING(model, 'a', 0,
                           "nothing more is forced, so move to an unset cell and decide it");
}

void watching_back(Model *model, int argument) {
    (void)argument;
    if (!cdcl_step_back(solver_of(model)))
        MODEL_SAY(model, "this is the beginning");
    watch_follow(model);
}

void watching_restart(Model *model, int argument) {
    (void)argument;
    while (cdcl_step_back(solver_of(model)))
        continue;
}

void watching_play(Model *model, int hurry) {
    model->view.playing = !model->view.playing || model->view.hurrying != hurry;
    model->view.hurrying = hurry;
}

void watching_decide(Model *model, int live) {
    Cdcl *cdcl = solver_of(model);
    int variable = parent_search_variable(model->view.watched, model->view.cursor);
    StepKind next = cdcl_next_kind(cdcl);
    if (variable == 0 || cdcl->assignments[variable].literal)
        MODEL_WARN_OFFERING(model, 'b', 0, "only an unset cell can be decided");
    else if (next == STEP_START)
        MODEL_WARN_OFFERING(model, 'b', PRESS_HOME, "the search is over");
    else if (next != STEP_DECISION)
        MODEL_WARN_OFFERING(model, 'f', 0, "the solver has steps to make before the next decision");
    else
        cdcl_decide(cdcl, live ? variable : -variable);
}

void watching_rows(Model *model, int by) {
    model->view.cursor =
        box_clamp(model->view.watched->frame, cell_offset(model->view.cursor, by, 0));
}

void watching_columns(Model *model, int by) {
    model->view.cursor =
        box_clamp(model->view.watched->frame, cell_offset(model->view.cursor, 0, by));
}
