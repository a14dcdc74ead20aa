/* Drops cells from an orphan until none can be dropped. */
#ifndef RETROLIFE_SOLVER_ORPHAN_ORPHAN_SHRINK_H
#define RETROLIFE_SOLVER_ORPHAN_ORPHAN_SHRINK_H

#include "life/random.h"
#include "life/shape.h"
#include "solver/policy.h"
#include "solver/sat/formula_builder.h"

typedef struct {
    Space space; /* for its rule */
    Random *random;
    Deadline deadline;
    void (*shrunk)(void *context); /* called after each change to the shape */
    void *context;
    const Policy *policy;
    SatEngine engine;
} Shrinking;

/* The shape must be an orphan. It stays one, and keeps its box. True if it ends minimal. */
bool orphan_shrink(const Shrinking *shrinking, Shape *shape);

/* A formula that demands only `cells` of a child, and leaves the other cells free. The child's box
 * must start at row 0, column 0. The child's cells are variables. NULL if the deadline passes
 * first. */
Formula *orphan_formula(Space space, const Board *cells, SatEngine engine, Random *random,
                        Deadline deadline);

#endif
