#include "ui/actions/edit.h"

#include "life/symmetry.h"
#include "solver/teach/narration.h"
#include "ui/actions/files.h"
#include "ui/model/obstacles.h"
#include "ui/model/transition.h"
#include "ui/terminal/keys.h"

/* Each toggled cell is a line of a workspace, which must stay small enough to open. */
enum { MOST_TOGGLES = 200000 };

/* Gives the generation in focus the cells of `values`. `touched` are those that count as the user's
 * choice, and `combine` adds them to the earlier ones: with board_xor, choosing a cell again takes
 * it back. False if it is refused. */
static bool set_cells(Model *model, const Board *values, const Board *touched,
                      void (*combine)(Board *, const Board *)) {
    const Workspace *work = &model->state->work;
    int focus = model->view.focus;
    if (focus == 0) {
        LOCAL(Target, target, target_free);
        target_copy(&target, &work->puzzle.target);
        board_copy(&target.live, values);
        if (target_has_dont_care(&target))
            board_subtract(&target.dont_care, touched);
        transition_set_target(model, &target);
        return true;
    }
    if (marks_count(&work->toggled, 1) + board_population(touched) > MOST_TOGGLES) {
        MODEL_WARN_OFFERING(
            model, 'd', 'a',
            "at most %d cells can be toggled, but an area of any size can be pinned", MOST_TOGGLES);
        return false;
    }
    for (int g = 1; g < focus && g <= work->toggled.depth; g++)
        if (!board_is_empty(&work->toggled.at[g]))
            MODEL_WARN_OFFERING(
                model, 'u', 0,
                "this edit replaced the cells that you toggled in -%d and had not pinned", g);
    LOCAL_BOARD(toggled);
    board_copy(&toggled, touched);
    if (focus <= work->toggled.depth)
        combine(&toggled, &work->toggled.at[focus]);
    transition_set_generation(model, focus, values, &toggled);
    return true;
}

static GenerationName focus_name(const Model *model) {
    return model->view.focus ? generation_name(model->view.focus) : (GenerationName){"the target"};
}

static bool has_board(Model *model) {
    bool has = model->view.focus <= model->state->work.chain.depth;
    if (!has)
        MODEL_WARN_OFFERING(model, 'd', 'a',
                            "there is no board here yet, but its cells can be pinned");
    return has;
}

/* The part of the selection that a generation has room for. False if that is nothing. */
static bool area_within(Model *model, int generation, Box *area) {
    *area = box_overlap(model_selection(model),
                        space_room(model->state->work.puzzle.space, generation));
    if (box_area(*area) == 0)
        MODEL_WARN(model, "those cells lie outside this generation's board");
    return box_area(*area) > 0;
}

void edit_toggle(Model *model, int argument) {
    (void)argument;
    Box area;
    if (!has_board(model) || !area_within(model, model->view.focus, &area))
        return;
    LOCAL_BOARD(values);
    LOCAL_BOARD(touched);
    board_copy(&values, workspace_board(&model->state->work, model->view.focus));
    board_init(&touched, values.box);
    board_fill(&touched, area, true);
    symmetry_close(&model->state->work.puzzle.space, &touched);
    board_xor(&values, &touched);
    int count = board_population(&touched);
    if (set_cells(model, &values, &touched, board_xor))
        TRANSITION_DESCRIBE(model, "toggled %d cell%s in %s", count, plural(count),
                            focus_name(model).text);
}

/* An area that is all don't-care already comes to matter again. */
void edit_dont_care(Model *model, int argument) {
    (void)argument;
    const Puzzle *puzzle = &model->state->work.puzzle;
    Box area = box_overlap(model_selection(model), space_target_box(puzzle->space));
    if (model->view.focus > 0 || box_area(area) == 0) {
        MODEL_WARN_OFFERING(model, PRESS_END, 0,
                            "only cells in the target's own box can be don't-care");
        return;
    }
    bool any_matters = false;
    BOX_EACH (cell, area)
        any_matters |= target_matters(&puzzle->target, cell);
    LOCAL(Target, target, target_free);
    target_copy(&target, &puzzle->target);
    board_reframe(&target.dont_care, target.live.box, &target.dont_care);
    board_fill(&target.dont_care, area, any_matters);
    transition_set_target(model, &target);
    TRANSITION_DESCRIBE(model, "made %d cell%s %s", box_area(area), plural(box_area(area)),
                        any_matters ? "don't-care" : "matter again");
}

/* Puts the shape at the cursor: its cells into `touched`, and their states over those of `values`.
 * False if it does not fit. */
static bool place_at_cursor(Model *model, const Shape *shape, Board *values, Board *touched) {
    Space space = model->state->work.puzzle.space;
    Box room = space_room(space, model->view.focus);
    Box size = shape->fixed.box;
    if (size.height > room.height || size.width > room.width) {
        MODEL_WARN_OFFERING(model, 'B', 0, "that is %dx%d, and the board is only %dx%d", size.width,
                            size.height, room.width, room.height);
        return false;
    }
    LOCAL_SHAPE(placed);
    shape_copy(&placed, shape);
    Box corners = {room.top, room.left, room.height - size.height + 1, room.width - size.width + 1};
    shape_move(&placed,
               space_wraps(space) ? model->view.cursor : box_clamp(corners, model->view.cursor));
    board_init(touched, values->box);
    shape_stamp(&placed, space, values);
    shape_mark(&placed, space, touched);
    return true;
}

