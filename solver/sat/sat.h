/* A SAT solver, whichever engine is behind it. An instance belongs to one thread at a time.
 *
 * A literal is a variable's number, negated for "false". SAT_TRUE and SAT_FALSE are literals too,
 * and fold away in clauses. */
#ifndef RETROLIFE_SOLVER_SAT_SAT_H
#define RETROLIFE_SOLVER_SAT_SAT_H

#include "solver/deadline.h"

#include <stddef.h>
#include <stdint.h>

enum { SAT_TRUE = 1, SAT_FALSE = -1, SAT_NO_LIMIT = -1 };

typedef enum { SAT_UNKNOWN, SAT_YES, SAT_NO } SatResult;

/* How hard to try. A limit in decisions gives the same answer on every run; the deadline only ever
 * cuts work short. */
typedef struct {
    int decisions; /* or SAT_NO_LIMIT */
    Deadline deadline;
} Effort;

/* A limit on decisions for a later try. It stops growing well short of overflow. */
static inline int sat_doubled(int decisions, int times) {
    for (; times > 0 && decisions < 1 << 28; times--)
        decisions *= 2;
    return decisions;
}

/* A growing list of literals. Zeroed, it is empty; its owner frees `items`. */
typedef struct {
    int *items;
    size_t count, capacity;
} Literals;

void literals_add(Literals *literals, int literal);

typedef struct Sat Sat;

/* The table of engines. Each is a SatEngineSpec, in a file of its own. */
#define SAT_ENGINES(X)                                                                             \
    X(PICOSAT)                                                                                     \
    X(LISTING)

#define SAT_ENGINE_CONSTANT(NAME) SAT_ENGINE_##NAME,
typedef enum { SAT_ENGINES(SAT_ENGINE_CONSTANT) } SatEngine;

typedef struct {
    SatEngine engine;
    uint64_t seed;
    /* For SAT_ENGINE_LISTING: called for each literal, and with 0 after each clause. */
    void (*emit)(void *context, int literal);
    void *context;
} SatSetup;

Sat *sat_new(SatSetup setup);
void sat_free(Sat *sat);

int sat_variable(Sat *sat);
int sat_variable_count(const Sat *sat);
void sat_clause(Sat *sat, const int *literals, size_t count);
#define SAT_CLAUSE(sat, ...)                                                                       \
    sat_clause(sat, (const int[]){__VA_ARGS__}, sizeof((const int[]){__VA_ARGS__}) / sizeof(int))

/* The value to try first.  An engine may ignore it. */
void sat_prefer(Sat *sat, int literal);

/* Holds for the next sat_solve only. */
void sat_assume(Sat *sat, int literal);
SatResult sat_solve(Sat *sat, Effort effort);

/* After SAT_YES, until the next clause or solve. */
bool sat_holds(const Sat *sat, int literal);
/* After SAT_NO, likewise: whether the refutation used this assumption. */
bool sat_blames(const Sat *sat, int literal);

#endif
