#include "solver/state/periodic.h"

/* Whether every live cell of `from`, moved by `by`, is alive in `to`. */
static bool lands_on(Space space, const Board *from, Cell by, const Board *to) {
    BOARD_EACH (cell, from)
        if (!board_get(to, space_wrap(space, cell_offset(cell, by.row, by.col))))
            return false;
    return true;
}

/* How far `first` has moved to become `later`. Nothing moves more than a cell in each step. */
static bool find_move(Space space, const Board *first, const Board *later, int steps, Cell *move) {
    *move = (Cell){0, 0};
    if (board_equal(first, later))
        return true;
    if (board_population(first) != board_population(later))
        return false;
    Cell anchor = board_nth_live(first, 0);
    Box moves = box_around(*move, steps);
    BOX_EACH (by, moves)
        if (board_get(later, space_wrap(space, cell_offset(anchor, by.row, by.col))) &&
            lands_on(space, first, by, later)) {
            *move = by;
            return true;
        }
    return false;
}

bool periodic_start(Space space, const Board *target, int delta, int longest_period, Board *start) {
    bool unbounded = space.edges == EDGES_PLANE || space.edges == EDGES_OPEN;
    Box box = box_grow(space_target_box(space), unbounded ? MAX_DELTA : 0);
    LOCAL_BOARD(first);
    LOCAL_BOARD(board);
    board_reframe(&first, box, target);
    board_copy(&board, &first);
    for (int period = 1; period <= longest_period; period++) {
        step_board(&space.rule, &board, space_border(space), &board);
        Cell move;
        if (!find_move(space, &first, &board, period, &move))
            continue;
        int cycles = (delta + period - 1) / period;
        board_init(&board, box);
        BOARD_EACH (cell, &first) {
            Cell earlier =
                space_wrap(space, cell_offset(cell, -cycles * move.row, -cycles * move.col));
            if (box_holds(box, earlier))
                board_set(&board, earlier, true);
        }
        for (int g = cycles * period; g > delta; g--)
            step_board(&space.rule, &board, space_border(space), &board);
        board_reframe(start, space_box(space, delta), &board);
        return true;
    }
    return false;
}
