/* How a search ended, or how a chain stands. Only this module grants OUTCOME_SOLVED, and
 * build-aux/layers.sh checks that no other file sets it. */
#ifndef RETROLIFE_SOLVER_VERDICT_H
#define RETROLIFE_SOLVER_VERDICT_H

#include "solver/claim.h"

typedef enum {
    OUTCOME_UNDECIDED,
    OUTCOME_SOLVED,
    OUTCOME_CLOSEST,
    OUTCOME_IMPOSSIBLE, /* under the pins */
    OUTCOME_NO_PREDECESSOR,
} Outcome;

typedef struct {
    Outcome outcome;
    int wrong; /* cells of the target that the chain misses, if there is a chain */
    /* The delta of a proof; verdict_claim says which other deltas the proof covers. */
    int proof_delta;
    bool start_pinned; /* the proof was made under a pin on `start` */
} Verdict;

static inline bool outcome_is_proof(Outcome outcome) {
    return outcome == OUTCOME_IMPOSSIBLE || outcome == OUTCOME_NO_PREDECESSOR;
}

/* Whether the outcome is final, so that no more searching could change it. */
static inline bool outcome_decides(Outcome outcome) {
    return outcome == OUTCOME_SOLVED || outcome_is_proof(outcome);
}

/* Replays a start into `chain`. The pins must reach at least as far back as the puzzle. The outcome
 * is undecided if the chain breaks a pin or a term, and otherwise solved or closest. */
Verdict verdict_of_start(const Puzzle *puzzle, const PinMap *pins, const Board *start,
                         Chain *chain);
/* The verdict of the chain's start. It is undecided if the chain is partial, or differs from what
 * its start leads to. */
Verdict verdict_of_chain(const Puzzle *puzzle, const PinMap *pins, const Chain *chain);

/* "solved", "closest", "impossible under pins", "no predecessor" or "undecided". */
const char *outcome_name(Outcome outcome);

/* Call this at the end of every search. Under a pin on `start`, it limits a proof that rests on the
 * pins to the puzzle's own delta, even if the proof looked at fewer generations. */
void verdict_limit_proof(Verdict *verdict, const Puzzle *puzzle, const PinMap *pins);
/* The terms of a proof that was made in this space. */
Claim verdict_claim(Verdict verdict, Space space);

enum { VERDICT_TEXT = 304 };

typedef struct {
    char text[VERDICT_TEXT];
} VerdictText;

/* Such as "no predecessor at delta 2 within margin 3". */
VerdictText proof_describe(Claim claim);
/* The verdict in the program's fixed words, with the terms of a proof. */
VerdictText verdict_describe(Verdict verdict, Space space);

#endif
