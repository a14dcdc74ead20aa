/* A question in DIMACS CNF, for any SAT solver, and that solver's answer read back.
 *
 * Variable 1 is true. The start's cells follow from 2, row by row, then each newer generation's. */
#ifndef RETROLIFE_SOLVER_EXCHANGE_DIMACS_H
#define RETROLIFE_SOLVER_EXCHANGE_DIMACS_H

#include "io/text.h"
#include "life/puzzle.h"

/* False if a limit on the population would take too many clauses. */
bool dimacs_fits(const Puzzle *puzzle);

/* The size of the file. For a large file it is right to within about a fifth. */
double dimacs_estimate_bytes(const Puzzle *puzzle);

/* Whether the text looks like a solver's output: the competition's form, or MiniSat's. */
bool dimacs_recognise_answer(const char *text);
bool dimacs_read_answer(Text *text, const Puzzle *puzzle, Board *start);

#endif
