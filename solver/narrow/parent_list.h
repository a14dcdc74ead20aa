/* The parents of one small board, one after another. It belongs to one thread at a time. */
#ifndef RETROLIFE_SOLVER_NARROW_PARENT_LIST_H
#define RETROLIFE_SOLVER_NARROW_PARENT_LIST_H

#include "solver/narrow/small_board.h"
#include "solver/sat/sat.h"

typedef struct ParentList ParentList;

/* For a problem of one generation. Borrows only the tables. */
ParentList *parent_list_new(LineTables *tables, const NarrowProblem *problem);
void parent_list_free(ParentList *list);

/* Gives the same parent each time, until that parent is blocked. SAT_NO proves that every parent is
 * blocked. */
SatResult parent_list_next(ParentList *list, Deadline deadline, Board *parent);
/* Blocking the parent last given costs nothing. Blocking any other slows the list a little. */
void parent_list_block(ParentList *list, const Board *parent);

#endif
