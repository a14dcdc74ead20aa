/* A core is a set of demands on cells that cannot all be met. This module makes a core minimal.
 * PicoSAT can do that too, but cannot be interrupted while it does. */
#ifndef RETROLIFE_SOLVER_SAT_CORE_H
#define RETROLIFE_SOLVER_SAT_CORE_H

#include "solver/sat/formula.h"

typedef struct {
    int generation;
    Cell cell;
    int literal;
    bool needed; /* the others can be met without it */
} Assumption;

/* Zeroed, it is empty; its owner frees `items`. */
typedef struct {
    Assumption *items;
    size_t count, capacity;
} Core;

/* For each of `cells` that has a variable, adds the demand that it have its state in `values`. */
void core_add(Core *core, Formula *formula, int generation, const Board *values,
              const Board *cells);

/* Assumes every demand. If they are refuted, only those that the refutation used are left. */
SatResult core_refute(Core *core, Formula *formula, Effort effort);

/* Either callback may be NULL. */
typedef struct {
    void (*shrunk)(void *context, const Core *core);
    /* The formula holds a model of all but a few demands. This may mark demands as needed. */
    void (*nearly_met)(void *context, Core *core);
    void *context;
} CoreWatch;

/* Tries to do without each demand of a refuted core, in order, with `effort` for each try. True if
 * every demand left is proved needed. The needed ones become clauses of the formula. */
bool core_shrink(Core *core, Formula *formula, Effort effort, CoreWatch watch);

/* Sets the demanded cells of one generation in `marks`, and clears the rest. */
void core_mark(const Core *core, int generation, Board *marks);

#endif
