/* A list of live cells in a box of any size: what pattern files hold, and what lives on the endless
 * plane. Zeroed, it is empty; its owner releases it with pattern_free. */
#ifndef RETROLIFE_LIFE_PATTERN_H
#define RETROLIFE_LIFE_PATTERN_H

#include "life/space.h"

typedef struct {
    Edges edges;
    Rule rule;
    Box box; /* holds every cell */
    Cell *cells;
    size_t count, capacity;
    Board dont_care; /* with the box's top left at row 0, column 0; zeroed if there are none */
} Pattern;

void pattern_free(Pattern *pattern);

/* Grows the box to hold the cell. */
void pattern_add(Pattern *pattern, Cell cell);
/* Puts the cells in row-by-row order, once each. */
void pattern_sort(Pattern *pattern);
Box pattern_live_box(const Pattern *pattern);

/* The cells of `area`, moved by `origin`, in order. `pattern` must be empty. */
void pattern_from_board(Pattern *pattern, Space space, const Board *board, Box area, Cell origin);
/* The pattern's box, which must fit a board, moved to row 0, column 0. */
void pattern_to_board(const Pattern *pattern, Board *board);

#endif
