/* Drops cells from an orphan until none can be dropped. */
#ifndef RETROLIFE_SOLVER_ORPHAN_ORPHAN_SHRINK_H
#define RETROLIFE_SOLVER_ORPHAN_ORPHAN_SHRINK_H

#include "life/random.h"
#include "life/shape.h"
#include "solver/deadline.h"

typedef struct {
    Space space; /* for its rule */
    Random *random;
    Deadline deadline;
    void (*shrunk)(void *context); /* called after each change to the shape */
    void *context;
} Shrinking;

/* The shape must be an orphan. It stays one, and keeps its box. True if it ends minimal. */
bool orphan_shrink(const Shrinking *shrinking, Shape *shape);

#endif
