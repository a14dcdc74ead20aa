/* The best that can be offered when no exact chain is found: few wrong cells, and no broken pin. */
#ifndef RETROLIFE_SOLVER_CLOSEST_H
#define RETROLIFE_SOLVER_CLOSEST_H

#include "solver/inquiry.h"

/* Offers starts that cost nothing to find: an empty board, the target and the hint's. */
void closest_obvious(Inquiry *inquiry);

/* Makes a start of the inquiry's unfinished `work`, anneals it on its forward error, and offers it.
 */
void closest_from_work(Inquiry *inquiry);

#endif
