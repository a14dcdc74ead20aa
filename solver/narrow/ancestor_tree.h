/* The complete search of a small board's ancestors, depth first and to any delta. It belongs to one
 * thread at a time. */
#ifndef RETROLIFE_SOLVER_NARROW_ANCESTOR_TREE_H
#define RETROLIFE_SOLVER_NARROW_ANCESTOR_TREE_H

#include "solver/narrow/small_board.h"
#include "solver/sat/sat.h"

typedef struct AncestorTree AncestorTree;

/* The problem's space must fit: see small_space_fits. Nothing is borrowed. */
AncestorTree *ancestor_tree_new(const NarrowProblem *problem);
void ancestor_tree_free(AncestorTree *tree);

/* Carries on for about `work` units of work. SAT_NO says that the whole tree has been searched. If
 * `start` is given, the search stops with SAT_YES at a board of the oldest generation. If `start`
 * is NULL, such boards are only counted. */
SatResult ancestor_tree_advance(AncestorTree *tree, int64_t work, Deadline deadline, Board *start);

/* The boards of the oldest generation that have been counted so far. */
Count ancestor_tree_starts(const AncestorTree *tree);
/* The oldest generation that some chain has reached so far. */
int ancestor_tree_reached(const AncestorTree *tree);

#endif
