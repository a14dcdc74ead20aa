/* How likely each 3x3 window is in a random soup of a given age, and so how many ancestors a board
 * made of such windows has. Learnt when first asked for. Belongs to one thread at a time. */
#ifndef RETROLIFE_SOLVER_BELIEF_PRIOR_H
#define RETROLIFE_SOLVER_BELIEF_PRIOR_H

#include "life/space.h"
#include "solver/belief/kernel.h"
#include "solver/policy.h"

/* Older soups differ too little to matter. */
enum { PRIOR_MAX_AGE = 12 };

typedef enum { CHILD_DEAD, CHILD_LIVE, CHILD_ANY, CHILD_KINDS } ChildKind;

/* The prior times the rule, for each demand on the window's child, laid out for the kernel. */
typedef struct {
    LogWeight weights[CHILD_KINDS][WINDOW_STATES];
    LogWeight of_state[WINDOW_STATES]; /* for any child, as life/rule.h numbers the states */
    double chance[WINDOW_STATES];      /* of each state of a window */
} Prior;

/* The options of solver/policy.def that a prior depends on. */
typedef struct {
    int soups;
    float density, power;
    int rule_penalty;
} PriorRecipe;

static inline PriorRecipe prior_recipe_of(const Policy *policy) {
    return (PriorRecipe){policy->prior_soups, policy->prior_density, policy->prior_power,
                         policy->rule_penalty};
}

/* With a recipe, and otherwise zeroed, it is ready for use. */
typedef struct {
    PriorRecipe recipe;
    Rule rule; /* the rule of the priors that have been learnt so far */
    Prior by_age[PRIOR_MAX_AGE + 1];
    bool learnt[PRIOR_MAX_AGE + 1];
} Priors;

const Prior *priors_get(Priors *priors, const Rule *rule, int age);

/* The logarithm of a board's weight over an empty board's, in the kernel's units. */
int64_t prior_of_board(const Prior *prior, Space space, const Board *board);

/* Turns counts of window states, none of them 0, into weights for CHILD_ANY. */
void prior_weigh(PriorRecipe recipe, const double counts[WINDOW_STATES],
                 LogWeight weights[WINDOW_STATES]);

/* The weight of a window that breaks the rule or the symmetry. */
static inline LogWeight prior_penalise(LogWeight weight, int log_odds) {
    return (LogWeight)int_max(weight - log_odds * LOG_ONE, 0);
}

#endif
