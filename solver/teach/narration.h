/* What the teaching solver has just done, and why a cell has its value, in words about Life. */
#ifndef RETROLIFE_SOLVER_TEACH_NARRATION_H
#define RETROLIFE_SOLVER_TEACH_NARRATION_H

#include "solver/teach/parent_search.h"

typedef struct {
    char text[400];
} Narration;

/* Narrates the last step. After a decision, a propagation or the final success, it explains the
 * cell at `cursor` instead. */
Narration narrate(const ParentSearch *search, Cell cursor);

/* As lesson 6 writes a clause: "h or i is dead, or k is alive". Empty if it is too long for that.
 */
Narration narrate_clause(const ParentSearch *search, int clause);

/* A cell's letter, or else its row and column, as in "(2,0)". */
typedef struct {
    char text[32];
} CellName;
CellName narration_cell_name(const ParentSearch *search, Cell cell);

/* "target", or "-2". */
typedef struct {
    char text[16];
} GenerationName;
GenerationName generation_name(int generation);

#endif
