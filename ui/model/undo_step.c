#include "ui/model/undo_step.h"

#include "life/pin_resolve.h"

void undo_step_begin(Model *model) {
    State *state = &model->state;
    if (!state_has_toggles(state))
        chain_copy(&state->before, &state->work.chain);
    state_clear_conflict(state);
    state->standing = (Standing){.attempt = state->standing.attempt};
}

void undo_step_count_as_edit(Model *model) {
    model->state.edit = ++model->last_number;
}

/* No search can keep toggled cells unless they are pins, so that is what they become. The search
 * starts from the chain as it was before them, unless they did no harm. */
static void pin_toggles(Model *model) {
    State *state = &model->state;
    Workspace *work = &state->work;
    if (!state_has_toggles(state))
        return;
    for (int g = 1; g <= work->toggled.depth; g++)
        BOARD_EACH (cell, &work->toggled.at[g]) {
            PinState wanted = chain_get(&work->chain, g, cell) ? PIN_ALIVE : PIN_DEAD;
            pins_append(&work->pins, pin_new(wanted, g, g, box_around(cell, 0)));
        }
    work->toggled.depth = 0;
    if (model->findings.sound < work->chain.depth && state->before.depth == work->chain.depth)
        chain_copy(&work->chain, &state->before);
    undo_step_count_as_edit(model);
}

void undo_step_begin_search(Model *model) {
    undo_step_begin(model);
    pin_toggles(model);
    model->state.standing.need = NEED_SEARCH;
}

void undo_step_finish(Model *model) {
    Workspace *work = &model->state.work;
    Standing *standing = &model->state.standing;
    if (work->chain.depth == 0)
        workspace_drop_chain(work);
    Verdict verdict = verdict_of_chain(&work->puzzle, findings_pins(model), &work->chain);
    if (verdict.outcome == OUTCOME_SOLVED && standing->need == NEED_SEARCH)
        standing->need = NEED_NOTHING;
    /* "Closest" is for what a search could do no better than, and not for an edit under way. */
    if (verdict.outcome == OUTCOME_CLOSEST && (standing->need || state_has_toggles(&model->state)))
        verdict.outcome = OUTCOME_UNDECIDED;
    standing->verdict = verdict;
    model_drop_requests(model);
    model_commit(model);
}

void undo_step_finish_pins(Model *model) {
    pins_prune(&model->state.work.pins, model->state.work.puzzle.space);
    undo_step_count_as_edit(model);
    undo_step_finish(model);
}
