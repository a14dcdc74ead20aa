#include "ui/edit.h"

#include "solver/conflict.h"

enum { MOST_DOUBLINGS = 20 };

Box edit_area(const Model *model) {
    return box_between(model->selecting ? model->anchor : model->cursor, model->cursor);
}

/* Starts a new step, in which nothing is known yet and changes are marked against the chain in
 * view. */
static void begin_step(Model *model) {
    State *state = &model->state;
    if (!state_has_toggles(state))
        chain_copy(&state->before, &state->work.chain);
    chain_init(&state->conflict, state->work.puzzle.space, 0);
    state->standing = (Standing){.attempt = state->standing.attempt};
}

static void count_as_edit(Model *model) {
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
        BOARD_EACH (cell, &work->toggled.board[g]) {
            PinState wanted = chain_get(&work->chain, g, cell) ? PIN_ALIVE : PIN_DEAD;
            pins_append(&work->pins, pin_new(wanted, g, g, box_around(cell, 0)));
        }
    work->toggled.depth = 0;
    if (model->findings.sound < work->chain.depth && state->before.depth == work->chain.depth)
        chain_copy(&work->chain, &state->before);
    count_as_edit(model);
}

static void begin_search(Model *model) {
    begin_step(model);
    pin_toggles(model);
    model->state.standing.need = NEED_SEARCH;
}

static void finish_step(Model *model) {
    Workspace *work = &model->state.work;
    Standing *standing = &model->state.standing;
    if (work->chain.depth == 0)
        workspace_drop_chain(work);
    Verdict verdict = verdict_of_chain(&work->puzzle, &work->pins, &work->chain);
    if (verdict.outcome == OUTCOME_SOLVED && standing->need == NEED_SEARCH)
        standing->need = NEED_NOTHING;
    /* "Closest" is for what a search could do no better than, and not for an edit under way. */
    if (verdict.outcome == OUTCOME_CLOSEST && (standing->need || state_has_toggles(&model->state)))
        verdict.outcome = OUTCOME_UNDECIDED;
    standing->verdict = verdict;
    model_drop_requests(model);
    model_commit(model);
}

/* Gives cells of the generation in focus the values in `values`. `touched` are the cells that count
 * as the user's choice; with `undoable`, choosing a cell again takes that back. */
static void set_cells(Model *model, const Board *values, const Board *touched, bool undoable) {
    Workspace *work = &model->state.work;
    int focus = model->focus;
    if (focus == 0) {
        begin_search(model);
        board_copy(&work->puzzle.target, values);
    } else {
        begin_step(model);
        board_copy(&work->chain.board[focus], values);
        chain_replay(&work->chain, work->puzzle.space, focus);
        chain_deepen(&work->toggled, work->puzzle.space, focus);
        (undoable ? board_xor : board_or)(&work->toggled.board[focus], touched);
        for (int g = 1; g < focus; g++) {
            if (!board_is_empty(&work->toggled.board[g]))
                MODEL_WARN(
                    model,
                    "this was played over the toggles in -%d; u, then Enter, pins them first", g);
            board_init(&work->toggled.board[g], work->toggled.board[g].box);
        }
    }
    count_as_edit(model);
    finish_step(model);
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
    Board values;
    Board touched;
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
    Shape placed = *shape;
    Box corners = {room.top, room.left, room.height - size.height + 1, room.width - size.width + 1};
    shape_move(&placed, space_wraps(space) ? model->cursor : box_clamp(corners, model->cursor));
    Board values;
    Board touched;
    board_copy(&values, workspace_board(&model->state.work, model->focus));
    board_init(&touched, values.box);
    shape_stamp(&placed, space, &values);
    shape_mark(&placed, space, &touched);
    set_cells(model, &values, &touched, false);
}

