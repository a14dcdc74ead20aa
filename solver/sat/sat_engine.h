/* What a SAT engine must do. Only solver/sat/sat.c calls these. */
#ifndef RETROLIFE_SOLVER_SAT_SAT_ENGINE_H
#define RETROLIFE_SOLVER_SAT_SAT_ENGINE_H

#include "solver/sat/sat.h"

/* No literal that an engine is given is SAT_TRUE or SAT_FALSE, apart from the clause that makes
 * variable 1 true, and SAT_FALSE as an assumption. */
typedef struct {
    void *(*create)(const SatSetup *setup);
    void (*destroy)(void *engine);
    /* Variables are numbered from 1, in order. */
    void (*add_variable)(void *engine);
    /* A literal of a clause, or 0 to end it. */
    void (*add)(void *engine, int literal);

    /* These are NULL in an engine that does not solve. */
    void (*prefer)(void *engine, int literal);
    SatResult (*solve)(void *engine, const Literals *assumptions, Effort effort);
    bool (*is_true)(void *engine, int variable);
    bool (*blames)(void *engine, int literal);
} SatEngineSpec;

#define DECLARE_SAT_ENGINE(NAME) extern const SatEngineSpec SAT_ENGINE_SPEC_##NAME;
SAT_ENGINES(DECLARE_SAT_ENGINE)

#endif
