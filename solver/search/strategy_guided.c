/* The default strategy: rounds of belief propagation and repair, sharing the time with SAT. */
#include "solver/search/closest.h"
#include "solver/search/guided_round.h"
#include "solver/search/portfolio.h"
#include "solver/search/prove.h"
#include "solver/search/strategy.h"

/* Pins often clash by propagation alone, and a tiny board is quicker to solve than to guess at. */
static void try_whole_first(SearchState *search) {
    int cells = box_area(space_room(search->space, search->delta)) * (search->delta - search->kept);
    if (cells <= search->policy.tiny_cells && !search->problem.hint) {
        if (prove_whole(search, search->delta, search->policy.proof_decisions) == SAT_YES)
            guided_round_tidy(search);
    } else if (search->pins.any && cells <= search->policy.pin_check_cells) {
        prove_whole(search, search->delta, 0);
    }
}

void strategy_guided(SearchState *search) {
    try_whole_first(search);
    guided_round_confine_closest(search);
    if (!search_over(search))
        portfolio_run(search);
    ChainBuilder builder = chain_builder_for(search);
    builder.crowded = true;
    closest_finish(search, &builder);
}
