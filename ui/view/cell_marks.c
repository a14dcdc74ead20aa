#include "ui/view/cell_marks.h"

#include "ui/model/map_view.h"
#include "ui/terminal/canvas_board.h"
#include "ui/view/layout.h"
#include <stdlib.h>

const char *mark_name(Mark mark) {
    static const char *const NAMES[MARK_COUNT] = {
        [MARK_STALE] = "stale",
        [MARK_PENDING] = "not yet known",
        [MARK_CHANGED] = "changed",
        [MARK_FREE] = "free",
        [MARK_FORCED] = "forced",
        [MARK_PREFERRED] = "preferred",
        [MARK_UNMET] = "unmet",
        [MARK_PINNED] = "pinned here",
        [MARK_PINNED_ALWAYS] = "pinned throughout",
        [MARK_UNSET] = "unset",
        [MARK_DECIDED] = "decided",
        [MARK_TOGGLED] = "toggled",
        [MARK_ORPHAN] = "orphan",
        [MARK_UNTRUE] = "differs",
        [MARK_BROKEN] = "breaks a pin",
        [MARK_WRONG] = "wrong: extra, missing",
        [MARK_BLAMED] = "to blame",
        [MARK_BIRTH] = "died, born",
        [MARK_CONE] = "causes",
        [MARK_UNKNOWN] = "no board",
        [MARK_MARGIN] = "margin",
        [MARK_DONT_CARE] = "don't care",
    };
    return NAMES[mark];
}

/* While the cells to blame are marked, what else the old chain gets wrong is beside the point. */
static bool shows_blame(const Model *model) {
    return model->state->conflict.pins.count > 0 && !model->state->settings.closest;
}

/* Unless the user asks for them, changes give way to a search, a failure or any other overlay. */
static bool shows_changes(const Model *model) {
    const ViewState *view = &model->view;
    const SearchStatus *status = &model->state->status;
    if (view->show_births || view->changes != CHANGES_FRESH)
        return !view->show_births && view->changes == CHANGES_HELD;
    return status->verdict.outcome == OUTCOME_SOLVED && !search_is_pending(status) &&
           !model->findings.soft.any && !view->forced.shown && !view->inspecting;
}

static bool is_wrong(const Model *model, int generation, Cell cell, bool live) {
    const Chain *chain = &model->state->work.chain;
    if (generation == 0)
        return live != board_get(&chain->board[0], cell) &&
               target_matters(&model->state->work.puzzle.target, cell);
    return generation <= chain->depth &&
           pin_map_state(&model->findings.pins, generation, cell) == (live ? PIN_DEAD : PIN_ALIVE);
}

static bool mark_forced(const Model *model, int generation, Cell cell, CellStyle *style) {
    const ForcedView *forced = &model->view.forced;
    if (!forced->shown || forced->revision != model->revision || forced->generation != generation ||
        generation != int_max(model->view.focus, 1))
        return false;
    bool alive = board_get(&forced->cells.alive, cell);
    if (alive || board_get(&forced->cells.dead, cell))
        *style = (CellStyle){.live = alive, .mark = MARK_FORCED};
    else
        style->mark = board_get(&forced->cells.free, cell) ? MARK_FREE : MARK_PENDING;
    return true;
}

static CellStyle style_of_chance(float chance) {
    return (CellStyle){.live = chance > 0.5F, .mark = MARK_LIKELY, .percent = (int)(100 * chance)};
}

static CellStyle style_of_mean_chance(const Chances *chances, Box cells) {
    float sum = 0;
    BOX_EACH (cell, cells)
        sum += chances_get(chances, cell);
    return style_of_chance(sum / (float)box_area(cells));
}

static bool mark_likely(const Model *model, int generation, Cell cell, CellStyle *style) {
    const Chances *past = map_view_past(model, generation);
    if (past) {
        *style = style_of_chance(chances_get(past, cell));
        return true;
    }
    const Likelihood *map = &model->view.map.maps.of[generation];
    if (!model->view.map.shown || !model->view.map.maps.has[generation] ||
        !box_holds(map->box, cell))
        return false;
    int percent = map->percent[box_index(map->box, cell)];
    *style = (CellStyle){.live = percent >= 50, .mark = MARK_LIKELY, .percent = percent};
    return true;
}

