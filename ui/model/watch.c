#include "ui/model/watch.h"
#include "ui/terminal/keys.h"

#include <stdlib.h>

/* So that leaving the solver for a moment loses nothing. */
static bool can_resume(const Model *model, Box area) {
    const ParentSearch *search = model->view.watched;
    return search && model->view.watched_edit == model->state->edit &&
           search->generation == model->view.focus + 1 && box_equal(search->area, area) &&
           board_equal(&search->child.live,
                       workspace_board(&model->state->work, model->view.focus));
}

/* NULL if it is too large. */
static ParentSearch *new_search(const Model *model, Box area) {
    const Workspace *work = &model->state->work;
    int focus = model->view.focus;
    LOCAL_PIN_MAP(pins);
    LOCAL(Target, child, target_free);
    pin_map_init(&pins, &work->pins, work->puzzle.space, int_max(focus + 1, work->puzzle.delta));
    board_copy(&child.live, workspace_board(work, focus));
    return parent_search_new(&pins, focus + 1, focus ? &child : &work->puzzle.target, area);
}

void watch_begin(Model *model) {
    const Workspace *work = &model->state->work;
    Space space = work->puzzle.space;
    int focus = model->view.focus;
    Box area = model->view.selecting ? box_overlap(model_selection(model), space_box(space, focus))
                                     : space_box(space, focus);
    if (focus > work->chain.depth || focus == MAX_DELTA || box_area(area) == 0) {
        MODEL_WARN_OFFERING(model, PRESS_END, 0, "there is no board here to find a parent for");
        return;
    }
    ParentSearch *search = can_resume(model, area) ? model->view.watched : new_search(model, area);
    if (!search) {
        MODEL_WARN_OFFERING(model, 'v', 0,
                            "that is too large to watch, so select a part, such as 10x10 cells");
        return;
    }
    if (search != model->view.watched)
        parent_search_free(model->view.watched);
    model->view.watched_edit = model->state->edit;
    model->view.watched = search;
    model->view.mode = MODE_WATCH;
    model->view.playing = model->view.selecting = false;
    model->view.cursor = box_clamp(search->frame, model->view.cursor);
    watch_follow(model);
    if (space.symmetry != SYMMETRY_C1 || space.max_population)
        MODEL_SAY(model, "this solver leaves out the symmetry and the limit on population");
}

void watch_follow(Model *model) {
    const ParentSearch *search = model->view.watched;
    const Numbers *trail = &search->cdcl.trail;
    const Step *last = cdcl_last_step(&search->cdcl);
    if (last->kind == STEP_TRACING)
        model->view.cursor = search->cells[abs(last->literal)];
    else if (trail->count > 0)
        model->view.cursor = search->cells[abs(trail->items[trail->count - 1])];
}

bool watch_step(Model *model) {
    bool stepped = cdcl_step(&model->view.watched->cdcl);
    watch_follow(model);
    return stepped;
}
