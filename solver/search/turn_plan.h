/* Which method has each turn of a search, and for how long.
 *
 * A plan depends only on the question and on the results of earlier turns, never on a clock. The
 * planner does not wait for the latest turns, so they may still be running on other threads. With a
 * lag of 12, turn 40 is planned from the results of turns 0 to 27. */
#ifndef RETROLIFE_SOLVER_SEARCH_TURN_PLAN_H
#define RETROLIFE_SOLVER_SEARCH_TURN_PLAN_H

#include "solver/state/search_method.h"

typedef struct {
    MethodId method;
    int round;     /* how many turns this method has had before */
    int decisions; /* the turn's length; guided rounds do not use it */
    int64_t expected_work;
    int64_t most_work; /* for a guided round; see solver/state/search_state.h */
} TurnPlan;

/* Zeroed before first use; release it with turn_planner_free. */
typedef struct {
    Standing standing;
    bool tiled; /* a guided round uses all the threads, and each carries on from the last */
    int lag;
    int earlier_rounds; /* of the slices that this search carries on from */
    /* The relative share of each method; 0 if it does not support the problem. */
    int shares[METHOD_COUNT];
    int rounds[METHOD_COUNT]; /* planned so far */
    /* Of the planned turns: measured if known, and otherwise expected. */
    int64_t work[METHOD_COUNT];
    int64_t guided_work; /* of the rounds whose results are known */
    Chain best;          /* the furthest chain of any turn; depth 0 for none */
    int best_misses;
} TurnPlanner;

const SearchMethod *turn_method(MethodId id);

/* False if none of the policy's methods supports the problem. */
bool turn_planner_init(TurnPlanner *planner, const SearchState *search);
void turn_planner_free(TurnPlanner *planner);

/* How many turns must have been passed to turn_planner_see before `turn` is planned. Early turns
 * lag less, since each of their results matters more: turn 10 needs the first 4 turns. */
static inline int turn_planner_horizon(const TurnPlanner *planner, int turn) {
    return int_max(int_max(turn / 2 - 1, turn - planner->lag), 0);
}

/* Call in the turns' order. `chain` is what the turn left in its search's `work`. */
void turn_planner_see(TurnPlanner *planner, const SearchState *search, TurnPlan plan,
                      const Chain *chain, int64_t work);

/* False once the policy's rounds are used up. */
bool turn_planner_next(TurnPlanner *planner, const SearchState *search, TurnPlan *plan);

#endif
