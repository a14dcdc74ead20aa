#include "solver/sat/sat.h"

#include "life/memory.h"

#include <stdlib.h>

#define SAT_ENGINE_ROW(NAME) &SAT_ENGINE_SPEC_##NAME,
static const SatEngineSpec *const SPECS[] = {SAT_ENGINES(SAT_ENGINE_ROW)};

struct Sat {
    const SatEngineSpec *spec;
    void *engine;
    int variables;
    Literals assumptions; /* held back until the solve, as they would invalidate the model */
};

void literals_add(Literals *literals, int literal) {
    literals->items =
        memory_reserve(literals->items, &literals->capacity, literals->count + 1, sizeof literal);
    literals->items[literals->count++] = literal;
}

Sat *sat_new(SatSetup setup) {
    Sat *sat = memory_new(1, sizeof *sat);
    sat->spec = SPECS[setup.engine];
    sat->engine = sat->spec->create(&setup);
    sat->spec->add(sat->engine, sat_variable(sat));
    sat->spec->add(sat->engine, 0);
    return sat;
}

void sat_free(Sat *sat) {
    sat->spec->destroy(sat->engine);
    free(sat->assumptions.items);
    free(sat);
}

int sat_variable(Sat *sat) {
    if (sat->spec->add_variable)
        sat->spec->add_variable(sat->engine);
    return ++sat->variables;
}

int sat_variable_count(const Sat *sat) {
    return sat->variables;
}

void sat_clause(Sat *sat, const int *literals, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (literals[i] == SAT_TRUE)
            return;
    for (size_t i = 0; i < count; i++)
        if (literals[i] != SAT_FALSE)
            sat->spec->add(sat->engine, literals[i]);
    sat->spec->add(sat->engine, 0);
}

void sat_prefer(Sat *sat, int literal) {
    if (sat->spec->prefer && abs(literal) != SAT_TRUE)
        sat->spec->prefer(sat->engine, literal);
}

void sat_assume(Sat *sat, int literal) {
    if (literal != SAT_TRUE)
        literals_add(&sat->assumptions, literal);
}

SatResult sat_solve(Sat *sat, Effort effort) {
    SatResult result = SAT_UNKNOWN;
    int64_t affordable = deadline_work_left(effort.deadline) / meter_work_of(COUNT_DECISIONS) + 1;
    if (affordable < (effort.decisions == SAT_NO_LIMIT ? INT32_MAX / 2 : effort.decisions))
        effort.decisions = (int)affordable;
    if (!deadline_passed(effort.deadline)) {
        int64_t before = sat_decisions(sat);
        result = sat->spec->solve(sat->engine, &sat->assumptions, effort);
        int64_t made = 1 + sat_decisions(sat) - before;
        bool gave_up = result == SAT_UNKNOWN && !deadline_passed(effort.deadline);
        meter_add(effort.deadline.meter, COUNT_DECISIONS,
                  gave_up && made < effort.decisions ? effort.decisions : made);
    }
    sat->assumptions.count = 0;
    return result;
}

bool sat_holds(const Sat *sat, int literal) {
    return sat->spec->is_true(sat->engine, abs(literal)) == (literal > 0);
}

bool sat_blames(const Sat *sat, int literal) {
    return literal != SAT_TRUE && sat->spec->blames(sat->engine, literal);
}

int64_t sat_decisions(const Sat *sat) {
    return sat->spec->decisions(sat->engine);
}
