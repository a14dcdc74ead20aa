/* Lists more chains after the first, for a command or the library. It can also replace a first
 * chain that is just the target's own cycle. A lister belongs to one thread at a time. */
#ifndef RETROLIFE_SOLVER_LISTING_LISTER_H
#define RETROLIFE_SOLVER_LISTING_LISTER_H

#include "solver/question.h"
#include "solver/sat/sat.h"
#include "solver/state/solver_cache.h"

/* Whether the target is a still life, an oscillator or a spaceship, and generation -1 of the chain
 * is just its previous phase. */
bool lister_is_own_cycle(const Question *question, const Chain *chain);

/* Replaces an exact chain if it is the target's own cycle. SAT_NO proves that every chain has that
 * same parent. A formula for one step must fit: see parents_fit. */
SatResult lister_force_change(SolverCache *cache, const Question *question, Chain *chain);
/* The outcome and the words to report when lister_force_change returns SAT_NO. */
Outcome lister_only_cycle(const Question *question, char text[VERDICT_TEXT]);

typedef struct {
    bool distinct;     /* each parent is unlike the others; otherwise each start is new */
    bool force_change; /* no parent is the target's previous phase */
} Variety;

typedef struct Lister Lister;

/* Copies what it needs. Every chain will meet the preferred cells that `first` meets. */
Lister *lister_new(const Question *question, const Chain *first, Variety variety);
void lister_free(Lister *lister);

/* Replaces the last chain with another. SAT_NO proves that there are no more. */
SatResult lister_next(Lister *lister, SolverCache *cache, Chain *chain, Deadline deadline);

#endif
