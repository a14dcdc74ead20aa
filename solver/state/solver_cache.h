/* What one thread keeps from one question to the next: scratch space, priors and formulas. */
#ifndef RETROLIFE_SOLVER_STATE_SOLVER_CACHE_H
#define RETROLIFE_SOLVER_STATE_SOLVER_CACHE_H

#include "solver/belief/belief.h"
#include "solver/sat/formula_builder.h"

typedef struct SolverCache SolverCache;

SolverCache *solver_cache_new(Kernel kernel);
void solver_cache_free(SolverCache *cache);

/* Drops the priors if they were made under other options. */
void solver_cache_use_policy(SolverCache *cache, const Policy *policy);

Belief *solver_cache_belief(SolverCache *cache);
Priors *solver_cache_priors(SolverCache *cache);
LocalPriors *solver_cache_local_priors(SolverCache *cache);
/* The cache for one more thread of the same search. `cache` owns it. For a third thread, call this
 * function on the result. */
SolverCache *solver_cache_helper(SolverCache *cache);

/* As formula_build, for a plan of the whole board. The cache owns the formula, and keeps it with
 * its learned clauses until a question is about another board. Pins go in as assumptions, so they
 * can come and go. A caller may add a clause only with a guard literal that switches it off. */
Formula *solver_cache_formula(SolverCache *cache, const FormulaPlan *plan);

/* How many formulas solver_cache_formula has had to build. */
int solver_cache_formulas_built(const SolverCache *cache);

/* Drops the cached formulas, so that the next answer does not depend on earlier questions. */
void solver_cache_drop_formulas(SolverCache *cache);

#endif
