/* The inner loop of belief propagation, in a version for each instruction set, chosen at run time.
 *
 * It works on logarithms in whole numbers, so a seed gives the same chain on every processor. A
 * window's nine cells are named row by row:
 *
 *     a b c      A vector's sixteen lanes are the states of d, f, b and h, on axes 0 to 3.
 *     d e f      Weights are 32 vectors, by the states of e, a, i, c and g.
 *     g h i
 *
 * A message covers the six cells that two windows share: four vectors, by the states of its two
 * corners. The cell between those and its two flanks (from above: b, and d and f) keep their axes,
 * and the centre has the one that is left. */
#ifndef RETROLIFE_SOLVER_BELIEF_KERNEL_H
#define RETROLIFE_SOLVER_BELIEF_KERNEL_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "life/rule.h"

typedef enum { SIDE_UP, SIDE_DOWN, SIDE_LEFT, SIDE_RIGHT, SIDE_COUNT } Side;

/* A logarithm to base 2, times LOG_ONE. */
typedef int16_t LogWeight;

/* Messages, weights and the size of a lean run from 0 to these tops. A belief is the sum of four
 * messages, a weight and a lean, and 11 more from summing its states: that must fit a LogWeight. */
enum {
    LOG_ONE = 128,
    MESSAGE_TOP = 24 * LOG_ONE,
    WEIGHT_TOP = 64 * LOG_ONE,
    LEAN_TOP = 48 * LOG_ONE,
    MESSAGE_STATES = 64,
};

/* Two equal terms make a sum whose logarithm is larger by 1. The kernels use 39/32 instead, since
 * with 1 their estimate for unequal terms would be too small. */
enum { EQUAL_TERMS_GAIN = LOG_ONE * 39 / 32 };

static inline int kernel_centre_axis(Side side) {
    return 3 - (int)side;
}

/* The axis of a side's first flank. The second flank has the next axis. */
static inline int kernel_flank_axis(Side side) {
    return side < SIDE_LEFT ? 0 : 2;
}

/* Where a window state, with cell a in bit 0 and cell i in bit 8, has its weight. */
int kernel_weight_index(int state);
/* The window cells that state `index` of a message stands for. */
int kernel_message_cells(Side side, int index);

typedef struct {
    LogWeight from[SIDE_COUNT][MESSAGE_STATES];
} Inbox;

typedef struct {
    const LogWeight *weights; /* WINDOW_STATES of them */
    const Inbox *inbox;
    LogWeight *outbox[SIDE_COUNT]; /* what the neighbour on each side has heard from this window */
} Window;

/* Of a sweep: forward is row by row from the top left. */
typedef enum { DIRECTION_FORWARD, DIRECTION_BACK } Direction;

/* Sends the window's messages to the two neighbours that the sweep reaches next, with `lean` added
 * to the log odds that its centre is alive. Returns those log odds. */
typedef int KernelUpdate(const Window *window, Direction direction, int lean);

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
