#include "solver/state/solver_cache.h"

#include "life/memory.h"

#include <stdlib.h>

/* A search uses the formula for the whole delta, and one for the depth where it is held up. */
enum { LIVE_FORMULAS = 3 };

typedef struct {
    Formula *formula;
    int oldest;
    int last_used;
} LiveFormula;

struct SolverCache {
    Kernel kernel;
    SolverCache *helper; /* or NULL */
    Belief *belief;
    LocalPriors *local_priors;
    Priors priors;
    Space space;
    int child;
    int limited; /* the generation whose population is limited, or 0 */
    Board board, dont_care;
    LiveFormula live[LIVE_FORMULAS];
    int uses, built;
};

SolverCache *solver_cache_new(Kernel kernel) {
    SolverCache *cache = memory_new(1, sizeof *cache);
    cache->kernel = kernel;
    cache->belief = belief_new(kernel);
    cache->local_priors = local_priors_new(&cache->priors);
    return cache;
}

void solver_cache_free(SolverCache *cache) {
    while (cache) {
        SolverCache *helper = cache->helper;
        solver_cache_drop_formulas(cache);
        board_free(&cache->board);
        board_free(&cache->dont_care);
        belief_free(cache->belief);
        local_priors_free(cache->local_priors);
        free(cache);
        cache = helper;
    }
}

SolverCache *solver_cache_helper(SolverCache *cache) {
    if (!cache->helper)
        cache->helper = solver_cache_new(cache->kernel);
    return cache->helper;
}

void solver_cache_use_policy(SolverCache *cache, const Policy *policy) {
    PriorRecipe wanted = prior_recipe_of(policy);
    PriorRecipe had = cache->priors.recipe;
    if (wanted.soups == had.soups && wanted.density == had.density && wanted.power == had.power &&
        wanted.rule_penalty == had.rule_penalty)
        return;
    cache->priors = (Priors){.recipe = wanted};
    local_priors_free(cache->local_priors);
    cache->local_priors = local_priors_new(&cache->priors);
}

LocalPriors *solver_cache_local_priors(SolverCache *cache) {
    return cache->local_priors;
}

Belief *solver_cache_belief(SolverCache *cache) {
    return cache->belief;
}

Priors *solver_cache_priors(SolverCache *cache) {
    return &cache->priors;
}

int solver_cache_formulas_built(const SolverCache *cache) {
    return cache->built;
}

void solver_cache_drop_formulas(SolverCache *cache) {
    for (int i = 0; i < LIVE_FORMULAS; i++) {
        formula_free(cache->live[i].formula);
        cache->live[i] = (LiveFormula){0};
    }
}

Formula *solver_cache_formula(SolverCache *cache, const FormulaPlan *plan) {
    LOCAL_BOARD(dont_care);
    board_reframe(&dont_care, plan->board->box, plan->dont_care ? plan->dont_care : &dont_care);
    int limited = plan->space.max_population ? plan->delta : 0;
    if (!space_equal(plan->space, cache->space) || plan->child != cache->child ||
        limited != cache->limited || !board_equal(plan->board, &cache->board) ||
        !board_equal(&dont_care, &cache->dont_care)) {
        solver_cache_drop_formulas(cache);
        cache->space = plan->space;
        cache->child = plan->child;
        cache->limited = limited;
        board_copy(&cache->board, plan->board);
        board_copy(&cache->dont_care, &dont_care);
    }
    LiveFormula *slot = &cache->live[0];
    for (int i = 1; i < LIVE_FORMULAS && slot->oldest != plan->oldest; i++)
        if (cache->live[i].oldest == plan->oldest || cache->live[i].last_used < slot->last_used)
            slot = &cache->live[i];
    if (!slot->formula || slot->oldest != plan->oldest) {
        formula_free(slot->formula);
        slot->formula = formula_build(plan);
        slot->oldest = plan->oldest;
        cache->built += slot->formula != NULL;
    }
    slot->last_used = ++cache->uses;
    return slot->formula;
}
