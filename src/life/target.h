/* The board to reach: its live cells, and which cells matter. It owns its boards, as life/board.h
 * says. */
#ifndef RETROLIFE_LIFE_TARGET_H
#define RETROLIFE_LIFE_TARGET_H

#include "life/board.h"

typedef struct {
    Board live;
    Board dont_care; /* in the same box, or zeroed if every cell matters */
} Target;

void target_free(Target *target);
void target_copy(Target *to, const Target *from);

static inline bool target_matters(const Target *target, Cell cell) {
    return !board_get(&target->dont_care, cell);
}

/* How many of the cells that matter `board` gets wrong. `misses`, unless it is NULL, gets them. */
int target_misses(const Target *target, const Board *board, Board *misses);

#endif
