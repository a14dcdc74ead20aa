/* Live and dead cells with free ones round and among them: what an orphan is. It owns its boards.
 */
#ifndef RETROLIFE_LIFE_SHAPE_H
#define RETROLIFE_LIFE_SHAPE_H

#include "life/space.h"

enum { SHAPE_ORIENTATIONS = 8, SHAPE_MAX_MATCH_WIDTH = 64 };

typedef struct {
    Board fixed; /* the cells that matter; on a torus the box may reach past a seam */
    Board live;  /* those of them that are alive, in the same box */
} Shape;

void shape_free(Shape *shape);
#define LOCAL_SHAPE(name) LOCAL(Shape, name, shape_free)
void shape_copy(Shape *to, const Shape *from);

/* One of the eight turns and mirror images, with its top left at row 0, column 0. */
void shape_orient(Shape *turned, const Shape *shape, int orientation);
void shape_move(Shape *shape, Cell top_left);
/* Shrinks the box to the fixed cells. */
void shape_trim(Shape *shape);

/* Writes the fixed cells on to a board, or marks them on it. */
void shape_stamp(const Shape *shape, Space space, Board *board);
void shape_mark(const Shape *shape, Space space, Board *marks);

/* Calls `found` for every place and orientation in which the shape lies on the board: across the
 * seams of a torus, and on the plane reaching into the dead space round the board. */
typedef void ShapeFound(void *context, const Shape *placed);
void shape_find(const Shape *shape, Space space, const Board *board, ShapeFound *found,
                void *context);

#endif
