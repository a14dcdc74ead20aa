#include "life/shape.h"

#include <assert.h>

void shape_free(Shape *shape) {
    board_free(&shape->fixed);
    board_free(&shape->live);
}

void shape_copy(Shape *to, const Shape *from) {
    board_copy(&to->fixed, &from->fixed);
    board_copy(&to->live, &from->live);
}

void shape_orient(Shape *turned, const Shape *shape, int orientation) {
    Box from = shape->fixed.box;
    bool swap = orientation & 4;
    Box box = {0, 0, swap ? from.width : from.height, swap ? from.height : from.width};
    board_init(&turned->fixed, box);
    board_init(&turned->live, box);
    BOARD_EACH (cell, &shape->fixed) {
        int row = orientation & 1 ? from.top + from.height - 1 - cell.row : cell.row - from.top;
        int col = orientation & 2 ? from.left + from.width - 1 - cell.col : cell.col - from.left;
        Cell to = swap ? (Cell){col, row} : (Cell){row, col};
        board_set(&turned->fixed, to, true);
        board_set(&turned->live, to, board_get(&shape->live, cell));
    }
}

void shape_move(Shape *shape, Cell top_left) {
    shape->fixed.box.top = top_left.row;
    shape->fixed.box.left = top_left.col;
    shape->live.box = shape->fixed.box;
}

void shape_trim(Shape *shape) {
    Box box = board_live_box(&shape->fixed);
    board_reframe(&shape->fixed, box, &shape->fixed);
    board_reframe(&shape->live, box, &shape->live);
    board_and(&shape->live, &shape->fixed);
}

void shape_stamp(const Shape *shape, Space space, Board *board) {
    BOARD_EACH (cell, &shape->fixed)
        board_set(board, space_wrap(space, cell), board_get(&shape->live, cell));
}

void shape_mark(const Shape *shape, Space space, Board *marks) {
    BOARD_EACH (cell, &shape->fixed)
        board_set(marks, space_wrap(space, cell), true);
}

static bool lies_at(const Shape *shape, Space space, const Board *board, Cell corner) {
    BOARD_EACH (cell, &shape->fixed) {
        Cell at = space_wrap(space, cell_offset(cell, corner.row, corner.col));
        if (board_get(board, at) != board_get(&shape->live, cell))
            return false;
    }
    return true;
}

/* Where the top left corner of a box of this size may lie. */
static Box corners_for(Box size, Space space, const Board *board) {
    Box box = board->box;
    if (space.edges == EDGES_PLANE)
        return (Box){box.top - size.height + 1, box.left - size.width + 1,
                     box.height + size.height - 1, box.width + size.width - 1};
    if (size.height > box.height || size.width > box.width)
        return (Box){0};
    if (space_wraps(space))
        return box;
    return (Box){box.top, box.left, box.height - size.height + 1, box.width - size.width + 1};
}

/* Slides one row of the shape, the fullest, along each row of the board, and compares the rest only
 * where that one fits. */
static void find_as_turned(const Shape *shape, Space space, const Board *board, ShapeFound *found,
                           void *context) {
    const uint64_t *live = shape->live.words;
    Box size = shape->fixed.box;
    assert(size.width > 0 && size.width <= SHAPE_MAX_MATCH_WIDTH);
    int probe = 0;
    for (int row = 1; row < size.height; row++)
        if (__builtin_popcountll(live[row]) > __builtin_popcountll(live[probe]))
            probe = row;
    Box corners = corners_for(size, space, board);
    for (int row = corners.top; row < corners.top + corners.height; row++) {
        int board_row = space_wrap(space, (Cell){row + probe, 0}).row;
        uint64_t seen = 0;
        for (int ahead = 0; ahead < corners.width + size.width - 1; ahead++) {
            int col = corners.left + ahead;
            col -= space_wraps(space) && col >= space.width ? space.width : 0;
            seen = seen >> 1 | (uint64_t)board_get(board, (Cell){board_row, col})
                                   << (size.width - 1);
            Cell corner = {row, corners.left + ahead - size.width + 1};
            if ((seen & shape->fixed.words[probe]) == live[probe] && corner.col >= corners.left &&
                lies_at(shape, space, board, corner)) {
                LOCAL_SHAPE(placed);
                shape_copy(&placed, shape);
                shape_move(&placed, corner);
                found(context, &placed);
            }
        }
    }
}

static bool same_shape(const Shape *a, const Shape *b) {
    return box_equal(a->fixed.box, b->fixed.box) && board_equal(&a->fixed, &b->fixed) &&
           board_equal(&a->live, &b->live);
}

void shape_find(const Shape *shape, Space space, const Board *board, ShapeFound *found,
                void *context) {
    if (board_population(board) < board_population(&shape->live))
        return;
    Shape turned[SHAPE_ORIENTATIONS] = {0};
    for (int i = 0; i < SHAPE_ORIENTATIONS; i++) {
        shape_orient(&turned[i], shape, i);
        bool repeats = false;
        for (int earlier = 0; earlier < i; earlier++)
            repeats |= same_shape(&turned[earlier], &turned[i]);
        if (!repeats)
            find_as_turned(&turned[i], space, board, found, context);
    }
    for (int i = 0; i < SHAPE_ORIENTATIONS; i++)
        shape_free(&turned[i]);
}
