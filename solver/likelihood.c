#include "solver/likelihood.h"

#include "solver/guided.h"
#include "solver/inquiry.h"
#include "solver/tuning.h"

#include <stdlib.h>

void likelihood_survey(Solver *solver, const Question *question, const Chain *chain) {
    Inquiry *inquiry = inquiry_new(solver, question, NULL);
    Guide *guide = &inquiry->guide;
    guide->start_age = question->method.natural ? TUNING.settled_age : 0;
    guide->uncommitted = true;
    Chain *work = &inquiry->work;
    while (work->depth < guide->delta && !deadline_passed(guide->deadline)) {
        guided_guess(guide, work, TUNING.sweeps_survey);
        if (work->depth > chain->depth)
            break;
        board_copy(&work->board[work->depth], &chain->board[work->depth]);
    }
    inquiry_free(inquiry);
}
