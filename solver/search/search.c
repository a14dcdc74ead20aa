#include "solver/search/search.h"

#include "solver/search/closest.h"
#include "solver/search/strategy.h"
#include "solver/tuning.h"

#include <math.h>

#define STRATEGY_FUNCTION(NAME, name) strategy_##name,
static void (*const STRATEGY_FUNCTIONS[])(SearchState *) = {STRATEGIES(STRATEGY_FUNCTION)};

/* The last of the time is for making the most of an unfinished attempt. */
static Deadline deadline_for_exact(const Question *question) {
    Deadline deadline = question->deadline;
    double share = question->always_chain ? TUNING.closest_share_in_batch : TUNING.closest_share;
    double most_share = TUNING.closest_most_seconds / fabs(deadline_seconds_left(deadline));
    return deadline_share(deadline, 1 - fmin(share, most_share));
}

void search_run(SolverCache *cache, const Question *question, Answer *answer) {
    SearchState *search = search_state_new(cache, question, answer);
    if (question->hint && question->hint->depth >= search->delta)
        search_offer(search, &question->hint->board[search->delta]);
    /* The catalogue's orphans are proved already, so a board that holds one needs no search. */
    if (!search_decided(search) && catalogue_holds_orphan(question->catalogue, search->space,
                                                          &search->work.board[search->kept]))
        search_refuted(search, search->kept + 1);

    search->deadline = deadline_for_exact(question);
    if (search_decided(search))
        closest_finish(search, NULL);
    else
        STRATEGY_FUNCTIONS[question->method.strategy](search);
    answer->reached = search->exact_to;
    answer->dead_end = search->kept > 0 && outcome_is_proof(answer->verdict.outcome);
    search_state_free(search);
}
