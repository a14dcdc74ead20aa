/* Answers a question: the solver's front door. */
#ifndef RETROLIFE_SOLVER_SEARCH_H
#define RETROLIFE_SOLVER_SEARCH_H

#include "solver/question.h"
#include "solver/solver.h"

void search_run(Solver *solver, const Question *question, Answer *answer);

#endif
