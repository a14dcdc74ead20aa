/* A step forward on a whole board. Callers go through life/space.h, which knows edges. */
#ifndef RETROLIFE_LIFE_STEP_H
#define RETROLIFE_LIFE_STEP_H

#include "life/board.h"
#include "life/rule.h"

typedef enum {
    BORDER_DEAD, /* cells outside the box count as dead */
    BORDER_WRAPS,
} Border;

/* `next` may be `board`. Life itself is stepped a word at a time, and other rules cell by cell. */
void step_board(const Rule *rule, const Board *board, Border border, Board *next);

/* Adds the eight neighbours of every live cell. */
void step_spread(Board *board, Border border);

#endif
