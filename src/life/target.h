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

static inline bool target_has_dont_care(const Target *target) {
    return box_area(target->dont_care.box) > 0 && !board_is_empty(&target->dont_care);
}

/* The cells of a generation that may come out either way: NULL, unless it is a target that has
 * some. */
static inline const Board *target_dont_care_in(const Target *target, int generation) {
    return generation == 0 && target_has_dont_care(target) ? &target->dont_care : NULL;
}

/* Takes the don't-care cells out of some cells in the target's box. */
void target_excuse(const Target *target, Board *cells);
/* `cells` may be in any box, or zeroed. */
void target_add_dont_care(Target *target, const Board *cells);
/* The cells that matter and must be in this state. */
void target_cells(const Target *target, bool live, Board *cells);

#endif
