/* The rule of Life, B3/S23, on whole boards. Callers go through life/space.h, which knows edges. */
#ifndef RETROLIFE_LIFE_RULE_H
#define RETROLIFE_LIFE_RULE_H

#include "life/board.h"

/* `count` is the live cells of the 3x3 window, its centre included. */
static inline bool rule_lives(bool centre, int count) {
    return count == 3 || (centre && count == 4);
}

/* Without `wrap`, cells outside the box are dead. `next` may be `board`. */
void rule_step(const Board *board, bool wrap, Board *next);

/* Adds the eight neighbours of every live cell. */
void rule_spread(Board *board, bool wrap);

#endif
