/* CaDiCaL as an engine. */
#include "solver/sat/sat_cadical.h"

#include "life/memory.h"
#include "solver/sat/sat.h"

#include <ccadical.h>
#include <stdlib.h>

enum { SATISFIABLE = 10, UNSATISFIABLE = 20 };

/* CaDiCaL is limited by conflicts. These formulas have about one conflict for every two
 * decisions. */
enum { DECISIONS_PER_CONFLICT = 2 };

/* CaDiCaL's C interface does not report decisions. They are estimated from how often it asks
 * whether to stop, which is about once in this many decisions. */
enum { DECISIONS_PER_POLL = 11 };

typedef struct {
    CCaDiCaL *solver;
    Deadline deadline;
    int64_t polls;
} Engine;

static int interrupted(void *engine) {
    ((Engine *)engine)->polls++;
    return deadline_passed(((const Engine *)engine)->deadline);
}

static void *create(const SatSetup *setup) {
    Engine *engine = memory_new(1, sizeof *engine);
    engine->solver = ccadical_init();
    ccadical_set_option(engine->solver, "quiet", 1);
    ccadical_set_option(engine->solver, "seed", (int)(setup->seed % 1000000000));
    ccadical_set_option(engine->solver, "phase", 0); /* cells are tried dead first */
    /* From version 3, it would otherwise refuse variables that were not declared in advance. */
    ccadical_set_option(engine->solver, "factor", 0);
    ccadical_set_terminate(engine->solver, engine, interrupted);
    return engine;
}

void *sat_cadical_create_stubborn(uint64_t seed, bool value) {
    Engine *engine = create(&(SatSetup){.seed = seed});
    const struct {
        const char *name;
        int value;
    } options[] = {
        {"forcephase", 1},
        {"phase", value},
        {"reverse", value}, /* the two kinds begin at opposite ends of the board */
        {"chrono", 0},
        /* These four only look for good phases, which "forcephase" would ignore. */
        {"stabilize", 0},
        {"rephase", 0},
        {"walk", 0},
        {"lucky", 0},
        /* A clause from another engine would bring an eliminated variable back. */
        {"elim", 0},
        /* No random choice is left, so the seed instead sets how often learned clauses are
         * dropped. */
        {"reduceint", 250 + (int)(seed % 100)},
    };
    for (size_t i = 0; i < sizeof options / sizeof *options; i++)
        ccadical_set_option(engine->solver, options[i].name, options[i].value);
    return engine;
}

static void *create_stubborn(const SatSetup *setup) {
    return sat_cadical_create_stubborn(setup->seed, false);
}

/* NOLINTNEXTLINE(readability-non-const-parameter): CaDiCaL's type for the callback */
static void append_clause(void *clauses, int *clause) {
    do
        literals_add(clauses, *clause);
    while (*clause++);
}

void sat_cadical_collect(void *engine, int longest, Literals *clauses) {
    ccadical_set_learn(((Engine *)engine)->solver, clauses, longest, append_clause);
}

static void destroy(void *engine) {
    ccadical_release(((Engine *)engine)->solver);
    free(engine);
}

static void add(void *engine, int literal) {
    ccadical_add(((Engine *)engine)->solver, literal);
}

static SatResult solve(void *engine, const Literals *assumptions, Effort effort) {
    CCaDiCaL *solver = ((Engine *)engine)->solver;
    for (size_t i = 0; i < assumptions->count; i++)
        ccadical_assume(solver, assumptions->items[i]);
    ((Engine *)engine)->deadline = effort.deadline;
    ccadical_limit(solver, "conflicts",
                   effort.decisions < 0 ? -1 : 1 + effort.decisions / DECISIONS_PER_CONFLICT);
    int result = ccadical_solve(solver);
    if (result == SATISFIABLE)
        return SAT_YES;
    return result == UNSATISFIABLE ? SAT_NO : SAT_UNKNOWN;
}

static bool is_true(void *engine, int variable) {
    return ccadical_val(((Engine *)engine)->solver, variable) > 0;
}

static bool blames(void *engine, int literal) {
    return ccadical_failed(((Engine *)engine)->solver, literal);
}

static int64_t decisions(void *engine) {
    return ((Engine *)engine)->polls * DECISIONS_PER_POLL;
}

/* There is no `prefer`, since CaDiCaL's C interface cannot set one variable's phase. */
const SatEngineSpec SAT_ENGINE_SPEC_CADICAL = {create,  destroy, add,      .solve = solve,
                                               is_true, blames,  decisions};
const SatEngineSpec SAT_ENGINE_SPEC_STUBBORN = {create_stubborn, destroy, add,      .solve = solve,
                                                is_true,         blames,  decisions};
