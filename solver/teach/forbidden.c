#include "solver/teach/forbidden.h"

#include "life/memory.h"

#include <stdlib.h>

enum { WHOLE_WINDOW = WINDOW_STATES - 1 };

/* By a picture's cells, and its live ones: whether every window that shows it gives the wrong
 * result. */
typedef struct {
    bool fails[WINDOW_STATES][WINDOW_STATES];
} Table;

/* The subsets of some cells, in order from all of them down. After the empty one comes -1. */
static int next_subset(int subset, unsigned cells) {
    return subset ? (subset - 1) & (int)cells : -1;
}

static bool is_smallest(const Table *table, unsigned cells, unsigned live) {
    for (unsigned cell = 1; cell < WINDOW_STATES; cell <<= 1)
        if (cells & cell && table->fails[cells & ~cell][live & ~cell])
            return false;
    return table->fails[cells][live];
}

void forbidden_pictures(const Rule *rule, bool comes_out_alive, ForbiddenPictures *pictures) {
    Table *table = memory_new(1, sizeof *table);
    for (unsigned cells = WINDOW_STATES; cells-- > 0;) {
        unsigned missing = ~cells & (cells + 1);
        for (int live = (int)cells; live >= 0; live = next_subset(live, cells))
            table->fails[cells][live] =
                cells == WHOLE_WINDOW ? rule_lives(rule, (unsigned)live) != comes_out_alive
                                      : table->fails[cells | missing][live] &&
                                            table->fails[cells | missing][(unsigned)live | missing];
    }
    pictures->count = 0;
    for (int size = 0; size <= WINDOW_CELLS; size++)
        for (unsigned cells = 0; cells < WINDOW_STATES; cells++) {
            if (__builtin_popcount(cells) != size)
                continue;
            for (int live = (int)cells; live >= 0; live = next_subset(live, cells))
                if (is_smallest(table, cells, (unsigned)live))
                    pictures->items[pictures->count++] =
                        (WindowPicture){(unsigned short)cells, (unsigned short)live};
        }
    free(table);
}
