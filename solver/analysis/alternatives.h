/* A sequence of alternatives to one generation of a chain that never repeats a board, and ends only
 * when that is proved. It belongs to one thread at a time. */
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

/* Records that every generation of this chain has been seen. Until then, what alternatives_next
 * returned may come again, so an answer that nobody received is not lost. */
void alternatives_seen(Alternatives *alternatives, const Chain *chain);
size_t alternatives_seen_count(const Alternatives *alternatives, int generation);

/* Gives the chain, which must be exact back to `generation`, a board there that has not been seen.
 * Newer generations change only when they have no parents left. Older ones are left as they were,
 * and so are stale. SAT_NO proves that all have been seen. */
SatResult alternatives_next(Alternatives *alternatives, Chain *chain, int generation,
                            Deadline deadline);

#endif
