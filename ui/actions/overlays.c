/* Handlers that show or hide what is drawn over the boards. */
#include "solver/analysis/likelihood.h"
#include "solver/analysis/parents.h"
#include "ui/actions/actions.h"
#include "ui/model/map_view.h"

void overlay_orphans(Model *model, int argument) {
    (void)argument;
    model->view.show_orphans = !model->view.show_orphans;
    if (!model->view.show_orphans)
        MODEL_SAY(model, "no longer looking for orphans, but published ones are still marked");
    /* A hunt that was stopped gets another go. */
    for (int i = 0; model->view.show_orphans && i < model->findings.end_count; i++) {
        ChainEnd *end = &model->findings.ends[i];
        end->hunted &= end->orphans.ancestry != ANCESTRY_UNDECIDED;
    }
}

void overlay_forced(Model *model, int argument) {
    (void)argument;
    if (!model->view.forced.shown &&
        !parents_fit(&model->state->work.puzzle, int_max(model->view.focus, 1))) {
        MODEL_WARN(model, "no forced cells: " BOARD_TOO_LARGE);
        return;
    }
    forced_free(&model->view.forced.cells);
    model->view.forced = (ForcedView){.shown = !model->view.forced.shown};
}

void overlay_truth(Model *model, int argument) {
    (void)argument;
    if (!model_set(model)->has[LAYER_START]) {
        MODEL_SAY(model, "only a training file has the true starts");
        return;
    }
    model->view.show_truth = !model->view.show_truth;
    if (model->view.show_truth)
        model->view.focus = model->state->work.puzzle.delta;
}

void overlay_inspector(Model *model, int argument) {
    (void)argument;
    model->view.inspecting = model->view.inspecting ? INSPECT_NOTHING : INSPECT_RULE;
    model->view.first_clause = 0;
}

void overlay_inspect_further(Model *model, int argument) {
    (void)argument;
    model->view.inspecting = model->view.inspecting % INSPECT_ENCODING + 1;
    model->view.first_clause = 0;
}

void overlay_clauses(Model *model, int by) {
    if (model->view.inspecting >= INSPECT_CLAUSES)
        model->view.first_clause += by;
    else
        model->view.inspecting = INSPECT_CLAUSES;
}

void overlay_map(Model *model, int argument) {
    (void)argument;
    MapKind kind = map_view_kind(model);
    if (kind == MAP_HIDDEN)
        map_view_show(model, MAP_OF_PAST);
    else if (kind == MAP_OF_PAST && likelihood_fits(model->state->work.puzzle.space))
        map_view_show(model, MAP_GIVEN_NEXT);
    else
        map_view_show(model, MAP_HIDDEN);
}

void overlay_changes(Model *model, int argument) {
    (void)argument;
    bool hold = model->view.changes != CHANGES_HELD;
    model->view.changes = hold ? CHANGES_HELD : CHANGES_HIDDEN;
    model->view.show_births &= !hold;
    if (hold && state_changes(model->state).cells == 0)
        MODEL_SAY(model, "the last search changed no cells, but later changes will stay marked");
}

void overlay_births(Model *model, int argument) {
    (void)argument;
    model->view.show_births = !model->view.show_births;
}
