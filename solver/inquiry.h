/* One search under way: the state that the strategies share, and the only two ways in which they
 * can change its answer. It belongs to one thread. */
#ifndef RETROLIFE_SOLVER_INQUIRY_H
#define RETROLIFE_SOLVER_INQUIRY_H

#include "solver/guide.h"
#include "solver/question.h"
#include "solver/solver.h"

typedef struct {
    Solver *solver;
    const Question *question;
    Answer *answer;
    Guide guide; /* holds the space, the delta and the deadline, and points at the next two */
    PinMap pins;
    Random random;
    Chain work;   /* the chain being built; at first, the target and any kept generations */
    int exact_to; /* some chain is known to be exact back to this generation */
} Inquiry;

/* Resets the answer, if given, to undecided. */
Inquiry *inquiry_new(Solver *solver, const Question *question, Answer *answer);

void inquiry_free(Inquiry *inquiry);

/* Takes `work` back to the target and the kept generations. */
void inquiry_restart(Inquiry *inquiry);

static inline bool inquiry_decided(const Inquiry *inquiry) {
    Outcome outcome = inquiry->answer->verdict.outcome;
    return outcome == OUTCOME_SOLVED || outcome_is_proof(outcome);
}

static inline bool inquiry_over(const Inquiry *inquiry) {
    return inquiry_decided(inquiry) || deadline_passed(inquiry->guide.deadline);
}

/* Tells the asker of a chain's generations up to `depth`. */
void inquiry_show(const Inquiry *inquiry, const Chain *chain, int depth);

/* Replays a start, and makes it the answer if it obeys the pins and is the best so far. */
void inquiry_offer(Inquiry *inquiry, const Board *start);

/* Adds the pins that the formula's last refutation used, in these generations, to the blame. */
void inquiry_blame(Inquiry *inquiry, Formula *formula, int newest, int oldest);
/* Records that no chain reaches `generation` under the blamed pins. */
void inquiry_refuted(Inquiry *inquiry, int generation);

#endif
