/* What the inspector says of a cell that is to blame for a conflict. */
#include "formats/pins_file.h"
#include "pins/pin_resolve.h"
#include "pins/pins.h"
#include "ui/model/inspection.h"

static bool is_to_blame(const Model *model, int generation, Cell cell) {
    const State *state = model->state;
    if (state->status.verdict.outcome != OUTCOME_IMPOSSIBLE ||
        !marks_get(&state->conflict.cells, generation, cell))
        return false;
    return generation == 0 || pin_map_state(&model->findings.pins, generation, cell) != PIN_FREE;
}

/* What a cell that is to blame must be. */
static bool must_live(const Model *model, int generation, Cell cell) {
    return generation ? pin_map_state(&model->findings.pins, generation, cell) == PIN_ALIVE
                      : board_get(&model->state->work.puzzle.target.live, cell);
}

/* Fills in what the pins and the edges demand of a cell's window, in one generation. */
static void read_pinned_window(const Model *model, int generation, Cell centre,
                               Inspection *inspection) {
    Space space = model->state->work.puzzle.space;
    inspection->window = inspection->unpinned = 0;
    inspection->window_generation = generation;
    for (int i = 0; i < WINDOW_CELLS; i++) {
        Cell cell = space_wrap(space, cell_offset(centre, i / 3 - 1, i % 3 - 1));
        PinState state = box_holds(space_room(space, generation), cell)
                             ? pin_map_state(&model->findings.pins, generation, cell)
                             : PIN_DEAD;
        inspection->window |= (unsigned)(state == PIN_ALIVE) << i;
        inspection->unpinned |= (unsigned)(state == PIN_FREE) << i;
    }
}

/* Whether the unpinned cells of the window can be chosen so that the rule gives `live`. */
static bool window_can_give(const Model *model, const Inspection *inspection, bool live) {
    for (unsigned window = 0; window < WINDOW_STATES; window++)
        if ((window & ~inspection->unpinned) == inspection->window &&
            rule_lives(&model->state->work.puzzle.space.rule, window) == live)
            return true;
    return false;
}

/* The pin of the conflict that names the cursor's cell. Under a symmetry there may be none. */
static void name_blamed_pin(const Model *model, char text[PIN_TEXT + 8]) {
    const Pins *pins = &model->state->conflict.pins;
    Space space = model->state->work.puzzle.space;
    LOCAL_BOARD(cell);
    board_init(&cell, space_box(space, model->view.focus));
    board_set(&cell, model->view.cursor, true);
    text[0] = '\0';
    for (size_t i = 0; i < pins->count; i++) {
        bool names_it = false;
        pins_resolve(&(PinResolution){&(Pins){&pins->items[i], 1, 1}, space, model->view.focus,
                                      .cells = &cell, .delta = model->state->work.puzzle.delta,
                                      .has_last_word = &names_it});
        if (names_it)
            snprintf(text, PIN_TEXT + 8, " by \"%s\"",
                     pins_file_describe_briefly(&pins->items[i]).text);
    }
}

/* For a pinned cell: a blamed cell beside it, one generation newer, that the pins rule out. */
static bool find_ruled_out_child(const Model *model, Inspection *inspection, Cell *child) {
    int generation = model->view.focus;
    for (int i = 0; i < WINDOW_CELLS; i++) {
        int place = (WINDOW_CENTRE + i) % WINDOW_CELLS;
        *child = space_wrap(model->state->work.puzzle.space,
                            cell_offset(model->view.cursor, place / 3 - 1, place % 3 - 1));
        read_pinned_window(model, generation, *child, inspection);
        if (is_to_blame(model, generation - 1, *child) &&
            !window_can_give(model, inspection, must_live(model, generation - 1, *child)))
            return true;
    }
    return false;
}

static void describe_conflict(const Model *model, Inspection *inspection) {
    int focus = model->view.focus;
    Cell cursor = model->view.cursor;
    bool live = inspection->live = must_live(model, focus, cursor);
    char pin[PIN_TEXT + 8] = "";
    if (focus > 0)
        name_blamed_pin(model, pin);
    char *text = inspection->fate;
    int used = snprintf(text, INSPECTION_TEXT, focus ? "It is pinned %s%s." : "It must be %s%s.",
                        alive_or_dead(live), pin);
    size_t left = INSPECTION_TEXT - (size_t)used;
    bool has_window = focus < model->state->work.puzzle.delta;
    Cell child;
    if (has_window)
        read_pinned_window(model, focus + 1, cursor, inspection);
    if (has_window && !window_can_give(model, inspection, live)) {
        int alive = __builtin_popcount(inspection->window);
        snprintf(
            text + used, left,
            " But in -%d, %d cells of its window must be dead and %d alive, so it is always %s.",
            focus + 1, WINDOW_CELLS - alive - __builtin_popcount(inspection->unpinned), alive,
            alive_or_dead(!live));
    } else if (focus > 0 && find_ruled_out_child(model, inspection, &child)) {
        inspection->live = must_live(model, focus - 1, child);
        snprintf(text + used, left,
                 " The cell at row %d, column %d must be %s a step later, and the pins in its "
                 "window do not allow that.",
                 child.row, child.col, alive_or_dead(inspection->live));
    } else {
        read_pinned_window(model, has_window ? focus + 1 : focus, cursor, inspection);
        snprintf(text + used, left,
                 " No chain can give it that state and also give the other %d marked cells theirs.",
                 marks_count(&model->state->conflict.cells, 0) - 1);
    }
}

bool inspect_conflict(const Model *model, Inspection *inspection) {
    inspection->in_conflict = is_to_blame(model, model->view.focus, model->view.cursor);
    if (inspection->in_conflict)
        describe_conflict(model, inspection);
    return inspection->in_conflict;
}
