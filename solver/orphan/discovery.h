/* Searches a box for a new orphan, and then for orphans of fewer cells, until the deadline.
 *
 * Annealing makes one candidate after another, and a SAT solver looks for a parent of each. Only a
 * candidate whose formula is refuted is an orphan. It is then shrunk. */
#ifndef RETROLIFE_SOLVER_ORPHAN_DISCOVERY_H
#define RETROLIFE_SOLVER_ORPHAN_DISCOVERY_H

#include "solver/orphan/orphan.h"
#include "solver/question.h"
#include "solver/state/solver_cache.h"

enum { DISCOVERY_MOST_SIDE = SHAPE_MAX_MATCH_WIDTH }; /* of a candidate */

/* Zeroed before first use. Its shapes lie within the target's box, about its centre. */
typedef struct {
    /* The smallest orphan so far, or none. Its `known` is a published orphan that contains it or is
     * contained in it, in any orientation. */
    Orphans orphans;
    Shape latest;  /* the last candidate that was tried */
    int64_t tried; /* candidates */
} Discovery;

void discovery_free(Discovery *discovery);
#define LOCAL_DISCOVERY(name) LOCAL(Discovery, name, discovery_free)
void discovery_copy(Discovery *to, const Discovery *from);

/* The cells of the smallest orphan so far; 0 if there is none. */
int discovery_size(const Discovery *discovery);

/* Called with the question's context after each candidate, and as the smallest orphan changes. It
 * may be called on any searching thread, but on one at a time. */
typedef void DiscoveryProgress(void *context, const Discovery *discovery);

/* Uses only the size, the rule and the symmetry of the question's puzzle. Each candidate has at
 * least that symmetry, but shrinking may break it. If `discovery` already has an orphan, the search
 * looks for a smaller one. Under a limit on work, one thread searches, so that a seed always gives
 * the same orphan. `progress` may be NULL. */
void discovery_run(SolverCache *cache, const Question *question, Discovery *discovery,
                   DiscoveryProgress *progress);

#endif
