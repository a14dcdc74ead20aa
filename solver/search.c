#include "solver/search.h"

#include "solver/closest.h"
#include "solver/strategy.h"
#include "solver/tuning.h"

#include <math.h>
#include <stdlib.h>

static void (*const STRATEGIES[STRATEGY_COUNT])(Inquiry *) = {
    [STRATEGY_GUIDED] = strategy_guided,
    [STRATEGY_STEPWISE] = strategy_stepwise,
    [STRATEGY_WHOLE] = strategy_whole,
};

static bool wants_closest(const Inquiry *inquiry) {
    Outcome outcome = inquiry->answer->verdict.outcome;
    return outcome != OUTCOME_SOLVED && inquiry->question->kept == 0 &&
           (!outcome_is_proof(outcome) || inquiry->question->always_chain);
}

void search_run(Solver *solver, const Question *question, Answer *answer) {
    Inquiry *inquiry = inquiry_new(solver, question, answer);
    int delta = question->puzzle->delta;
    if (question->hint && question->hint->depth >= delta)
        inquiry_offer(inquiry, &question->hint->board[delta]);

    /* The last of the time is for making the most of an unfinished attempt. */
    double most_share =
        TUNING.closest_most_seconds / fabs(deadline_seconds_left(question->deadline));
    Deadline for_exact =
        deadline_share(question->deadline, 1 - fmin(TUNING.closest_share, most_share));
    inquiry->guide.deadline = for_exact;
    if (!inquiry_decided(inquiry))
        STRATEGIES[question->method.strategy](inquiry);
    inquiry->guide.deadline = question->deadline;

    if (wants_closest(inquiry)) {
        bool timed_out = deadline_passed(for_exact);
        do
            closest_from_work(inquiry);
        while (timed_out && !inquiry_over(inquiry));
        closest_obvious(inquiry);
    } else if (outcome_is_proof(answer->verdict.outcome)) {
        answer->chain.depth = 0;
    }
    inquiry_free(inquiry);
}
