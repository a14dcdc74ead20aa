/* Some cells of a chain as SAT variables, tied together by the rule.
 *
 * A cell becomes a variable when it is first mentioned, unless it was fixed before. Under a
 * symmetry, the cells of an orbit share one variable, in every generation but the target. A formula
 * that fixes nothing but the target and links only some cells asks less than the puzzle does, so
 * its refutation is a proof. A formula belongs to one thread at a time. */
#ifndef RETROLIFE_SOLVER_SAT_FORMULA_H
#define RETROLIFE_SOLVER_SAT_FORMULA_H

#include "life/memory.h"
#include "pins/pin_map.h"
#include "solver/sat/encoding.h"
#include "solver/sat/sat.h"

typedef struct Formula Formula;

/* An empty formula. solver/sat/formula_builder.h makes the formula for a question. */
Formula *formula_new(Space space, SatSetup setup);
void formula_free(Formula *formula);
OWNABLE(Formula, formula_free)
Sat *formula_sat(const Formula *formula);

/* Makes a generation's cells constants, apart from those in `except` (which may be NULL). */
void formula_fix(Formula *formula, int generation, const Board *values, const Board *except);

/* The literal that says the cell has this state. */
int formula_literal(Formula *formula, int generation, Cell cell, bool live);
/* Whether the cell has been given a variable. */
bool formula_has(const Formula *formula, int generation, Cell cell);

/* The count of live cells in `first` and the next cell across or down. It is zeroed if no clause
 * uses that domino. */
PairCount formula_domino(Formula *formula, int generation, Cell first, bool down);

/* Demands that `generation` produce these cells of generation - 1 (NULL: all of them). False if the
 * deadline passes first: the formula is then incomplete, and good only for freeing. */
bool formula_link(Formula *formula, int generation, const Board *cells, Deadline deadline);

/* These three apply only to the cells that have variables. `cells` may be NULL for all such
 * cells. */
void formula_prefer(Formula *formula, int generation, const Board *values);
void formula_assume(Formula *formula, int generation, const Board *values, const Board *cells);
void formula_assume_pins(Formula *formula, const PinMap *pins, int newest, int oldest);

/* Forbids these values of `cells` (NULL: of the whole generation) while `guard` is true. */
void formula_block(Formula *formula, int generation, const Board *values, const Board *cells,
                   int guard);

/* Copies the model on to the cells that have variables. */
void formula_read(const Formula *formula, int generation, Board *board);
/* The cells of a generation whose assumed value the refutation used. Returns how many. */
int formula_blamed(Formula *formula, int generation, const Board *values, const Board *cells,
                   Board *blamed);

#endif
