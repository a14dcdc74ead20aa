/* A sequence of alternatives to one generation of a chain. It never repeats a board, and ends only
 * when it is proved that no board is left. It belongs to one thread at a time. */
#ifndef RETROLIFE_SOLVER_ANALYSIS_ALTERNATIVES_H
#define RETROLIFE_SOLVER_ANALYSIS_ALTERNATIVES_H

#include "solver/question.h"
#include "solver/sat/sat.h"

typedef struct Alternatives Alternatives;

/* Copies what it needs of the question's puzzle, pins and policy. */
Alternatives *alternatives_new(const Question *question);
void alternatives_free(Alternatives *alternatives);

/* No chain will have this board as generation -1. Call it before alternatives_next. */
void alternatives_exclude_parent(Alternatives *alternatives, const Board *parent);

/* Records that every generation of this chain has been seen. Until this call, alternatives_next may
 * return the same chain again, so an answer that nobody received is not lost. */
void alternatives_seen(Alternatives *alternatives, const Chain *chain);
size_t alternatives_seen_count(const Alternatives *alternatives, int generation);

/* Replaces the chain's board at `generation` with one that has not been seen. The chain must be
 * exact back to there. Newer generations change only when they have no parents left. Older
 * generations are left as they were, and so are stale. SAT_NO proves that every board has been
 * seen. */
SatResult alternatives_next(Alternatives *alternatives, Chain *chain, int generation,
                            Deadline deadline);

#endif
