/* What one window demands, as a decision diagram over its cells in the order that they are chosen.
 *
 * A node stands for all the values of the earlier cells that leave the same demand on the later
 * ones. In Life, for example, only the number of live neighbours matters, and only up to four. */
#ifndef RETROLIFE_SOLVER_NARROW_DIAGRAM_H
#define RETROLIFE_SOLVER_NARROW_DIAGRAM_H

#include "life/rule.h"

/* A set of a window's cells has the bits of life/rule.h, and one more for the centre's child. */
enum { DIAGRAM_CHILD = WINDOW_STATES, DIAGRAM_MOST_LEVELS = WINDOW_CELLS + 1 };
enum { DIAGRAM_MOST_NODES = 128 }; /* in a level */

/* Where a node leads when the level's cell is dead, or alive. */
typedef struct {
    /* The factor by which the chance of meeting the demand changes. 0 if it cannot be met. */
    float gain;
    uint16_t flip; /* the node's number, xor that of the next */
} Edge;

/* The first level has only node 0, and every edge of the last leads to node 0. */
typedef struct {
    int nodes[DIAGRAM_MOST_LEVELS];
    Edge edges[DIAGRAM_MOST_LEVELS][DIAGRAM_MOST_NODES][2];
} Diagram;

typedef struct {
    unsigned alive; /* the cells that are known to be alive */
    int levels;
    /* The cells that each level sets: several, if a symmetry or a tiny torus makes them one. */
    unsigned cells[DIAGRAM_MOST_LEVELS];
} Demand;

/* The gains take each cell to be alive with the chance `density`. False if the demand cannot be
 * met. */
bool diagram_build(const Rule *rule, const Demand *demand, float density, Diagram *diagram);

#endif
