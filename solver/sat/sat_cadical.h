/* What solver/sat/sat_duet.c needs of CaDiCaL, beyond SAT_ENGINE_SPEC_CADICAL. */
#ifndef RETROLIFE_SOLVER_SAT_SAT_CADICAL_H
#define RETROLIFE_SOLVER_SAT_SAT_CADICAL_H

#include "solver/sat/sat_engine.h"

/* An engine that always tries `value` first, and does not remember a variable's last value. It
 * needs fewer conflicts than the usual engine if the formula has few models or none, and more if
 * the formula has many. SAT_ENGINE_STUBBORN is this engine with `value` false. */
void *sat_cadical_create_stubborn(uint64_t seed, bool value);

/* From now on, each learned clause of up to `longest` literals is appended to `clauses`, with a 0
 * after it. */
void sat_cadical_collect(void *engine, int longest, Literals *clauses);

#endif
