/* Which method has each turn of the default strategy, and for how long.
 *
 * A plan depends only on the question and on the results of earlier turns, never on a clock. It
 * sees only the first half of the turns before it, so the rest may still be running on other
 * threads. */
#ifndef RETROLIFE_SOLVER_SEARCH_TURN_PLAN_H
#define RETROLIFE_SOLVER_SEARCH_TURN_PLAN_H

#include "solver/search/search_state.h"

typedef enum { TURN_GUIDED, TURN_PLAIN, TURN_STEPWISE, TURN_CONFINED, TURN_KINDS } TurnKind;

typedef struct {
    TurnKind kind;
    int round;     /* among the turns of its kind */
    int decisions; /* for a SAT method */
    int64_t expected_cost;
    int64_t most_cost; /* for a guided round; see solver/search/search_state.h */
} TurnPlan;

/* Zeroed before first use; release it with turn_planner_free. */
typedef struct {
    bool suits_sat;
    bool loosely_pinned;
    bool tiled; /* a guided round uses all the threads, and each carries on from the last */
    int rounds[TURN_KINDS];   /* planned so far */
    int64_t cost[TURN_KINDS]; /* of those: as it came out if that is known, or else as expected */
    int64_t guided_cost;
    int guided_seen;         /* rounds whose results are known, and their cost is `guided_cost` */
    int reached[TURN_KINDS]; /* each method's deepest exact generation */
    int exact_to;
    Chain best; /* the furthest that any has got; depth 0 for none */
    int best_misses;
} TurnPlanner;

void turn_planner_init(TurnPlanner *planner, const SearchState *search);
void turn_planner_free(TurnPlanner *planner);

/* How many turns must have been passed to turn_planner_see before this one is planned. */
static inline int turn_planner_horizon(const TurnPlanner *planner, int turn) {
    return planner->tiled ? turn : int_max(turn / 2 - 1, 0);
}

/* Call in the turns' order. `work` is what the turn left in its search's. */
void turn_planner_see(TurnPlanner *planner, const SearchState *search, TurnPlan plan,
                      const Chain *work, int64_t cost);

/* False once the question's rounds are used up. */
bool turn_planner_next(TurnPlanner *planner, const SearchState *search, TurnPlan *plan);

#endif
