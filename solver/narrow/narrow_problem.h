/* What the methods for narrow boards are asked: the chains that lead to one board. */
#ifndef RETROLIFE_SOLVER_NARROW_NARROW_PROBLEM_H
#define RETROLIFE_SOLVER_NARROW_NARROW_PROBLEM_H

#include "life/puzzle.h"
#include "pins/pin_map.h"

__extension__ typedef unsigned __int128 Count;

/* It borrows all that it points to. */
typedef struct {
    Space space; /* its limit on population binds generation `oldest` */
    const PinMap *pins;
    int child, oldest; /* each generation after `child`, up to `oldest`, must produce the next */
    const Board *board, *dont_care; /* of generation `child`; `dont_care` may be NULL */
} NarrowProblem;

/* From `board` as generation `child` of the puzzle, back to `oldest`. */
static inline NarrowProblem narrow_problem(const Puzzle *puzzle, const PinMap *pins, int child,
                                           const Board *board, int oldest) {
    NarrowProblem problem = {puzzle->space, pins,  child,
                             oldest,        board, target_dont_care_in(&puzzle->target, child)};
    if (oldest < puzzle->delta)
        problem.space.max_population = 0;
    return problem;
}

/* The methods go along a board's longer side, a line at a time. A line is a row or a column. */
static inline bool narrow_lines_are_columns(Space space) {
    return space.height < space.width;
}

/* The cell at `place` in a line. */
static inline Cell narrow_cell(Space space, int line, int place) {
    return narrow_lines_are_columns(space) ? (Cell){place, line} : (Cell){line, place};
}

/* A box, turned if need be so that its rows are the lines. */
static inline Box narrow_upright(Space space, Box box) {
    return narrow_lines_are_columns(space) ? (Box){box.left, box.top, box.width, box.height} : box;
}

#endif
