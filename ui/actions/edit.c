#include "ui/actions/edit.h"

#include "ui/model/undo_step.h"

/* Each toggled cell becomes a pin, and a workspace must stay small enough to open. */
enum { MOST_TOGGLES_AND_PINS = 200000 };

Box edit_area(const Model *model) {
    return box_between(model->selecting ? model->anchor : model->cursor, model->cursor);
}

/* Gives cells of the generation in focus the values in `values`. `touched` are the cells that count
 * as the user's choice; with `undoable`, choosing a cell again takes that back. */
static void set_cells(Model *model, const Board *values, const Board *touched, bool undoable) {
    Workspace *work = &model->state.work;
    int focus = model->focus;
    int future_pins =
        (int)work->pins.count + marks_count(&work->toggled, 1) + board_population(touched);
    if (focus > 0 && future_pins > MOST_TOGGLES_AND_PINS) {
        MODEL_WARN(model,
                   "that is past the limit of %d toggled cells and pins; d and a pin whole areas",
                   MOST_TOGGLES_AND_PINS);
        return;
    }
    if (focus == 0) {
        undo_step_begin_search(model);
        board_copy(&work->puzzle.target.live, values);
    } else {
        undo_step_begin(model);
        board_copy(&work->chain.board[focus], values);
        chain_replay(&work->chain, work->puzzle.space, focus);
        marks_deepen(&work->toggled, work->puzzle.space, focus);
        (undoable ? board_xor : board_or)(&work->toggled.at[focus], touched);
        for (int g = 1; g < focus; g++) {
            if (!board_is_empty(&work->toggled.at[g]))
                MODEL_WARN(
                    model,
                    "this was played over the toggles in -%d; u, then Enter, pins them first", g);
            board_init(&work->toggled.at[g], work->toggled.at[g].box);
        }
    }
    undo_step_count_as_edit(model);
    undo_step_finish(model);
}

static bool has_board(Model *model) {
    bool has = model->focus <= model->state.work.chain.depth;
    if (!has)
        MODEL_WARN(model, "there is no board here yet; d and a pin cells without one");
    return has;
}

/* The part of the selection that a generation has room for. False if that is nothing. */
static bool area_within(Model *model, int generation, Box *area) {
    *area = box_overlap(edit_area(model), space_room(model->state.work.puzzle.space, generation));
    if (box_area(*area) == 0)
        MODEL_WARN(model, "this generation does not reach so far");
    return box_area(*area) > 0;
}

void edit_toggle(Model *model, int argument) {
    (void)argument;
    Box area;
    if (!has_board(model) || !area_within(model, model->focus, &area))
        return;
    LOCAL_BOARD(values);
    LOCAL_BOARD(touched);
    board_copy(&values, workspace_board(&model->state.work, model->focus));
    board_init(&touched, values.box);
    board_fill(&touched, area, true);
    board_xor(&values, &touched);
    set_cells(model, &values, &touched, true);
}

void edit_stamp(Model *model, const Shape *shape) {
    Space space = model->state.work.puzzle.space;
    Box room = space_room(space, model->focus);
    Box size = shape->fixed.box;
    if (!has_board(model))
        return;
    if (size.height > room.height || size.width > room.width) {
        MODEL_WARN(model, "that is %dx%d, and the board is %dx%d; B starts a larger one",
                   size.width, size.height, room.width, room.height);
        return;
    }
    LOCAL_SHAPE(placed);
    shape_copy(&placed, shape);
    Box corners = {room.top, room.left, room.height - size.height + 1, room.width - size.width + 1};
    shape_move(&placed, space_wraps(space) ? model->cursor : box_clamp(corners, model->cursor));
    LOCAL_BOARD(values);
    LOCAL_BOARD(touched);
    board_copy(&values, workspace_board(&model->state.work, model->focus));
    board_init(&touched, values.box);
    shape_stamp(&placed, space, &values);
    shape_mark(&placed, space, &touched);
    set_cells(model, &values, &touched, false);
}

static bool any_pinned(const Model *model, Box area, int newest, int oldest) {
    for (int g = newest; g <= oldest; g++)
        BOX_EACH (cell, area)
            if (pin_map_state(&model->findings.pins, g, cell) != PIN_FREE)
                return true;
    return false;
}

static void pin_generations(Model *model, PinState state, int newest, int oldest) {
    Workspace *work = &model->state.work;
    Box area;
    if (!area_within(model, int_min(oldest, work->puzzle.delta), &area))
        return;
    if (state == PIN_FREE && !any_pinned(model, area, newest, oldest)) {
        MODEL_SAY(model, "nothing is pinned here");
        return;
    }
    undo_step_begin_search(model);
    pins_append(&work->pins, pin_new(state, newest, oldest, area));
    undo_step_finish_pins(model);
}

void edit_pin_all(Model *model, int state) {
    pin_generations(model, (PinState)state, 1, MAX_DELTA);
}

void edit_pin(Model *model, int state) {
    if (model->focus == 0)
        edit_pin_all(model, state);
    else
        pin_generations(model, (PinState)state, model->focus, model->focus);
}

void edit_lift_blamed(Model *model, int argument) {
    (void)argument;
    State *state = &model->state;
    if (state->conflict.pins.count == 0) {
        MODEL_SAY(model, "no pins are in conflict");
        return;
    }
    pins_remove(&state->work.pins, &state->conflict.pins);
    undo_step_begin_search(model);
    undo_step_finish_pins(model);
}

void edit_adopt(Model *model, const Workspace *saved) {
    State *state = &model->state;
    undo_step_begin(model);
    state->before.depth = 0;
    workspace_copy(&state->work, saved);
    state->standing.need = state_has_toggles(state) ? NEED_NOTHING : NEED_SEARCH;
    undo_step_count_as_edit(model);
    undo_step_finish(model);
}
