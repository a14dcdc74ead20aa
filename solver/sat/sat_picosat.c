/* PicoSAT as an engine, with its pitfalls covered. */
#include "solver/sat/sat_engine.h"

#include "config.h"
#include "life/memory.h"

#include <stdlib.h>
#include <string.h>

#ifdef HAVE_PICOSAT_PICOSAT_H
#include <picosat/picosat.h>
#else
#include <picosat.h>
#endif

enum { SMALL_WORDS = 16, SLAB_WORDS = 7500 };

typedef struct Slab {
    struct Slab *older;
    size_t used;
    void *words[SLAB_WORDS];
} Slab;

typedef struct {
    PicoSAT *pico;
    Deadline deadline;
    Slab *slab;                /* from which small blocks are cut; or NULL */
    void *unused[SMALL_WORDS]; /* lists of the blocks that PicoSAT has freed, by size in words */
} Engine;

static size_t words_in(size_t size) {
    return (size + sizeof(void *) - 1) / sizeof(void *);
}

static void *cut_block(Engine *engine, size_t words) {
    if (!engine->slab || engine->slab->used + words > SLAB_WORDS) {
        Slab *slab = memory_checked(malloc(sizeof *slab));
        slab->older = engine->slab;
        slab->used = 0;
        engine->slab = slab;
    }
    engine->slab->used += words;
    return &engine->slab->words[engine->slab->used - words];
}

static PicoSAT *pico_of(void *engine) {
    return ((Engine *)engine)->pico;
}

static int interrupted(void *engine) {
    return deadline_passed(((const Engine *)engine)->deadline);
}

/* PicoSAT gets this allocator for two reasons. Its own aborts when memory runs out. It also takes a
 * block for each clause, and freeing a large formula's blocks one by one would overrun a
 * deadline. */
static void *allocate(void *context, size_t size) {
    Engine *engine = context;
    size_t words = words_in(size);
    if (words >= SMALL_WORDS)
        return memory_checked(malloc(size));
    void **block = engine->unused[words];
    if (!block)
        return cut_block(engine, words);
    engine->unused[words] = *block;
    return block;
}

static void release(void *context, void *block, size_t size) {
    Engine *engine = context;
    size_t words = words_in(size);
    if (words >= SMALL_WORDS) {
        free(block);
    } else if (block) {
        *(void **)block = engine->unused[words];
        engine->unused[words] = block;
    }
}

static void *resize(void *engine, void *block, size_t old_size, size_t size) {
    if (words_in(old_size) >= SMALL_WORDS && words_in(size) >= SMALL_WORDS)
        return memory_checked(realloc(block, size));
    void *moved = size > 0 ? allocate(engine, size) : NULL;
    if (moved && block)
        memcpy(moved, block, old_size < size ? old_size : size);
    release(engine, block, old_size);
    return moved;
}

static void *create(const SatSetup *setup) {
    Engine *engine = memory_new(1, sizeof *engine);
    engine->pico = picosat_minit(engine, allocate, resize, release);
    picosat_set_seed(engine->pico, (unsigned)setup->seed);
    picosat_set_interrupt(engine->pico, engine, interrupted);
    /* PicoSAT's probing for failed literals never looks at the clock, and speeds up no proof
     * here. */
    picosat_set_plain(engine->pico, 1);
    return engine;
}

static void destroy(void *engine) {
    picosat_reset(pico_of(engine));
    for (Slab *slab = ((Engine *)engine)->slab; slab;) {
        Slab *older = slab->older;
        free(slab);
        slab = older;
    }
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

const SatEngineSpec SAT_ENGINE_SPEC_PICOSAT = {create, destroy,   add,          solve, is_true,
                                               blames, decisions, add_variable, prefer};
