/* An engine that solves nothing, and passes each clause on: for DIMACS files and the inspector. */
#include "solver/sat/sat_engine.h"

#include "life/memory.h"

#include <stdlib.h>

static void *create(const SatSetup *setup) {
    return memory_clone(setup, sizeof *setup);
}

static void add(void *engine, int literal) {
    const SatSetup *setup = engine;
    setup->emit(setup->context, literal);
}

const SatEngineSpec SAT_ENGINE_SPEC_LISTING = {create, free, .add = add};
