/* The one place that knows what lies past a board: the four kinds of edges.
 *
 * Generations are numbered by how far back they lie: 0 is the target, 1 its parent. */
#ifndef RETROLIFE_LIFE_SPACE_H
#define RETROLIFE_LIFE_SPACE_H

#include "life/board.h"

typedef enum { EDGES_TORUS, EDGES_DEAD, EDGES_PLANE, EDGES_OPEN, EDGES_COUNT } Edges;

enum { DEFAULT_MARGIN = 3, MAX_MARGIN = 24 };

typedef struct {
    Edges edges;
    int height, width; /* of the target */
    int margin;        /* counts on the plane only */
} Space;

const char *edges_name(Edges edges);
bool edges_parse(const char *name, Edges *edges);

static inline Box space_target_box(Space space) {
    return (Box){0, 0, space.height, space.width};
}

static inline bool space_wraps(Space space) {
    return space.edges == EDGES_TORUS;
}

bool space_equal(Space a, Space b);

/* The cells of a generation that may be alive. */
Box space_room(Space space, int generation);

/* The box of a generation's Board. On the plane it is the room and a ring round it, where a birth
 * that escapes shows up as a wrong cell. */
Box space_box(Space space, int generation);

/* The cell's name on the board: only a torus changes it. */
static inline Cell space_wrap(Space space, Cell cell) {
    if (!space_wraps(space) || box_holds(space_target_box(space), cell))
        return cell;
    return (Cell){int_wrap(cell.row, space.height), int_wrap(cell.col, space.width)};
}

/* `child` may be `parent`. */
void space_step(Space space, const Board *parent, Board *child);

/* Marks an area, wrapped round a torus and cut off at other edges. */
void space_mark(Space space, Box area, Board *marks);

/* The cells of `generation` within `radius` of a live cell of `board`. `near` may be `board`. */
void space_near(Space space, int generation, const Board *board, int radius, Board *near);

#endif
