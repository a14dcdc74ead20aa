/* Some cells of each generation: those that are pinned, to blame, toggled or part of an orphan. It
 * owns its boards, as life/board.h says. */
#ifndef RETROLIFE_LIFE_MARKS_H
#define RETROLIFE_LIFE_MARKS_H

#include "life/space.h"

typedef struct {
    int depth;               /* no older cell is marked; it may be lowered freely */
    Board at[MAX_DELTA + 1]; /* by generations back */
} Marks;

void marks_free(Marks *marks);
#define LOCAL_MARKS(name) LOCAL(Marks, name, marks_free)

/* No marks, with room for generations 0 to `depth`. */
void marks_init(Marks *marks, Space space, int depth);
/* Adds room, if need be, to reach `depth`. */
void marks_deepen(Marks *marks, Space space, int depth);
void marks_copy(Marks *to, const Marks *from);

static inline bool marks_get(const Marks *marks, int generation, Cell cell) {
    return generation <= marks->depth && board_get(&marks->at[generation], cell);
}

/* The marked cells of generations `newest` to the oldest. */
int marks_count(const Marks *marks, int newest);

#endif
