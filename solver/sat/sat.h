/* A SAT solver, whichever engine is behind it. An instance belongs to one thread at a time.
 *
 * A literal is a variable's number, negated for "false". SAT_TRUE and SAT_FALSE are literals too,
 * and fold away in clauses. */
#ifndef RETROLIFE_SOLVER_SAT_SAT_H
#define RETROLIFE_SOLVER_SAT_SAT_H

#include "solver/sat/sat_engine.h"

#include <stddef.h>
#include <stdint.h>

enum { SAT_TRUE = 1, SAT_FALSE = -1, SAT_NO_LIMIT = -1 };

/* Doubles a limit on decisions `times` times, for a later try. It stops well short of overflow. */
static inline int sat_doubled(int decisions, int times) {
    for (; times > 0 && decisions < 1 << 28; times--)
        decisions *= 2;
    return decisions;
}

void literals_add(Literals *literals, int literal);

typedef struct Sat Sat;

Sat *sat_new(SatSetup setup);
void sat_free(Sat *sat);

int sat_variable(Sat *sat);
int sat_variable_count(const Sat *sat);
void sat_clause(Sat *sat, const int *literals, size_t count);
#define SAT_CLAUSE(sat, ...)                                                                       \
    sat_clause(sat, (const int[]){__VA_ARGS__}, sizeof((const int[]){__VA_ARGS__}) / sizeof(int))

/* Suggests that the literal be tried true first. An engine may ignore this. */
void sat_prefer(Sat *sat, int literal);

/* The literal must be true in the next sat_solve only. */
void sat_assume(Sat *sat, int literal);
SatResult sat_solve(Sat *sat, Effort effort);

/* Whether the model makes the literal true. Valid after SAT_YES, until the next clause or solve. */
bool sat_holds(const Sat *sat, int literal);
/* Whether the refutation used this assumption. Valid after SAT_NO, until the next clause or
 * solve. */
bool sat_blames(const Sat *sat, int literal);

/* The decisions made so far, or an estimate that is the same on every run. */
int64_t sat_decisions(const Sat *sat);

#endif
