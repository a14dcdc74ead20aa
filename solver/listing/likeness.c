#include "solver/listing/likeness.h"

#include "life/memory.h"

static Cell moved(Space space, Motion motion, Cell cell) {
    int row = motion.orientation & 1 ? -cell.row : cell.row;
    int col = motion.orientation & 2 ? -cell.col : cell.col;
    Cell turned = motion.orientation & 4 ? (Cell){col, row} : (Cell){row, col};
    return space_wrap(space, cell_offset(turned, motion.move.row, motion.move.col));
}

static bool keeps(Space space, Motion motion, const Board *board) {
    BOARD_EACH (cell, board)
        if (!board_get(board, moved(space, motion, cell)))
            return false;
    return true;
}

/* Adds the motion that takes `from` to `to`, if it leaves the target as it is. */
static void try_motion(const Puzzle *puzzle, int orientation, Cell from, Cell to,
                       Motions *motions) {
    Cell turned = moved(puzzle->space, (Motion){orientation, {0, 0}}, from);
    Motion motion = {orientation, cell_offset(to, -turned.row, -turned.col)};
    LOCAL_BOARD(live);
    const Target *target = &puzzle->target;
    if (target_has_dont_care(target)) {
        if (!keeps(puzzle->space, motion, &target->dont_care))
            return;
        target_cells(target, true, &live);
    }
    if (!keeps(puzzle->space, motion, live.words ? &live : &target->live))
        return;
    motions->items =
        memory_reserve(motions->items, &motions->capacity, motions->count + 1, sizeof motion);
    motions->items[motions->count++] = motion;
}

void likeness_find_motions(const Puzzle *puzzle, Motions *motions) {
    Space space = puzzle->space;
    LOCAL_BOARD(live);
    target_cells(&puzzle->target, true, &live);
    /* On the plane and on a torus, the target's box does not limit where it can go. */
    bool movable = (space.edges == EDGES_PLANE || space_wraps(space)) && !board_is_empty(&live);
    bool can_turn = space.height == space.width || (movable && !space_wraps(space));
    for (int orientation = 0; orientation < (can_turn ? 8 : 4); orientation++) {
        if (!movable) {
            Cell corner = {orientation & 1 ? space.height - 1 : 0,
                           orientation & 2 ? space.width - 1 : 0};
            try_motion(puzzle, orientation, corner, (Cell){0, 0}, motions);
            continue;
        }
        Cell first = board_nth_live(&live, 0);
        BOARD_EACH (cell, &live)
            try_motion(puzzle, orientation, first, cell, motions);
    }
}

bool likeness_move(Space space, Motion motion, const Board *parent, Board *image) {
    bool fits = true;
    board_init(image, parent->box);
    BOARD_EACH (cell, parent) {
        Cell to = moved(space, motion, cell);
        fits &= box_holds(space_room(space, 1), to);
        board_set(image, to, true);
    }
    return fits;
}

static bool produces_target_round(const Puzzle *puzzle, const Board *parent, Cell centre) {
    Space space = puzzle->space;
    Box near = box_around(centre, 1);
    BOX_EACH (place, near) {
        Cell cell = space_wrap(space, place);
        if (box_holds(space_box(space, 0), cell) && target_matters(&puzzle->target, cell) &&
            rule_lives(&space.rule, space_window(space, parent, cell)) !=
                board_get(&puzzle->target.live, cell))
            return false;
    }
    return true;
}

void likeness_strip(const Puzzle *puzzle, Board *parent) {
    for (bool changed = true; changed;) {
        changed = false;
        BOARD_EACH (cell, parent) {
            board_set(parent, cell, false);
            bool stray = produces_target_round(puzzle, parent, cell);
            board_set(parent, cell, !stray);
            changed |= stray;
        }
    }
}
