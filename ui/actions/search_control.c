#include "ui/actions/search_control.h"

#include "ui/model/undo_step.h"

enum { MOST_DOUBLINGS = 20 };

void search_control_delta(Model *model, int by) {
    State *state = &model->state;
    Workspace *work = &state->work;
    int delta = work->puzzle.delta + by;
    if (delta < 1 || delta > MAX_DELTA) {
        MODEL_WARN(model, "delta goes from 1 to %d", MAX_DELTA);
        return;
    }
    int kept = state->standing.need == NEED_DEEPEN ? state->standing.kept : 0;
    if (state->standing.verdict.outcome == OUTCOME_SOLVED)
        kept = work->puzzle.delta;
    undo_step_begin_search(model);
    work->puzzle.delta = delta;
    work->chain.depth = int_min(work->chain.depth, delta);
    if (kept > 0 && kept < delta) {
        state->standing.need = NEED_DEEPEN;
        state->standing.kept = kept;
    }
    if (by > 0 && model->focus == delta - 1)
        model->focus = delta;
    if (by > 0)
        undo_step_count_as_edit(model);
    undo_step_finish(model);
}

static void search_afresh(Model *model) {
    undo_step_begin_search(model);
    model->state.before.depth = 0;
    workspace_drop_chain(&model->state.work);
    undo_step_finish(model);
}

void search_control_search_again(Model *model, int argument) {
    (void)argument;
    Standing *standing = &model->state.standing;
    Standing was = *standing;
    if (state_has_toggles(&model->state)) {
        undo_step_begin_search(model);
        undo_step_finish_pins(model);
        return;
    }
    if (outcome_is_proof(was.verdict.outcome)) {
        MODEL_SAY(model, "that is proved, so searching longer cannot change it");
        return;
    }
    standing->attempt++;
    if (was.minimum == MINIMUM_UNPROVED) {
        search_control_minimise(model, 0);
        standing->doublings = int_min(was.doublings + 1, MOST_DOUBLINGS);
        model_amend(model);
        return;
    }
    if (was.verdict.outcome == OUTCOME_SOLVED) {
        search_afresh(model);
        return;
    }
    undo_step_begin_search(model);
    bool ran_out = was.seconds > 0 && !was.stopped && !was.dead_end && !was.too_large;
    if (ran_out)
        undo_step_count_as_edit(model);
    standing->doublings = int_min(was.doublings + (ran_out || was.need), MOST_DOUBLINGS);
    undo_step_finish(model);
}

void search_control_minimise(Model *model, int argument) {
    (void)argument;
    if (model->state.standing.verdict.outcome != OUTCOME_SOLVED) {
        MODEL_WARN(model, "only a solved chain can be minimised");
        return;
    }
    undo_step_begin_search(model);
    model->state.standing.need = NEED_MINIMISE;
    model->focus = model->state.work.puzzle.delta;
    undo_step_count_as_edit(model);
    undo_step_finish(model);
}

void search_control_next_strategy(Model *model, int argument) {
    (void)argument;
    Method *method = &model->config->method;
    method->strategy = (method->strategy + 1) % STRATEGY_COUNT;
    search_afresh(model);
    MODEL_SAY(model, "strategy: %s", strategy_name(method->strategy));
}

void search_control_quiet_space(Model *model, int argument) {
    (void)argument;
    Method *method = &model->config->method;
    method->no_quiet_space = !method->no_quiet_space;
    search_afresh(model);
    MODEL_SAY(model, method->no_quiet_space ? "quiet space is off: sparks may fill empty space"
                                            : "quiet space is on");
}

static void stop_search(Model *model) {
    State *state = &model->state;
    Standing *standing = &state->standing;
    if (standing->need == NEED_MINIMISE)
        standing->minimum = MINIMUM_UNPROVED;
    else if (standing->need != NEED_EXPLAIN)
        standing->stopped = true;
    if (standing->need != NEED_EXPLAIN)
        standing->verdict =
            verdict_of_chain(&state->work.puzzle, findings_pins(model), &state->work.chain);
    model->stepwise.stuck_at = 0;
    standing->need = NEED_NOTHING;
    model_amend(model);
}

void search_control_cancel(Model *model, int argument) {
    (void)argument;
    if (model->selecting || model->playing) {
        model->selecting = model->playing = false;
        return;
    }
    if (export_jobs_running(model->exports)) {
        export_jobs_cancel(model->exports);
        MODEL_SAY(model, "stopped the export");
        return;
    }
    if (model->state.standing.need != NEED_NOTHING)
        stop_search(model);
    else if (model->busy_seconds >= 0)
        MODEL_SAY(model, "stopped");
    model_drop_requests(model);
    for (int i = 0; i < model->findings.end_count; i++)
        model->findings.ends[i].hunted = true;
    model->map.surveyed = model->forced.revision = model->revision;
    model->forced.finished = true;
}
