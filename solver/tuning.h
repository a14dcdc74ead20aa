/* The solver's default options, for callers that have no policy. */
#ifndef RETROLIFE_SOLVER_TUNING_H
#define RETROLIFE_SOLVER_TUNING_H

#include "solver/policy.h"

#define TUNING POLICY_DEFAULTS

#endif
