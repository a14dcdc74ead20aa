/* Boards that fit in one word, and all the parents of such a board, a line at a time.
 *
 * Once two lines of a parent are known, the child's line between them leaves few choices for the
 * third. A table gives those choices, so listing the parents of a 5x5 torus takes microseconds. */
#ifndef RETROLIFE_SOLVER_NARROW_SMALL_BOARD_H
#define RETROLIFE_SOLVER_NARROW_SMALL_BOARD_H

#include "solver/deadline.h"
#include "solver/narrow/narrow_problem.h"

enum { SMALL_MOST_WIDTH = 6, SMALL_MOST_CELLS = 64 };

/* The cells of a room, line by line from bit 0. */
typedef uint64_t SmallBoard;
/* A bit for each of the values that a line can have. */
typedef uint64_t LineSet;

/* Whether every generation has the same room, and that room is small enough. */
bool small_space_fits(Space space);

/* The cell's bit in a SmallBoard. The cell must lie in the room. */
int small_bit_of(Space space, Cell cell);
SmallBoard small_board_pack(Space space, const Board *board);
void small_board_unpack(Space space, SmallBoard packed, Board *board);

/* The tables for a space that fits. They are filled as they are used, so they belong to one thread
 * at a time. */
typedef struct LineTables LineTables;
LineTables *line_tables_new(Space space);
void line_tables_free(LineTables *tables);

/* A place in the list of one board's parents. It borrows the tables. */
typedef struct {
    LineTables *tables;
    int most_alive;
    LineSet allowed[SMALL_MOST_CELLS]; /* for each line, the values that the pins allow */
    /* A table for each of the child's lines, with one more line at each end. */
    const LineSet *thirds[SMALL_MOST_CELLS + 2];

    int line; /* the one being chosen; -1 once the list has ended */
    uint8_t lines[SMALL_MOST_CELLS];
    LineSet untried[SMALL_MOST_CELLS];
    /* The values of the last line that suit the edge, or on a torus the first lines. */
    LineSet closing;
} SmallParents;

/* For parents that lie in `generation`, under the problem's terms. If that is the first generation
 * behind the problem's board, the list of that board's parents begins. */
void small_parents_init(SmallParents *parents, LineTables *tables, const NarrowProblem *problem,
                        int generation);
/* Begins the list of another child's parents. */
void small_parents_begin(SmallParents *parents, SmallBoard child);

/* False if the list has ended, or if `tries` has run down to 0. Each line tried takes one. */
bool small_parents_next(SmallParents *parents, int *tries, SmallBoard *parent);

static inline bool small_parents_ended(const SmallParents *parents) {
    return parents->line < 0;
}

/* Tries between two looks at a deadline. */
enum { SMALL_TRIES = 1 << 14, TRIES_A_UNIT_OF_WORK = 4 };

/* Adds to the meter the tries that were used, out of SMALL_TRIES. */
static inline void small_meter_tries(Deadline deadline, int tries_left) {
    meter_add(deadline.meter, COUNT_LINES, 1 + (SMALL_TRIES - tries_left) / TRIES_A_UNIT_OF_WORK);
}

#endif
