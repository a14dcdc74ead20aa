/* The terms that a puzzle is set under: the board's size, what lies past it, the rule, and any
 * symmetry or limit on the start. A plain value.
 *
 * Generations are numbered by how far back they lie: 0 is the target, 1 its parent. */
#ifndef RETROLIFE_LIFE_SPACE_H
#define RETROLIFE_LIFE_SPACE_H

#include "life/step.h"

typedef enum { EDGES_TORUS, EDGES_DEAD, EDGES_PLANE, EDGES_OPEN, EDGES_COUNT } Edges;

enum { DEFAULT_MARGIN = 3, MAX_MARGIN = 24 };

/* About the centre of the target's box; see life/symmetry.h. */
typedef enum {
    SYMMETRY_C1,
    SYMMETRY_C2,
    SYMMETRY_C4,
    SYMMETRY_D2_ROWS,
    SYMMETRY_D2_COLUMNS,
    SYMMETRY_D2_RISING,
    SYMMETRY_D2_FALLING,
    SYMMETRY_D4_PLUS,
    SYMMETRY_D4_CROSS,
    SYMMETRY_D8,
    SYMMETRY_COUNT
} Symmetry;

typedef struct {
    Edges edges;
    int height, width; /* of the target */
    int margin;        /* counts on the plane only */
    Rule rule;
    Symmetry symmetry;  /* of every generation before the target */
    int max_population; /* of the start; 0 for no limit */
} Space;

const char *edges_name(Edges edges);
bool edges_parse(const char *name, Edges *edges);

static inline Box space_target_box(Space space) {
    return (Box){0, 0, space.height, space.width};
}

static inline bool space_wraps(Space space) {
    return space.edges == EDGES_TORUS;
}

static inline Border space_border(Space space) {
    return space_wraps(space) ? BORDER_WRAPS : BORDER_DEAD;
}

/* The same rule on a board of this size, with these edges and no other terms. */
static inline Space space_resized(Space space, Edges edges, Box size) {
    return (Space){edges, size.height, size.width, .rule = space.rule};
}

/* How many live cells too many a start has. */
static inline int space_excess(const Space *space, const Board *start) {
    return space->max_population ? int_max(board_population(start) - space->max_population, 0) : 0;
}

bool space_equal(Space a, Space b);

/* The cells of a generation that may be alive. */
static inline Box space_room(Space space, int generation) {
    int beyond = 0;
    if (space.edges == EDGES_PLANE)
        beyond = space.margin;
    else if (space.edges == EDGES_OPEN)
        beyond = generation;
    return box_grow(space_target_box(space), beyond);
}

/* The box of a generation's Board. On the plane it is the room and a ring round it, where a birth
 * that escapes shows up as a wrong cell. */
static inline Box space_box(Space space, int generation) {
    return box_grow(space_room(space, generation), space.edges == EDGES_PLANE);
}

/* The cell's name on the board: only a torus changes it. */
static inline Cell space_wrap(Space space, Cell cell) {
    if (!space_wraps(space) || box_holds(space_target_box(space), cell))
        return cell;
    return (Cell){int_wrap(cell.row, space.height), int_wrap(cell.col, space.width)};
}

/* The 3x3 cells round `centre`, as life/rule.h numbers them. */
static inline unsigned space_window(Space space, const Board *board, Cell centre) {
    unsigned window = 0;
    for (int i = 0; i < WINDOW_CELLS; i++)
        window |=
            (unsigned)board_get(board, space_wrap(space, cell_offset(centre, i / 3 - 1, i % 3 - 1)))
            << i;
    return window;
}

/* `child` may be `parent`. */
static inline void space_step(Space space, const Board *parent, Board *child) {
    step_board(&space.rule, parent, space_border(space), child);
    if (space.edges == EDGES_OPEN)
        board_reframe(child, box_grow(child->box, -1), child);
}

/* How far a board's live cells reach past the target's box. It is negative if they keep clear of
 * the box's edges. */
int space_reach(Space space, const Board *board);

/* Marks an area, wrapped round a torus and cut off at other edges. */
void space_mark(Space space, Box area, Board *marks);

/* The cells of `generation` within `radius` of a live cell of `board`. `near` may be `board`. */
void space_near(Space space, int generation, const Board *board, int radius, Board *near);

#endif