static bool in_cone(const Model *model, int generation, Cell cell) {
    Space space = model->state->work.puzzle.space;
    int rows = abs(cell.row - model->view.cursor.row);
    int cols = abs(cell.col - model->view.cursor.col);
    if (space_wraps(space)) {
        rows = int_min(rows, space.height - rows);
        cols = int_min(cols, space.width - cols);
    }
    return model->view.inspecting && generation > model->view.focus &&
           int_max(rows, cols) <= generation - model->view.focus;
}

static Mark quiet_mark(const Model *model, int generation, Cell cell, bool live) {
    const State *state = model->state;
    if (generation > state->work.chain.depth)
        return MARK_UNKNOWN;
    if (generation > model->findings.unbroken)
        return MARK_STALE;
    if (model->view.show_births && generation < model->findings.unbroken &&
        chain_get(&state->work.chain, generation + 1, cell) != live)
        return MARK_BIRTH;
    if (shows_changes(model) && generation > 0 && generation <= state->before.depth &&
        chain_get(&state->before, generation, cell) != live)
        return MARK_CHANGED;
    Space space = state->work.puzzle.space;
    return space.edges != EDGES_PLANE || box_holds(space_target_box(space), cell) ? MARK_NONE
                                                                                  : MARK_MARGIN;
}

/* Where there is no board yet, a cell is shown as it is preferred. */
static bool mark_soft(const Model *model, int generation, Cell cell, CellStyle *style) {
    PinState preferred = pin_map_state(&model->findings.soft, generation, cell);
    if (preferred == PIN_FREE || shows_blame(model))
        return false;
    if (generation > model->state->work.chain.depth)
        style->live = preferred == PIN_ALIVE;
    style->mark = style->live == (preferred == PIN_ALIVE) ? MARK_PREFERRED : MARK_UNMET;
    return true;
}

static CellStyle marked_style(const Model *model, int generation, Cell cell) {
    const State *state = model->state;
    const Workspace *work = &state->work;
    CellStyle style = {.live = generation <= work->chain.depth &&
                               board_get(workspace_board(work, generation), cell)};
    PinState pin = pin_map_state(&model->findings.pins, generation, cell);
    if (generation == 0 && !target_matters(&work->puzzle.target, cell))
        return (CellStyle){.live = work->chain.depth > 0 && board_get(&work->chain.board[0], cell),
                           .mark = MARK_DONT_CARE};
    if (shows_blame(model) && marks_get(&state->conflict.cells, generation, cell))
        return (CellStyle){.live = generation ? pin == PIN_ALIVE : style.live, .mark = MARK_BLAMED};
    if (generation > 0 && generation == model->view.stepwise.stuck_at &&
        board_get(&model->view.stepwise.dead_end_cells, cell))
        style.mark = MARK_BLAMED;
    else if (marks_get(&model->findings.orphan_marks, generation, cell))
        style.mark = MARK_ORPHAN;
    else if (!shows_blame(model) && is_wrong(model, generation, cell, style.live))
        style.mark = generation == 0 ? MARK_WRONG : MARK_BROKEN;
    else if (marks_get(&work->toggled, generation, cell))
        style.mark = MARK_TOGGLED;
    else if (pin != PIN_FREE)
        style =
            (CellStyle){.live = pin == PIN_ALIVE,
                        .mark = board_get(&model->findings.pinned_always, cell) ? MARK_PINNED_ALWAYS
                                                                                : MARK_PINNED};
    else if (mark_forced(model, generation, cell, &style) ||
             mark_soft(model, generation, cell, &style))
        return style;
    else if (in_cone(model, generation, cell))
        style.mark = MARK_CONE;
    else if (!mark_likely(model, generation, cell, &style))
        style.mark = quiet_mark(model, generation, cell, style.live);
    return style;
}

