/* How a set of cells lies on a square torus. Sets that differ only by a shift, a turn or a mirror
 * image come out alike in their standard pose. A Pose is a plain value. */
#ifndef RETROLIFE_SOLVER_BATCH_POSE_H
#define RETROLIFE_SOLVER_BATCH_POSE_H

#include "life/board.h"

typedef struct {
    int orientation; /* as in life/shape.h */
    Cell anchor;     /* the cell that goes to the middle of the board */
    uint64_t key;    /* a hash of the cells in the standard pose */
} Pose;

Pose pose_find(const Board *cells);

/* The first function moves any board by the shift and turn of `pose`, and the second moves it back.
 * `to` may be `from`. */
void pose_to_standard(Pose pose, const Board *from, Board *to);
void pose_from_standard(Pose pose, const Board *from, Board *to);

#endif
