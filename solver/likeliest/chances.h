/* The probability that each cell of a box is alive. It owns its numbers, as a Board does its cells.
 */
#ifndef RETROLIFE_SOLVER_LIKELIEST_CHANCES_H
#define RETROLIFE_SOLVER_LIKELIEST_CHANCES_H

#include "life/board.h"

#include <math.h>

/* Zeroed, it has no cells. */
typedef struct {
    Box box;
    float *alive; /* from 0 to 1, row by row */
} Chances;

void chances_free(Chances *chances);
#define LOCAL_CHANCES(name) LOCAL(Chances, name, chances_free)

/* Every cell of the box gets 0. */
void chances_init(Chances *chances, Box box);
void chances_copy(Chances *to, const Chances *from);

/* Cells outside the box are dead. */
static inline float chances_get(const Chances *chances, Cell cell) {
    return box_holds(chances->box, cell) ? chances->alive[box_index(chances->box, cell)] : 0;
}

/* The cell must be in the box. */
static inline float *chances_at(const Chances *chances, Cell cell) {
    return &chances->alive[box_index(chances->box, cell)];
}

/* Gives each cell its more probable state, on a board in `box`. */
void chances_likeliest(const Chances *chances, Box box, Board *board);
/* How many cells the board from chances_likeliest is expected to get wrong. */
double chances_expected_wrong(const Chances *chances);
/* How many cells this board is expected to get wrong. */
double chances_expected_distance(const Chances *chances, const Board *board);

/* Rounded for a file, but never across one half, so that the likeliest board can be read back. */
static inline int chance_in_thousandths(float chance) {
    return int_max((int)lroundf(1000 * chance), chance > 0.5F ? 501 : 0);
}

/* Log odds in this folder are natural logarithms. */
static inline float chance_of_log_odds(float log_odds) {
    return 1 / (1 + expf(-log_odds));
}

/* Softened so that 0 and 1 give about -6 and 6. */
static inline float log_odds_of_chance(float chance) {
    const float softening = 0.002F;
    return logf((chance + softening) / (1 - chance + softening));
}

#endif
