/* Islands: groups of cells too far from each other to touch in one step. */
#ifndef RETROLIFE_SOLVER_BATCH_ISLAND_H
#define RETROLIFE_SOLVER_BATCH_ISLAND_H

#include "life/space.h"

/* Moves one island out of `rest`. False if `rest` is empty. */
bool island_take(Space space, Board *rest, Board *island);

#endif
