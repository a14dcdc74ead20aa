#include "solver/search/turn_plan.h"

#include "solver/search/sat_method.h"
#include "solver/search/tile.h"
#include "solver/search/tiled_builder.h"

void turn_planner_init(TurnPlanner *planner, const SearchState *search) {
    planner->suits_sat = sat_plain_suits(search);
    planner->loosely_pinned = search->pins.any && !sat_plain_is_tight(search);
    planner->tiled = tiles_suit(search);
    planner->exact_to = search->exact_to;
}

void turn_planner_free(TurnPlanner *planner) {
    chain_free(&planner->best);
}

void turn_planner_see(TurnPlanner *planner, const SearchState *search, TurnPlan plan,
                      const Chain *work, int64_t cost) {
    if (plan.kind == TURN_GUIDED) {
        planner->cost[plan.kind] += cost - plan.expected_cost;
        planner->guided_cost += cost;
        planner->guided_seen++;
    }
    if (work->depth <= search->kept)
        return;
    LOCAL_BOARD(cells);
    int misses = search_misses(search, work, work->depth, &cells);
    int inexact = planner->tiled ? tiled_first_inexact(search, work) : misses > 0 ? work->depth : 0;
    int reached = inexact ? inexact - 1 : work->depth;
    planner->reached[plan.kind] = int_max(planner->reached[plan.kind], reached);
    planner->exact_to = int_max(planner->exact_to, reached);
    bool further = work->depth > planner->best.depth ||
                   (work->depth == planner->best.depth && misses <= planner->best_misses);
    if (planner->tiled ? plan.kind == TURN_GUIDED : further) {
        chain_copy(&planner->best, work);
        planner->best_misses = misses;
    }
}

/* Of the time, against 100 for the guided search. */
static int share_of(const TurnPlanner *planner, const SearchState *search, TurnKind kind) {
    bool small = planner->suits_sat;
    bool pinned = search->pins.any;
    bool stuck = planner->guided_seen >= search->policy.rounds_before_sat;
    bool no_parent = planner->guided_seen > 0 && planner->exact_to == search->kept;
    int ahead = planner->reached[kind] > planner->reached[TURN_GUIDED] ? 3 : 1;
    if (kind == TURN_GUIDED)
        return 100;
    if (!formula_fits(search->space, 0, 1) && !(kind == TURN_PLAIN && pinned))
        return 0;
    if (kind == TURN_PLAIN && (small || no_parent))
        return planner->loosely_pinned && !no_parent ? search->policy.loose_sat_share
                                                     : search->policy.suited_sat_share;
    if (!small && !pinned && !stuck)
        return 0;
    if (kind == TURN_CONFINED && !formula_fits(search->space, search->kept, search->delta))
        return 0;
    bool near_proof =
        kind == TURN_PLAIN && planner->exact_to - search->kept < search->policy.provable_depth;
    return ahead * (near_proof ? search->policy.proof_sat_share : search->policy.other_sat_share);
}

/* A SAT engine loses some of its momentum whenever it stops, so its turns grow. */
static TurnPlan plan_for(const TurnPlanner *planner, const SearchState *search, TurnKind kind) {
    TurnPlan plan = {kind, .round = planner->rounds[kind]};
    if (kind != TURN_GUIDED) {
        plan.decisions =
            search->policy.turn_decisions * int_min(1 + plan.round, search->policy.longest_turn);
        plan.expected_cost = (int64_t)plan.decisions * search->policy.decision_cost;
    } else if (planner->guided_seen > 0) {
        plan.expected_cost = planner->guided_cost / planner->guided_seen;
    } else {
        plan.expected_cost = (int64_t)box_area(space_room(search->space, 0)) *
                             (search->delta - search->kept) * search->policy.sweeps;
    }
    /* Later turns cannot be planned until this one ends, so a long one would leave SAT waiting. */
    if (kind == TURN_GUIDED && planner->suits_sat)
        plan.most_cost = (int64_t)search->policy.short_round_cost * (4 + plan.round) / 4;
    return plan;
}

/* The turn goes to the method that would then have had least, for its share. */
bool turn_planner_next(TurnPlanner *planner, const SearchState *search, TurnPlan *plan) {
    int most_rounds = search->policy.most_rounds;
    if (most_rounds > 0 && planner->rounds[TURN_GUIDED] == most_rounds)
        return false;
    *plan = plan_for(planner, search, TURN_GUIDED);
    int64_t least = INT64_MAX;
    for (TurnKind kind = 0; kind < TURN_KINDS && planner->rounds[TURN_GUIDED] > 0; kind++) {
        int share = share_of(planner, search, kind);
        TurnPlan candidate = plan_for(planner, search, kind);
        int64_t had =
            share ? (planner->cost[kind] + candidate.expected_cost / 2) / share : INT64_MAX;
        if (had < least) {
            least = had;
            *plan = candidate;
        }
    }
    planner->rounds[plan->kind]++;
    planner->cost[plan->kind] += plan->expected_cost;
    return true;
}
