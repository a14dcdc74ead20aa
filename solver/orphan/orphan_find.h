/* The way to ask for the orphans on a board: the catalogue first, and then a hunt. */
#ifndef RETROLIFE_SOLVER_ORPHAN_ORPHAN_FIND_H
#define RETROLIFE_SOLVER_ORPHAN_ORPHAN_FIND_H

#include "solver/orphan/orphan_hunt.h"

typedef enum {
    ORPHANS_NAMED, /* only the catalogue's */
    ORPHANS_ANY,   /* a hunt too, if the catalogue has none */
    ORPHANS_ALL,   /* a hunt in any case */
} OrphanScope;

/* `board` is that generation of the question's puzzle. Orphans take no account of pins, symmetry or
 * a limit on population. `progress`, unless it is NULL, hears of the catalogue's orphans before the
 * hunt begins. */
void orphans_find(SolverCache *cache, const Question *question, const Board *board, int generation,
                  OrphanScope scope, Orphans *orphans, OrphanProgress *progress);

/* After orphans_find on the target: whether `orphans->parent` is a whole parent of it. On the plane
 * that takes a search for a parent with nothing round it, which replaces the one in hand. */
bool orphans_settle_parent(SolverCache *cache, const Question *question, Orphans *orphans);

#endif
