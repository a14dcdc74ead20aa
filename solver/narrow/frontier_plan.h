/* The steps of the frontier method for one problem. It applies every term: the rule, the edges, the
 * symmetry, the pins, the don't-care cells and the limit on population.
 *
 * Each step chooses one free cell, with its orbit. A window is open from the step that chooses its
 * first cell to the step that chooses its last. Meanwhile it has a field in the key of each partial
 * chain, which holds a node of its diagram. Partial chains with the same key can be completed in
 * the same ways. */
#ifndef RETROLIFE_SOLVER_NARROW_FRONTIER_PLAN_H
#define RETROLIFE_SOLVER_NARROW_FRONTIER_PLAN_H

#include "solver/deadline.h"
#include "solver/narrow/diagram.h"
#include "solver/narrow/narrow_problem.h"

enum { KEY_MOST_WORDS = 8 };
/* Counted over all generations. A plan takes about 1 KB a cell. */
enum { FRONTIER_MOST_CELLS = 50000 };

/* What a step does to one field. */
typedef struct {
    int step;
    uint32_t edges; /* the index of this change's first edge in the plan; each node has two */
    uint16_t mask;
    uint8_t word, shift;
} FieldChange;

typedef struct {
    int generation;
    Cell cell;
    int first_change, change_count;
} FrontierStep;

/* Zeroed before use; release it with frontier_plan_free. */
typedef struct {
    FrontierStep *steps;
    int step_count;
    FieldChange *changes;
    size_t change_count, change_capacity;
    Edge *edges;
    size_t edge_count, edge_capacity;
    int words;          /* in a key */
    bool contradictory; /* the cells that are not free already break some demand */
} FrontierPlan;

typedef struct {
    int most_words; /* in a key; at most KEY_MOST_WORDS */
    float density;  /* see diagram_build */
    int first_line; /* on a torus, where the steps begin */
    /* The torus is cut open before that line, and no window across the cut is checked. That asks
     * less than the problem does. */
    bool cut;
} FrontierLayout;

/* Fills a zeroed plan. False if the board is too wide or too large, or if the deadline passes. */
bool frontier_plan_build(const NarrowProblem *problem, FrontierLayout layout, Deadline deadline,
                         FrontierPlan *plan);
void frontier_plan_free(FrontierPlan *plan);

#endif
