/* Takes in the boards that the user gives: the target and the pins. */
#include "library/handle.h"

#include "life/memory.h"

#include <stdlib.h>

enum { MOST_PINS = 20000 };

bool handle_read_board(retrolife *handle, const char *what, const retrolife_board *board,
                       int most_side, Board *live, Board *free_cells) {
    Error *error = &handle->error;
    if (!board || !board->cells)
        return ERROR_AT(error, NULL, 0, "%s is NULL", what);
    Box box = {board->top, board->left, board->height, board->width};
    if (int_min(box.height, box.width) < 1 || int_max(box.height, box.width) > most_side)
        return ERROR_AT(error, NULL, 0,
                        "%s has %d rows and %d columns, and the limits are 1 to %d of each", what,
                        box.height, box.width, most_side);
    if (int_min(box.top, box.left) < -BOARD_MAX_SIDE || int_max(box.top, box.left) > BOARD_MAX_SIDE)
        return ERROR_AT(error, NULL, 0, "%s lies at row %d, column %d, which is past any board",
                        what, box.top, box.left);
    board_init(live, box);
    board_init(free_cells, box);
    BOX_EACH (cell, box) {
        int value = board->cells[box_index(box, cell)];
        if (value > RETROLIFE_FREE)
            return ERROR_AT(error, NULL, 0,
                            "%s has %d at row %d, column %d; a cell is 0, 1, or 2 for free", what,
                            value, cell.row - box.top, cell.col - box.left);
        if (value != RETROLIFE_DEAD)
            board_set(value == RETROLIFE_ALIVE ? live : free_cells, cell, true);
    }
    return true;
}

retrolife_status retrolife_target(retrolife *handle, const retrolife_board *target) {
    LOCAL_BOARD(live);
    LOCAL_BOARD(dont_care);
    if (!handle ||
        !handle_read_board(handle, "the target", target, TARGET_MAX_SIDE, &live, &dont_care))
        return RETROLIFE_ERROR;
    if (target->top || target->left)
        return HANDLE_ERROR(handle, "the target's top and left must be 0");
    target_free(&handle->target);
    board_copy(&handle->target.live, &live);
    target_add_dont_care(&handle->target, &dont_care);
    return RETROLIFE_OK;
}

/* A drawing from pin_drawing_of is never freed, and the host may pin millions of boards. */
static const PinDrawing *own_drawing(const Board *alive, const Board *free_cells) {
    PinDrawing *drawing = memory_new(1, sizeof *drawing);
    board_copy(&drawing->alive, alive);
    board_copy(&drawing->dead, alive);
    board_or(&drawing->dead, free_cells);
    board_invert(&drawing->dead);
    drawing->dead.box = drawing->alive.box = (Box){0, 0, alive->box.height, alive->box.width};
    return drawing;
}

static retrolife_status add_pin(retrolife *handle, int generation, const retrolife_board *cells,
                                bool soft) {
    LOCAL_BOARD(alive);
    LOCAL_BOARD(free_cells);
    if (!handle || !handle_read_board(handle, "a pin", cells, BOARD_MAX_SIDE, &alive, &free_cells))
        return RETROLIFE_ERROR;
    bool numbered = generation != RETROLIFE_EVERY_GENERATION && generation != RETROLIFE_START;
    if (numbered && (generation < 1 || generation > MAX_DELTA))
        return HANDLE_ERROR(handle, "a pin's generation is from 1 to %d, not %d", MAX_DELTA,
                            generation);
    if (handle->pins.count == MOST_PINS)
        return HANDLE_ERROR(handle, "there are more pins than the limit of %d", MOST_PINS);
    Pin pin =
        pin_new(PIN_DRAWN, numbered ? generation : 1, numbered ? generation : MAX_DELTA, alive.box);
    pin.drawing = own_drawing(&alive, &free_cells);
    pin.soft = soft;
    pin.line = (int)handle->pins.count;
    pins_append(&handle->pins, generation == RETROLIFE_START ? pin_on_start(pin) : pin);
    return RETROLIFE_OK;
}

retrolife_status retrolife_pin(retrolife *handle, int generation, const retrolife_board *cells) {
    return add_pin(handle, generation, cells, false);
}

retrolife_status retrolife_prefer(retrolife *handle, int generation, const retrolife_board *cells) {
    return add_pin(handle, generation, cells, true);
}

void retrolife_unpin(retrolife *handle) {
    if (!handle)
        return;
    for (size_t i = 0; i < handle->pins.count; i++) {
        PinDrawing *drawing = (PinDrawing *)handle->pins.items[i].drawing;
        board_free(&drawing->dead);
        board_free(&drawing->alive);
        free(drawing);
    }
    pins_free(&handle->pins);
}

bool handle_check_pins(retrolife *handle, Space space, int delta) {
    for (size_t i = 0; i < handle->pins.count; i++) {
        const Pin *pin = &handle->pins.items[i];
        if (pin->newest > delta)
            return ERROR_AT(&handle->error, NULL, 0,
                            "a pin is on the generation %d back, but the delta is %d", pin->newest,
                            delta);
        Box room = space_room(space, int_min(pin->oldest, delta));
        if (!box_holds(room, pin->first) || !box_holds(room, pin->last))
            return ERROR_AT(&handle->error, NULL, 0,
                            "a pin has rows %d to %d and columns %d to %d, but its generation has "
                            "only rows %d to %d and columns %d to %d",
                            pin->first.row, pin->last.row, pin->first.col, pin->last.col, room.top,
                            room.top + room.height - 1, room.left, room.left + room.width - 1);
    }
    return true;
}
