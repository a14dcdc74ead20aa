/* The inner loop of belief propagation, built once for each instruction set and chosen at run time.
 *
 * Every build does the same IEEE operations in the same order, so a seed gives the same chain on
 * all of them. A window's nine cells are numbered row by row:
 *
 *     a b c      A vector's eight lanes are the states of the middle row, d + 2e + 4f.
 *     d e f      Weights are 64 vectors, [top row][bottom row].
 *     g h i
 *
 * A message covers the six cells that two windows share. From above or below it is 8 vectors, one
 * for each state of the outer row. From the left or right it is 16 groups of four lanes: the group
 * is the top pair + 4 * the bottom pair, and the lane is the middle pair. */
#ifndef RETROLIFE_SOLVER_BELIEF_KERNEL_H
#define RETROLIFE_SOLVER_BELIEF_KERNEL_H

#include <stdbool.h>
#include <stddef.h>

#include "life/rule.h"

typedef enum { SIDE_UP, SIDE_DOWN, SIDE_LEFT, SIDE_RIGHT, SIDE_COUNT } Side;

enum { MESSAGE_STATES = 64 };

/* Messages sum to this, and none falls below the floor. The large scale keeps every product clear
 * of denormal numbers, which are slow, without touching the processor's modes. */
#define MESSAGE_SUM 1e6F
#define MESSAGE_FLOOR 1e-7F

/* Where a window state, with cell a in bit 0 and cell i in bit 8, has its weight. */
static inline int kernel_weight_index(int state) {
    return (state & 7) << 6 | (state >> 6) << 3 | (state >> 3 & 7);
}

/* The window cells that state `index` of a message stands for. */
static inline int kernel_message_cells(Side side, int index) {
    if (side == SIDE_UP || side == SIDE_DOWN)
        return (index & 7) << 3 | (index >> 3) << (side == SIDE_UP ? 0 : 6);
    return ((index >> 2 & 3) | (index & 3) << 3 | (index >> 4) << 6) << (side == SIDE_RIGHT);
}

typedef struct {
    float from[SIDE_COUNT][MESSAGE_STATES];
} Inbox;

typedef struct {
    const float *weights; /* WINDOW_STATES of them, none above 1 */
    const Inbox *inbox;
    float *outbox[SIDE_COUNT]; /* what the neighbour on each side has heard from this window */
} Window;

/* Sends the window's four messages, with its centre weighted `if_dead` and `if_live` (neither above
 * 1). Returns the odds that the centre is alive. */
typedef float KernelUpdate(const Window *window, float if_dead, float if_live);

typedef struct {
    const char *name;
    KernelUpdate *update;
} Kernel;

enum { KERNEL_MOST = 3 };

/* Lists the kernels that this processor can run, the fastest first. Returns how many. */
int kernel_available(Kernel kernels[KERNEL_MOST]);
Kernel kernel_fastest(void);
/* False unless this processor can run a kernel of that name. */
bool kernel_parse(const char *name, Kernel *kernel);

KernelUpdate kernel_update_portable, kernel_update_avx2, kernel_update_avx512;

#endif
