#include "ui/model/map_view.h"

MapKind map_view_kind(const Model *model) {
    if (model->view.past.shown)
        return MAP_OF_PAST;
    return model->view.map.shown ? MAP_GIVEN_NEXT : MAP_HIDDEN;
}

void map_view_show(Model *model, MapKind kind) {
    ViewState *view = &model->view;
    view->past.shown = kind == MAP_OF_PAST;
    view->map.shown = kind == MAP_GIVEN_NEXT;
    view->map.surveyed = 0;
    if (!view->past.known)
        view->past.delta = 0; /* an estimate that was stopped gets another go */
}

bool map_view_past_is_settled(const Model *model) {
    const PastView *past = &model->view.past;
    return past->question == model->question && past->delta == model->state->work.puzzle.delta;
}

const Chances *map_view_past(const Model *model, int generation) {
    const PastView *past = &model->view.past;
    return past->shown && past->known && map_view_past_is_settled(model) && generation >= 1 &&
                   generation <= past->delta
               ? &past->chances[generation - 1]
               : NULL;
}

bool map_view_copy(const Model *model, int generation, Chances *chances) {
    const Chances *past = map_view_past(model, generation);
    if (past)
        chances_copy(chances, past);
    if (!model->view.map.shown || !model->view.map.maps.has[generation])
        return past != NULL;
    const Likelihood *odds = &model->view.map.maps.of[generation];
    chances_init(chances,
                 box_overlap(odds->box, space_room(model->state->work.puzzle.space, generation)));
    BOX_EACH (cell, chances->box)
        *chances_at(chances, cell) = (float)odds->percent[box_index(odds->box, cell)] / 100;
    return true;
}
