#include "solver/analysis/likelihood.h"

#include "solver/guided/chain_builder.h"
#include "solver/state/search_state.h"

bool likelihood_fits(Space space) {
    return box_area(space_room(space, 1)) <= 2 * FORMULA_MOST_CELLS;
}

void likelihood_survey(SolverCache *cache, const Question *question, const Chain *chain) {
    OWNED(SearchState, search) = search_state_new(cache, question, NULL);
    ChainBuilder builder = chain_builder_for(search);
    builder.start_age = search->policy.start_age;
    builder.uncommitted = true;
    Chain *work = &search->work;
    while (work->depth < search->delta && !deadline_passed(search->deadline)) {
        chain_builder_guess_next(&builder, work, search->policy.sweeps_survey);
        if (work->depth > chain->depth)
            break;
        board_copy(&work->board[work->depth], &chain->board[work->depth]);
    }
}
