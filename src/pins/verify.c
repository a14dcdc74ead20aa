#include "pins/verify.h"

#include "life/symmetry.h"

enum { ROW_CELLS = BOARD_MAX_SIDE + 2 };

/* One byte for each cell of a row of `box`, and for one more at each end. */
static void read_row(Space space, const Board *board, Box box, int row, unsigned char *cells) {
    row = space_wrap(space, (Cell){row, 0}).row;
    for (int i = 0; i < box.width; i++)
        cells[1 + i] = board_get(board, (Cell){row, box.left + i});
    cells[0] = board_get(board, space_wrap(space, (Cell){row, box.left - 1}));
    cells[1 + box.width] = board_get(board, space_wrap(space, (Cell){row, box.left + box.width}));
}

static bool is_parent(Space space, const Board *parent, const Board *child) {
    Box box = child->box;
    unsigned char rows[3][ROW_CELLS] = {{0}};
    read_row(space, parent, box, box.top - 1, rows[0]);
    read_row(space, parent, box, box.top, rows[1]);
    bool agrees = true;
    for (int row = 0; row < box.height; row++) {
        const unsigned char *above = rows[row % 3];
        const unsigned char *own = rows[(row + 1) % 3];
        unsigned char *below = rows[(row + 2) % 3];
        read_row(space, parent, box, box.top + row + 1, below);
        unsigned window = 0;
        for (int i = 0; i < box.width + 2; i++) {
            /* The window slides on by a column. */
            window = (window >> 1 & 0333) | (unsigned)(above[i] << 2 | own[i] << 5 | below[i] << 8);
            agrees &= i < 2 || rule_lives(&space.rule, window) ==
                                   board_get(child, (Cell){box.top + row, box.left + i - 2});
        }
    }
    return agrees;
}

static bool obeys_pins(const PinMap *pins, int generation, const Board *board) {
    BOARD_EACH (cell, &pins->alive.at[generation])
        if (!board_get(board, cell))
            return false;
    Box room = space_room(pins->space, generation);
    BOARD_EACH (cell, board)
        if (!box_holds(room, cell) || board_get(&pins->dead.at[generation], cell))
            return false;
    return true;
}

static bool reaches(const Target *target, const Board *board) {
    BOX_EACH (cell, board->box)
        if (board_get(board, cell) != board_get(&target->live, cell) &&
            target_matters(target, cell))
            return false;
    return true;
}

bool verify_chain(const Puzzle *puzzle, const PinMap *pins, const Chain *chain) {
    if (chain->depth != puzzle->delta || !reaches(&puzzle->target, &chain->board[0]) ||
        space_excess(&puzzle->space, &chain->board[chain->depth]) > 0)
        return false;
    for (int g = 0; g <= chain->depth; g++)
        if (!obeys_pins(pins, g, &chain->board[g]) ||
            (g > 0 && !symmetry_holds(&puzzle->space, &chain->board[g])) ||
            (g > 0 && !is_parent(puzzle->space, &chain->board[g], &chain->board[g - 1])))
            return false;
    return true;
}
