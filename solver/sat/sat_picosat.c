/* PicoSAT as an engine, with its pitfalls covered. */
#include "solver/sat/sat_engine.h"

#include "config.h"
#include "life/memory.h"

#include <stdlib.h>

#ifdef HAVE_PICOSAT_PICOSAT_H
#include <picosat/picosat.h>
#else
#include <picosat.h>
#endif

typedef struct {
    PicoSAT *pico;
    Deadline deadline;
} Engine;

static PicoSAT *pico_of(void *engine) {
    return ((Engine *)engine)->pico;
}

static int interrupted(void *engine) {
    return deadline_passed(((const Engine *)engine)->deadline);
}

/* PicoSAT's own allocation aborts when memory runs out. */
static void *allocate(void *unused, size_t size) {
    (void)unused;
    return memory_checked(malloc(size));
}

static void *resize(void *unused, void *block, size_t old_size, size_t size) {
    (void)unused, (void)old_size;
    if (size > 0)
        return memory_checked(realloc(block, size));
    free(block);
    return NULL;
}

static void release(void *unused, void *block, size_t size) {
    (void)unused, (void)size;
    free(block);
}

static void *create(const SatSetup *setup) {
    Engine *engine = memory_new(1, sizeof *engine);
    engine->pico = picosat_minit(NULL, allocate, resize, release);
    picosat_set_seed(engine->pico, (unsigned)setup->seed);
    picosat_set_interrupt(engine->pico, engine, interrupted);
    return engine;
}

static void destroy(void *engine) {
    picosat_reset(pico_of(engine));
    free(engine);
}

static void add_variable(void *engine) {
    picosat_inc_max_var(pico_of(engine));
}

static void add(void *engine, int literal) {
    picosat_add(pico_of(engine), literal);
}

/* This replaces PicoSAT's phase saving for the variable from then on. */
static void prefer(void *engine, int literal) {
    picosat_set_default_phase_lit(pico_of(engine), abs(literal), literal > 0 ? 1 : -1);
}

static SatResult solve(void *engine, const Literals *assumptions, Effort effort) {
    for (size_t i = 0; i < assumptions->count; i++)
        picosat_assume(pico_of(engine), assumptions->items[i]);
    ((Engine *)engine)->deadline = effort.deadline;
    /* PicoSAT counts assumptions as decisions. */
    int result =
        picosat_sat(pico_of(engine),
                    effort.decisions < 0 ? -1 : effort.decisions + 2 * (int)assumptions->count);
    if (result == PICOSAT_SATISFIABLE)
        return SAT_YES;
    return result == PICOSAT_UNSATISFIABLE ? SAT_NO : SAT_UNKNOWN;
}

/* A variable that no clause mentions may be left unassigned; it then counts as false. */
static bool is_true(void *engine, int variable) {
    return picosat_deref(pico_of(engine), variable) > 0;
}

static bool blames(void *engine, int literal) {
    return picosat_failed_assumption(pico_of(engine), literal);
}

static int64_t decisions(void *engine) {
    return (int64_t)picosat_decisions(pico_of(engine));
}

const SatEngineSpec SAT_ENGINE_SPEC_PICOSAT = {create, destroy, add_variable, add,      prefer,
                                               solve,  is_true, blames,       decisions};
