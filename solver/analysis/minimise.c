#include "solver/analysis/minimise.h"

#include "solver/guided/simplify.h"
#include "solver/state/periodic.h"

#include <stdlib.h>

/* The whole formula, with a count of the start's live cells. */
typedef struct {
    Formula *formula;
    int *at_least;
    atomic_int idle_threads;
} Bound;

static void add_pins(const SearchState *search, Formula *formula) {
    for (int g = search->kept + 1; search->pins.any && g <= search->delta; g++) {
        BOARD_EACH (cell, &search->pins.alive.at[g])
            SAT_CLAUSE(formula_sat(formula), formula_literal(formula, g, cell, true));
        BOARD_EACH (cell, &search->pins.dead.at[g])
            SAT_CLAUSE(formula_sat(formula), formula_literal(formula, g, cell, false));
    }
}

/* PicoSAT is the quickest for short tries. A tiny formula needs only a short try, and a formula too
 * large for a proof gets only short tries. */
static SatEngine engine_for(const Policy *policy, int cells) {
    if (cells <= policy->tiny_cells || cells > policy->provable_cells)
        return SAT_ENGINE_PICOSAT;
    return cells > policy->duet_cells ? SAT_ENGINE_FOR_LONG_SEARCH : SAT_ENGINE_FOR_PROOFS;
}

static Formula *build(SearchState *search, Bound *bound, const Chain *chain, SatEngine engine) {
    const Board *start = &chain->board[chain->depth];
    if ((int64_t)box_area(start->box) * board_population(start) > COUNTER_MOST_CLAUSES)
        return NULL;
    FormulaPlan plan = search_formula_plan(search, search->delta);
    plan.space.max_population = 0; /* the bound is tighter */
    plan.setup.engine = engine;
    plan.setup.idle_threads = &bound->idle_threads;
    Formula *formula = formula_build(&plan);
    if (!formula)
        return NULL;
    add_pins(search, formula);
    /* A cell that no clause mentions must be counted too, if it is alive. */
    BOARD_EACH (cell, start)
        formula_literal(formula, search->delta, cell, true);
    simplify_count_differences(formula, chain, NULL, &bound->at_least);
    return formula;
}

/* The population only ever falls, so each bound is a clause, and not an assumption. */
static SatResult lower_whole(SearchState *search, Bound *bound, Chain *chain, int decisions) {
    for (;;) {
        Sat *sat = formula_sat(bound->formula);
        SAT_CLAUSE(sat, -bound->at_least[board_population(&chain->board[chain->depth])]);
        SatResult result = sat_solve(sat, (Effort){decisions, search->deadline});
        if (result != SAT_YES)
            return result;
        search_take_model(search, bound->formula, search->delta);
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
    Bound bound = {.idle_threads = search_threads(search) - 1};
    bool proved = false;
    int cells = box_area(chain->board[0].box) * search->delta;
    bool provable = cells <= search->policy.provable_cells;
    for (int round = 0; !proved && !deadline_passed(search->deadline); round++) {
        Cone cone = simplify_cone_for_pass(search, round);
        if (simplify_by_cones(search, chain, NULL, cone, INT32_MAX) && !provable)
            continue;
        int decisions = sat_doubled(search->policy.proof_decisions, provable ? round : 0);
        if (!bound.formula)
            bound.formula = build(search, &bound, chain, engine_for(&search->policy, cells));
        proved = board_population(&chain->board[chain->depth]) == 0 ||
                 (bound.formula && lower_whole(search, &bound, chain, decisions) == SAT_NO);
    }
    formula_free(bound.formula);
    free(bound.at_least);

    /* The chain has been changed in several ways, so it is replayed before it is called exact. */
    search_offer(search, &chain->board[chain->depth]);
    chain_copy(chain, &scratch.chain);
    search_state_free(search);

    return proved;
}
