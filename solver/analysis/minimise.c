#include "solver/analysis/minimise.h"

#include "solver/guided/simplify.h"
#include "solver/state/periodic.h"
#include "solver/state/prove.h"

#include <stdlib.h>

/* The whole formula, with a count of the start's live cells. */
typedef struct {
    Formula *formula;
    int *at_least;
} Bound;

static SatResult lower_whole(SearchState *search, Bound *bound, Chain *chain, int decisions) {
    if (!bound->formula) {
        if (box_area(chain->board[chain->depth].box) *
                board_population(&chain->board[chain->depth]) >
            COUNTER_MOST_CLAUSES)
            return SAT_UNKNOWN;
        FormulaPlan plan = search_formula_plan(search, search->delta);
        plan.space.max_population = 0; /* the bound is tighter */
        bound->formula = formula_build(&plan);
        if (!bound->formula)
            return SAT_UNKNOWN;
        simplify_count_differences(bound->formula, chain, NULL, &bound->at_least);
    }
    for (;;) {
        sat_assume(formula_sat(bound->formula),
                   -bound->at_least[board_population(&chain->board[chain->depth])]);
        SatResult result = prove_solve(search, bound->formula, search->delta, decisions);
        if (result != SAT_YES)
            return result;
        chain_copy(chain, &search->work);
        simplify_spare_cells(search, search->kept, chain, NULL);
        search_show(search, chain, chain->depth);
    }
}

static void take_periodic_start(const SearchState *search, Chain *chain) {
    const Puzzle *puzzle = search->problem.puzzle;
    LOCAL_BOARD(start);
    LOCAL_CHAIN(periodic);
    if (!periodic_start(puzzle->space, &puzzle->target.live, puzzle->delta,
                        policy_new(search->policy.changes).longest_period, &start) ||
        board_population(&start) >= board_population(&chain->board[chain->depth]))
        return;
    Verdict verdict = verdict_of_start(puzzle, &search->pins, &start, &periodic);
    if (verdict.outcome == OUTCOME_SOLVED)
        chain_copy(chain, &periodic);
}

bool minimise_population(SolverCache *cache, const Question *question, Chain *chain) {
    LOCAL_ANSWER(scratch);
    SearchState *search = search_state_new(cache, question, &scratch);

    simplify_spare_cells(search, search->kept, chain, NULL);
    take_periodic_start(search, chain);
    search_show(search, chain, chain->depth);
    Bound bound = {0};
    bool proved = false;
    bool provable = box_area(chain->board[0].box) * search->delta <= search->policy.provable_cells;
    for (int round = 0; !proved && !deadline_passed(search->deadline); round++) {
        Cone cone = simplify_cone_for_pass(search, round);
        if (simplify_by_cones(search, chain, NULL, cone, INT32_MAX) && !provable)
            continue;
        int decisions = sat_doubled(search->policy.proof_decisions, provable ? round : 0);
        proved = board_population(&chain->board[chain->depth]) == 0 ||
                 lower_whole(search, &bound, chain, decisions) == SAT_NO;
    }
    formula_free(bound.formula);
    free(bound.at_least);

    /* Whatever changed the chain, it is called exact only on the usual evidence. */
    search_offer(search, &chain->board[chain->depth]);
    chain_copy(chain, &scratch.chain);
    search_state_free(search);

    return proved;
}
