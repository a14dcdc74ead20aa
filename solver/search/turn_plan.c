#include "solver/search/turn_plan.h"

#include "solver/guided/tile.h"
#include "solver/guided/tiled_builder.h"

const SearchMethod *turn_method(MethodId id) {
#define METHOD_ROW(NAME, name) &SEARCH_BY_##NAME,
    static const SearchMethod *const ROWS[] = {METHODS(METHOD_ROW)};
    return ROWS[id];
}

static void see_chain(TurnPlanner *planner, const SearchState *search, MethodId method,
                      const Chain *chain) {
    if (chain->depth <= search->kept)
        return;
    LOCAL_BOARD(cells);
    int misses = search_misses(search, chain, chain->depth, &cells);
    int inexact = planner->tiled ? tiled_first_inexact(search, chain)
                  : misses > 0   ? chain->depth
                                 : 0;
    int reached = inexact ? inexact - 1 : chain->depth;
    if (reached > planner->standing.exact_to && method == METHOD_GUIDED)
        planner->standing.guided_to = reached;
    planner->standing.exact_to = int_max(planner->standing.exact_to, reached);
    bool further = chain->depth > planner->best.depth ||
                   (chain->depth == planner->best.depth && misses <= planner->best_misses);
    if (planner->tiled ? method == METHOD_GUIDED : further) {
        chain_copy(&planner->best, chain);
        planner->best_misses = misses;
    }
}

bool turn_planner_init(TurnPlanner *planner, const SearchState *search) {
#define METHOD_SHARE(NAME, name) search->policy.name##_share,
    const int shares[] = {METHODS(METHOD_SHARE)};
    bool any = false;
    for (MethodId id = 0; id < METHOD_COUNT; id++) {
        const SearchMethod *method = turn_method(id);
        bool supported = shares[id] > 0 && (!method->supports || method->supports(search));
        planner->shares[id] = supported ? shares[id] : 0;
        any |= supported;
    }
    planner->standing = (Standing){sat_plain_suits(search), sat_plain_is_tight(search),
                                   .exact_to = search->exact_to, .guided_to = search->exact_to};
    planner->tiled = planner->shares[METHOD_GUIDED] && tiles_suit(search);
    planner->lag = planner->tiled ? 0 : search->policy.planner_lag;
    if (search->work.depth > search->kept) {
        planner->standing.rounds = planner->earlier_rounds = search->run.first_round;
        see_chain(planner, search, METHOD_GUIDED, &search->work);
    }
    return any;
}

void turn_planner_free(TurnPlanner *planner) {
    chain_free(&planner->best);
}

void turn_planner_see(TurnPlanner *planner, const SearchState *search, TurnPlan plan,
                      const Chain *chain, int64_t work) {
    /* A method that had nothing to do still pays for its turn, or it would get every turn. */
    if (plan.method == METHOD_GUIDED || work > plan.expected_work)
        planner->work[plan.method] += work - plan.expected_work;
    if (plan.method == METHOD_GUIDED) {
        planner->guided_work += work;
        planner->standing.rounds++;
    }
    see_chain(planner, search, plan.method, chain);
}

static int64_t share_now(const TurnPlanner *planner, const SearchState *search, MethodId id) {
    const SearchMethod *method = turn_method(id);
    return (int64_t)planner->shares[id] *
           (method->percent_now ? method->percent_now(search, planner->standing) : 100);
}

static TurnPlan plan_round(const TurnPlanner *planner, const SearchState *search) {
    TurnPlan plan = {METHOD_GUIDED, .round = planner->rounds[METHOD_GUIDED]};
    int seen = planner->standing.rounds - planner->earlier_rounds;
    plan.expected_work = seen > 0 ? planner->guided_work / seen
                                  : (int64_t)box_area(space_room(search->space, 0)) *
                                        (search->delta - search->kept) * search->policy.sweeps;
    /* Later turns cannot be planned until this round ends, so a long round would leave SAT
     * waiting. */
    int64_t first_work = planner->standing.suits_sat           ? search->policy.short_round_work
                         : search->pins.any && !planner->tiled ? search->policy.pinned_round_work
                                                               : 0;
    plan.most_work = first_work * (4 + planner->earlier_rounds + plan.round) / 4;
    if (seen == 0 && plan.round > 0)
        plan.expected_work = plan.most_work > 0 ? plan.most_work : plan.expected_work;
    return plan;
}

/* A SAT engine loses some progress each time that it is stopped, so its turns grow longer. */
static TurnPlan plan_for(const TurnPlanner *planner, const SearchState *search, MethodId id) {
    if (id == METHOD_GUIDED)
        return plan_round(planner, search);
    TurnPlan plan = {id, .round = planner->rounds[id]};
    plan.decisions =
        search->policy.turn_decisions * int_min(1 + plan.round, search->policy.longest_turn);
    plan.expected_work = plan.decisions * meter_work_of(COUNT_DECISIONS);
    return plan;
}

/* The turn goes to the method whose work so far, divided by its share, is the least. Half of the
 * coming turn counts as work too. The very first turn goes to a guided round. */
bool turn_planner_next(TurnPlanner *planner, const SearchState *search, TurnPlan *plan) {
    int rounds = planner->rounds[METHOD_GUIDED];
    if (search->policy.most_rounds > 0 && rounds == search->policy.most_rounds)
        return false;
    int64_t least = INT64_MAX;
    for (MethodId id = 0; id < METHOD_COUNT; id++) {
        int64_t share = share_now(planner, search, id);
        if (share == 0)
            continue;
        TurnPlan candidate = plan_for(planner, search, id);
        int64_t had = id == METHOD_GUIDED && rounds == 0
                          ? -1
                          : 100 * (planner->work[id] + candidate.expected_work / 2) / share;
        if (had < least) {
            least = had;
            *plan = candidate;
        }
    }
    if (least == INT64_MAX)
        return false;
    planner->rounds[plan->method]++;
    planner->standing.rounds_planned = planner->rounds[METHOD_GUIDED];
    planner->standing.duet_begun = planner->rounds[METHOD_DUET] > 0;
    planner->work[plan->method] += plan->expected_work;
    return true;
}