/* A pin that is being moved is shown with its own cells, alive and dead. */
static void mark_chosen_pin(const Model *model, int generation, Cell cell, CellStyle *style) {
    const Puzzle *puzzle = &model->state->work.puzzle;
    if (!model_chosen_pin(model))
        return;
    Pin pin = model_carried_pin(model);
    style->selected =
        pin_holds_in(&pin, generation, puzzle->delta) && pin_covers(&pin, puzzle->space, cell);
    if (!style->selected || model->view.mode != MODE_MOVING)
        return;
    Cell within = space_wrap(puzzle->space, cell_offset(cell, -pin.first.row, -pin.first.col));
    style->live = pin.drawing ? board_get(&pin.drawing->alive, within) : pin.state == PIN_ALIVE;
    style->mark = MARK_NONE;
}

CellStyle cell_style_at(const Model *model, int generation, Cell cell, const Board *truth) {
    if (generation == TRUE_START)
        return (CellStyle){.absent = !box_holds(truth->box, cell), .live = board_get(truth, cell)};
    CellStyle style = {.absent = true};
    if (box_holds(space_room(model->state->work.puzzle.space, generation), cell))
        style = marked_style(model, generation, cell);
    if (model_lists_pins(model)) {
        mark_chosen_pin(model, generation, cell, &style);
    } else if (generation == model->view.focus) {
        style.cursor = cell_equal(cell, model->view.cursor);
        style.selected = model->view.selecting && box_holds(model_selection(model), cell);
        style.in_cursor_line =
            cell.row == model->view.cursor.row || cell.col == model->view.cursor.col;
    }
    return style;
}

static bool any_marked(const Marks *marks, int generation, Box cells) {
    return generation <= marks->depth && board_population_in(&marks->at[generation], cells) > 0;
}

static bool any_unmet(const Model *model, int generation, Box cells) {
    const Chain *chain = &model->state->work.chain;
    if (model->findings.preferences.unmet == 0 || generation > chain->depth)
        return false;
    BOX_EACH (cell, cells)
        if (pin_map_state(&model->findings.soft, generation, cell) ==
            (chain_get(chain, generation, cell) ? PIN_DEAD : PIN_ALIVE))
            return true;
    return false;
}

CellStyle cell_style_of_area(const Model *model, int generation, Box cells, const Board *truth,
                             const Board *misses) {
    const Workspace *work = &model->state->work;
    const Findings *findings = &model->findings;
    if (generation == TRUE_START)
        return canvas_density(truth, cells);
    CellStyle style = generation > work->chain.depth
                          ? (CellStyle){.mark = MARK_UNKNOWN}
                          : canvas_density(workspace_board(work, generation), cells);
    if (map_view_past(model, generation))
        style = style_of_mean_chance(map_view_past(model, generation), cells);
    if (shows_blame(model) && any_marked(&model->state->conflict.cells, generation, cells))
        style.mark = MARK_BLAMED;
    else if (any_marked(&findings->orphan_marks, generation, cells))
        style.mark = MARK_ORPHAN;
    else if (generation == 0 && !shows_blame(model) && board_population_in(misses, cells) > 0)
        style.mark = MARK_WRONG;
    else if (any_unmet(model, generation, cells))
        style.mark = MARK_UNMET;
    else if (any_marked(&findings->soft.dead, generation, cells) ||
             any_marked(&findings->soft.alive, generation, cells))
        style.mark = MARK_PREFERRED;
    else if (any_marked(&findings->pins.dead, generation, cells) ||
             any_marked(&findings->pins.alive, generation, cells))
        style.mark = board_population_in(&findings->pinned_always, cells) > 0 ? MARK_PINNED_ALWAYS
                                                                              : MARK_PINNED;
    style.absent = box_area(box_overlap(cells, space_room(work->puzzle.space, generation))) == 0;
    style.cursor = generation == model->view.focus && box_holds(cells, model->view.cursor);
    style.selected = generation == model->view.focus && model->view.selecting &&
                     box_area(box_overlap(cells, model_selection(model))) > 0;
    return style;
}
