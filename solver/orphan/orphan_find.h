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

/* Call this after orphans_find on the target. True if `orphans->parent` is a whole parent of the
 * target. On the plane it searches for a parent with only dead cells round it, which replaces
 * `orphans->parent`. */
bool orphans_settle_parent(SolverCache *cache, const Question *question, Orphans *orphans);

#endif
