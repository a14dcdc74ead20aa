#include "solver/likelihood.h"

#include "solver/guided.h"
#include "solver/inquiry.h"
#include "solver/tuning.h"

#include <stdlib.h>

void likelihood_survey(Solver *solver, const Question *question, const Chain *chain) {
    SearchState *search = search_state_new(solver, question, NULL);
    Guide builder = guided_for(search);
    builder.start_age = question->method.natural ? TUNING.settled_age : 0;
    builder.uncommitted = true;
    Chain *work = &search->work;
    while (work->depth < search->delta && !deadline_passed(search->deadline)) {
        guided_guess(&builder, work, TUNING.sweeps_survey);
        if (work->depth > chain->depth)
            break;
        board_copy(&work->board[work->depth], &chain->board[work->depth]);
    }
    search_state_free(search);
}
