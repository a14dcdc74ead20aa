#include "solver/sat.h"

#include "config.h"
#include "life/memory.h"

#include <stdlib.h>
#ifdef HAVE_PICOSAT_PICOSAT_H
#include <picosat/picosat.h>
#else
#include <picosat.h>
#endif

struct Sat {
    PicoSAT *pico;
    Literals assumptions; /* held back until the solve, as they would invalidate the model */
    Deadline deadline;
    SatSink *emit;
    void *emit_context;
};

void literals_add(Literals *literals, int literal) {
    literals->items =
        memory_reserve(literals->items, &literals->capacity, literals->count + 1, sizeof literal);
    literals->items[literals->count++] = literal;
}

static int interrupted(void *sat) {
    return deadline_passed(((const Sat *)sat)->deadline);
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

Sat *sat_new(uint64_t seed) {
    Sat *sat = memory_new(1, sizeof *sat);
    sat->pico = picosat_minit(NULL, allocate, resize, release);
    picosat_set_seed(sat->pico, (unsigned)seed);
    picosat_set_interrupt(sat->pico, sat, interrupted);
    picosat_add(sat->pico, SAT_TRUE);
    picosat_add(sat->pico, 0);
    return sat;
}

void sat_free(Sat *sat) {
    picosat_reset(sat->pico);
    free(sat->assumptions.items);
    free(sat);
}

int sat_variable(Sat *sat) {
    return picosat_inc_max_var(sat->pico);
}

int sat_variable_count(const Sat *sat) {
    return picosat_variables(sat->pico);
}

static void add(Sat *sat, int literal) {
    if (sat->emit)
        sat->emit(sat->emit_context, literal);
    else
        picosat_add(sat->pico, literal);
}

void sat_clause(Sat *sat, const int *literals, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (literals[i] == SAT_TRUE)
            return;
    for (size_t i = 0; i < count; i++)
        if (literals[i] != SAT_FALSE)
            add(sat, literals[i]);
    add(sat, 0);
}

void sat_divert(Sat *sat, SatSink *emit, void *context) {
    sat->emit = emit;
    sat->emit_context = context;
    add(sat, SAT_TRUE);
    add(sat, 0);
}

void sat_prefer(Sat *sat, int literal) {
    if (abs(literal) != SAT_TRUE)
        picosat_set_default_phase_lit(sat->pico, abs(literal), literal > 0 ? 1 : -1);
}

void sat_assume(Sat *sat, int literal) {
    if (literal != SAT_TRUE)
        literals_add(&sat->assumptions, literal);
}

SatResult sat_solve(Sat *sat, Effort effort) {
    int assumed = (int)sat->assumptions.count;
    sat->assumptions.count = 0;
    if (deadline_passed(effort.deadline))
        return SAT_UNKNOWN;
    for (int i = 0; i < assumed; i++)
        picosat_assume(sat->pico, sat->assumptions.items[i]);
    sat->deadline = effort.deadline;
    /* PicoSAT counts assumptions as decisions. */
    int result = picosat_sat(sat->pico, effort.decisions < 0 ? -1 : effort.decisions + 2 * assumed);
    if (result == PICOSAT_SATISFIABLE)
        return SAT_YES;
    return result == PICOSAT_UNSATISFIABLE ? SAT_NO : SAT_UNKNOWN;
}

bool sat_holds(const Sat *sat, int literal) {
    /* A variable that no clause mentions may be left unassigned; it then counts as false. */
    return (picosat_deref(sat->pico, abs(literal)) > 0) == (literal > 0);
}

bool sat_blames(const Sat *sat, int literal) {
    return literal != SAT_TRUE && picosat_failed_assumption(sat->pico, literal);
}
