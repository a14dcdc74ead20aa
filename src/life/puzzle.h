/* A puzzle: what to reach, from how far back, and under which edges. It owns its target. */
#ifndef RETROLIFE_LIFE_PUZZLE_H
#define RETROLIFE_LIFE_PUZZLE_H

#include "life/random.h"
#include "life/space.h"
#include "life/target.h"

typedef struct {
    int64_t id;
    int delta;
    Space space;
    Target target; /* in space_box(space, 0) */
} Puzzle;

void puzzle_free(Puzzle *puzzle);
#define LOCAL_PUZZLE(name) LOCAL(Puzzle, name, puzzle_free)
void puzzle_copy(Puzzle *to, const Puzzle *from);

/* Fills the board's box, each cell alive with the chance `density`. */
void puzzle_soup(Board *board, float density, Random *random);

/* A puzzle and its true start by Kaggle's recipe, in `puzzle->space` (a torus, or dead edges).
 * A delta of 0 is drawn from 1 to 5. False if this draw died out: draw again. */
bool puzzle_draw(Puzzle *puzzle, int delta, Random *random, Board *start);

/* Gives it other terms for a target of the same size, whose live cells must fit them. */
void puzzle_set_space(Puzzle *puzzle, Space space);

#endif
