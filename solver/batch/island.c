#include "solver/batch/island.h"

/* Cells this near can have a neighbour in common. */
enum { REACH = 2 };

bool island_take(Space space, Board *rest, Board *island) {
    if (board_is_empty(rest))
        return false;
    board_init(island, rest->box);
    board_set(island, board_nth_live(rest, 0), true);
    LOCAL_BOARD(shore);
    board_copy(&shore, island);
    while (!board_is_empty(&shore)) {
        board_or(island, &shore);
        board_subtract(rest, &shore);
        space_near(space, 0, &shore, REACH, &shore);
        board_and(&shore, rest);
    }
    return true;
}
