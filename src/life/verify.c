#include "life/verify.h"

static bool becomes_live(Space space, const Board *parent, Cell cell) {
    int neighbours = 0;
    Box window = box_around(cell, 1);
    BOX_EACH (other, window)
        if (!cell_equal(other, cell))
            neighbours += board_get(parent, space_wrap(space, other));
    return neighbours == 3 || (neighbours == 2 && board_get(parent, cell));
}

bool verify_chain(const Puzzle *puzzle, const PinMap *pins, const Chain *chain) {
    if (chain->depth != puzzle->delta || !board_equal(&chain->board[0], &puzzle->target))
        return false;
    for (int g = 0; g <= chain->depth; g++) {
        Box box = space_box(puzzle->space, g);
        BOX_EACH (cell, box) {
            bool live = board_get(&chain->board[g], cell);
            if (pin_map_state(pins, g, cell) == (live ? PIN_DEAD : PIN_ALIVE))
                return false;
            if (live && !box_holds(space_room(puzzle->space, g), cell))
                return false;
            if (g < chain->depth && live != becomes_live(puzzle->space, &chain->board[g + 1], cell))
                return false;
        }
    }
    return true;
}
