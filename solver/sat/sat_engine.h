/* What a SAT engine must do. Only solver/sat/sat.c calls these. */
#ifndef RETROLIFE_SOLVER_SAT_SAT_ENGINE_H
#define RETROLIFE_SOLVER_SAT_SAT_ENGINE_H

#include "config.h"
#include "solver/deadline.h"

#include <stddef.h>
#include <stdint.h>

typedef enum { SAT_UNKNOWN, SAT_YES, SAT_NO } SatResult;

/* How hard to try. A limit in decisions gives the same answer on every run; the deadline only ever
 * cuts work short. */
typedef struct {
    int decisions; /* or SAT_NO_LIMIT */
    Deadline deadline;
} Effort;

/* A growing list of literals. Zeroed, it is empty; its owner frees `items`. */
typedef struct {
    int *items;
    size_t count, capacity;
} Literals;

/* The table of engines. Each is a SatEngineSpec, in a file of its own. */
#if HAVE_CADICAL
#define IF_CADICAL(row) row
#else
#define IF_CADICAL(row)
#endif
#define SAT_ENGINES(X)                                                                             \
    X(PICOSAT)                                                                                     \
    IF_CADICAL(X(CADICAL))                                                                         \
    IF_CADICAL(X(STUBBORN))                                                                        \
    IF_CADICAL(X(DUET))                                                                            \
    X(LISTING)

#define SAT_ENGINE_CONSTANT(NAME) SAT_ENGINE_##NAME,
typedef enum { SAT_ENGINES(SAT_ENGINE_CONSTANT) } SatEngine;

/* The best engine in this build for three jobs: one long search, a small formula that has few
 * models or none, and a large such formula. Other jobs use PicoSAT, which is quicker to set up and
 * obeys sat_prefer. */
#if HAVE_CADICAL
#define SAT_ENGINE_FOR_LONG_SEARCH SAT_ENGINE_CADICAL
#define SAT_ENGINE_FOR_PROOFS SAT_ENGINE_DUET
#define SAT_ENGINE_FOR_LARGE_PROOFS SAT_ENGINE_STUBBORN
#else
#define SAT_ENGINE_FOR_LONG_SEARCH SAT_ENGINE_PICOSAT
#define SAT_ENGINE_FOR_PROOFS SAT_ENGINE_PICOSAT
#define SAT_ENGINE_FOR_LARGE_PROOFS SAT_ENGINE_PICOSAT
#endif

typedef struct {
    SatEngine engine;
    uint64_t seed;
    /* While this count is above 0, the engine may use a second thread. That never changes an
     * answer. May be NULL. */
    const atomic_int *idle_threads;
    /* For SAT_ENGINE_LISTING: called for each literal, and with 0 after each clause. */
    void (*emit)(void *context, int literal);
    void *context;
} SatSetup;

/* No literal that an engine is given is SAT_TRUE or SAT_FALSE, apart from the clause that makes
 * variable 1 true, and SAT_FALSE as an assumption. */
typedef struct {
    void *(*create)(const SatSetup *setup);
    void (*destroy)(void *engine);
    /* A literal of a clause, or 0 to end it. */
    void (*add)(void *engine, int literal);

    /* These are NULL in an engine that does not solve. */
    SatResult (*solve)(void *engine, const Literals *assumptions, Effort effort);
    bool (*is_true)(void *engine, int variable);
    bool (*blames)(void *engine, int literal);
    int64_t (*decisions)(void *engine);
    /* These are NULL in an engine that ignores them. Variables are numbered from 1, in order. */
    void (*add_variable)(void *engine);
    void (*prefer)(void *engine, int literal);
} SatEngineSpec;

#define DECLARE_SAT_ENGINE(NAME) extern const SatEngineSpec SAT_ENGINE_SPEC_##NAME;
SAT_ENGINES(DECLARE_SAT_ENGINE)

#endif