bool edit_pin_shape(Model *model, const Shape *shape) {
    Space space = model->state->work.puzzle.space;
    int focus = model->view.focus;
    LOCAL_BOARD(alive);
    LOCAL_BOARD(touched);
    board_init(&alive, space_box(space, focus));
    if (!place_at_cursor(model, shape, &alive, &touched) || board_is_empty(&touched))
        return false;
    transition_add_pin(model, pin_new_drawn(&touched, &alive, focus, focus, space));
    TRANSITION_DESCRIBE(model, "pinned %dx%d cells in %s", shape->fixed.box.width,
                        shape->fixed.box.height, focus_name(model).text);
    return true;
}

void edit_stamp(Model *model, const Shape *shape) {
    if (model->view.focus > model->state->work.chain.depth) {
        edit_pin_shape(model, shape);
        return;
    }
    LOCAL_BOARD(values);
    LOCAL_BOARD(touched);
    board_copy(&values, workspace_board(&model->state->work, model->view.focus));
    if (place_at_cursor(model, shape, &values, &touched) &&
        set_cells(model, &values, &touched, board_or))
        TRANSITION_DESCRIBE(model, "stamped %dx%d cells in %s", shape->fixed.box.width,
                            shape->fixed.box.height, focus_name(model).text);
}

static bool any_pinned(const Model *model, Box area, int newest, int oldest) {
    for (int g = newest; g <= oldest; g++)
        BOX_EACH (cell, area)
            if (pin_map_state(&model->findings.pins, g, cell) != PIN_FREE ||
                pin_map_state(&model->findings.soft, g, cell) != PIN_FREE)
                return true;
    return false;
}

static void pin_generations(Model *model, PinState state, int newest, int oldest) {
    const Workspace *work = &model->state->work;
    Box area;
    if (!area_within(model, int_min(oldest, work->puzzle.delta), &area))
        return;
    if (state == PIN_FREE && !any_pinned(model, area, newest, oldest)) {
        MODEL_SAY(model, "nothing is pinned here");
        return;
    }
    transition_add_pin(model, pin_new(state, newest, oldest, area));
    TRANSITION_DESCRIBE(model, "%s %d cell%s%s in %s", state == PIN_FREE ? "unpinned" : "pinned",
                        box_area(area), plural(box_area(area)),
                        state == PIN_FREE   ? ""
                        : state == PIN_DEAD ? " dead"
                                            : " alive",
                        newest == oldest ? focus_name(model).text : "every generation");
}

void edit_pin_all(Model *model, int state) {
    pin_generations(model, (PinState)state, 1, MAX_DELTA);
}

void edit_pin(Model *model, int state) {
    if (model->view.focus == 0)
        edit_pin_all(model, state);
    else
        pin_generations(model, (PinState)state, model->view.focus, model->view.focus);
}

void edit_lift_blamed(Model *model, int argument) {
    (void)argument;
    LOCAL(Pins, pins, pins_free);
    if (obstacles_suspected(model))
        obstacles_find(model, &pins);
    if (pins.count == 0) {
        MODEL_SAY(model, "no pin is in the way");
        return;
    }
    if (model_lift(model))
        transition_take_lift(model, model_lift(model));
    else
        transition_lift_pins(model, &pins);
    TRANSITION_DESCRIBE(model, pins.count == 1 ? "lifted the pin" : "lifted %zu pins", pins.count);
}

/* It need not wait for the search to end. */
void edit_soften_blamed(Model *model, int argument) {
    (void)argument;
    LOCAL(Pins, pins, pins_free);
    if (state_has_toggles(model->state)) {
        MODEL_REFUSE_FOR_TOGGLES(model);
        return;
    }
    obstacles_find(model, &pins);
    if (pins.count == 0) {
        bool any = model->state->work.pins.count > 0;
        bool hard = false;
        for (size_t i = 0; i < model->state->work.pins.count; i++)
            hard |= !model->state->work.pins.items[i].soft;
        MODEL_SAY_OFFERING(
            model, any ? 'P' : 'd', 0,
            hard  ? "no hard pin is in the way, but any pin can be softened in the list"
            : any ? "every pin is soft already"
                  : "there are no pins to soften");
        return;
    }
    transition_soften_pins(model, &pins);
    TRANSITION_DESCRIBE(model, pins.count == 1 ? "softened the pin" : "softened %zu pins",
                        pins.count);
}

static void name_step(Model *model, const char *verb) {
    const char *happened = model->state->happened;
    snprintf(model->view.undone, sizeof model->view.undone, *happened ? "%s \"%s\"" : "%s a step",
             verb, happened);
}

void edit_undo(Model *model, int argument) {
    (void)argument;
    History *history = model_history(model);
    if (history->step == 0) {
        if (history->earlier.history)
            reshape_undo_edges(model);
        else
            MODEL_SAY(model, "there is nothing to undo");
        return;
    }
    name_step(model, "undid");
    history->step--;
    transition_resume_history(model);
}

void edit_redo(Model *model, int argument) {
    (void)argument;
    History *history = model_history(model);
    if (history->step + 1 == history->steps.count) {
        if (history->later.history)
            reshape_redo_edges(model);
        else
            MODEL_SAY(model, "there is nothing to redo");
        return;
    }
    history->step++;
    transition_resume_history(model);
    name_step(model, "redid");
}