static void search_under_new_pins(Model *model) {
    pins_prune(&model->state.work.pins, model->state.work.puzzle.space);
    count_as_edit(model);
    finish_step(model);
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
    begin_search(model);
    pins_append(&work->pins, pin_new(state, newest, oldest, area));
    search_under_new_pins(model);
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
    Pins *pins = &state->work.pins;
    bool lifted = false;
    for (size_t i = 0; i < pins->count; i++)
        if (conflict_blames(&state->conflict, pins, i, state->work.puzzle.space)) {
            pins->items[i].state = PIN_FREE;
            lifted = true;
        }
    if (!lifted) {
        MODEL_SAY(model, "no pins are in conflict");
        return;
    }
    begin_search(model);
    search_under_new_pins(model);
}

void edit_delta(Model *model, int by) {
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
    begin_search(model);
    work->puzzle.delta = delta;
    work->chain.depth = int_min(work->chain.depth, delta);
    if (kept > 0 && kept < delta) {
        state->standing.need = NEED_DEEPEN;
        state->standing.kept = kept;
    }
    if (by > 0 && model->focus == delta - 1)
        model->focus = delta;
    finish_step(model);
}

static void search_afresh(Model *model) {
    begin_search(model);
    model->state.before.depth = 0;
    workspace_drop_chain(&model->state.work);
    finish_step(model);
}

void edit_search_again(Model *model, int argument) {
    (void)argument;
    Standing *standing = &model->state.standing;
    Standing was = *standing;
    if (state_has_toggles(&model->state)) {
        begin_search(model);
        search_under_new_pins(model);
        return;
    }
    if (outcome_is_proof(was.verdict.outcome)) {
        MODEL_SAY(model, "that is proved, so searching longer cannot change it");
        return;
    }
    standing->attempt++;
    if (was.minimum == MINIMUM_UNPROVED) {
        edit_minimise(model, 0);
        standing->doublings = int_min(was.doublings + 1, MOST_DOUBLINGS);
        model_amend(model);
        return;
    }
    if (was.verdict.outcome == OUTCOME_SOLVED) {
        search_afresh(model);
        return;
    }
    begin_search(model);
    bool ran_out = was.seconds > 0 && !was.stopped && !was.dead_end;
    standing->doublings = int_min(was.doublings + (ran_out || was.need), MOST_DOUBLINGS);
    finish_step(model);
}

void edit_minimise(Model *model, int argument) {
    (void)argument;
    if (model->state.standing.verdict.outcome != OUTCOME_SOLVED) {
        MODEL_WARN(model, "only a solved chain can be minimised");
        return;
    }
    begin_search(model);
    model->state.standing.need = NEED_MINIMISE;
    model->focus = model->state.work.puzzle.delta;
    finish_step(model);
}

void edit_next_strategy(Model *model, int argument) {
    (void)argument;
    Method *method = &model->opening->method;
    method->strategy = (method->strategy + 1) % STRATEGY_COUNT;
    search_afresh(model);
    MODEL_SAY(model, "strategy: %s", strategy_name(method->strategy));
}

void edit_quiet_space(Model *model, int argument) {
    (void)argument;
    Method *method = &model->opening->method;
    method->sparks = !method->sparks;
    search_afresh(model);
    MODEL_SAY(model, method->sparks ? "quiet space is off: sparks may fill empty space"
                                    : "quiet space is on");
}

void edit_adopt(Model *model, const Workspace *saved) {
    State *state = &model->state;
    begin_step(model);
    state->before.depth = 0;
    workspace_copy(&state->work, saved);
    state->standing.need = state_has_toggles(state) ? NEED_NOTHING : NEED_SEARCH;
    count_as_edit(model);
    finish_step(model);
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
            verdict_of_chain(&state->work.puzzle, &state->work.pins, &state->work.chain);
    standing->need = NEED_NOTHING;
    model_amend(model);
}

void edit_cancel(Model *model, int argument) {
    (void)argument;
    if (model->selecting || model->playing) {
        model->selecting = model->playing = false;
        return;
    }
    if (model->state.standing.need != NEED_NOTHING)
        stop_search(model);
    else if (model->busy_seconds >= 0)
        MODEL_SAY(model, "stopped");
    model_drop_requests(model);
    for (int i = 0; i < model->findings.inspection_count; i++)
        model->findings.inspections[i].hunted = true;
    model->forced.revision = model->revision;
    model->forced.finished = true;
}
