#include "solver/search/periodic.h"

static void move_board(Board *board, Cell by) {
    Box box = board->box;
    board->box.top += by.row;
    board->box.left += by.col;
    board_reframe(board, box, board);
}

bool periodic_start(const Puzzle *puzzle, int longest_period, Board *start) {
    Space space = puzzle->space;
    bool unbounded = space.edges == EDGES_PLANE || space.edges == EDGES_OPEN;
    Box box = box_grow(space_target_box(space), unbounded ? MAX_DELTA : 0);
    LOCAL_BOARD(first);
    LOCAL_BOARD(later);
    LOCAL_BOARD(moved);
    board_reframe(&first, box, &puzzle->target.live);
    board_copy(&later, &first);
    for (int period = 1; period <= longest_period; period++) {
        step_board(&space.rule, &later, space_border(space), &later);
        if (board_population(&later) != board_population(&first))
            continue;
        Box was = board_live_box(&first);
        Box now = board_live_box(&later);
        Cell back = {was.top - now.top, was.left - now.left};
        board_copy(&moved, &later);
        move_board(&moved, back);
        if (!board_equal(&moved, &first))
            continue;
        int cycles = (puzzle->delta + period - 1) / period;
        move_board(&first, (Cell){cycles * back.row, cycles * back.col});
        for (int g = cycles * period; g > puzzle->delta; g--)
            step_board(&space.rule, &first, space_border(space), &first);
        board_reframe(start, space_box(space, puzzle->delta), &first);
        return true;
    }
    return false;
}
