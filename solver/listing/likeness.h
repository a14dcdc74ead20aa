/* When two parents of a target are alike: one is the other turned, mirrored or moved by a symmetry
 * of the target, or with stray cells added. A stray cell is a live cell that a parent can do
 * without. */
#ifndef RETROLIFE_SOLVER_LISTING_LIKENESS_H
#define RETROLIFE_SOLVER_LISTING_LIKENESS_H

#include "life/puzzle.h"

/* A turn or mirror image about row 0, column 0, as window_turn numbers them, and then a move. */
typedef struct {
    int orientation;
    Cell move;
} Motion;

/* Zeroed, it is empty; its owner frees `items`. */
typedef struct {
    Motion *items;
    size_t count, capacity;
} Motions;

/* Every motion that leaves the target and its edges as they are, including no motion at all. */
void likeness_find_motions(const Puzzle *puzzle, Motions *motions);

/* The image of a parent, in the same box. False if some live cell falls outside a parent's room. */
bool likeness_move(Space space, Motion motion, const Board *parent, Board *image);

/* Removes stray cells, one at a time, until none is left. */
void likeness_strip(const Puzzle *puzzle, Board *parent);

#endif
