/* Compiled for AVX2 and for any processor, with KERNEL_UPDATE naming the function. */
#include "solver/belief/lanes.h"

#ifndef KERNEL_UPDATE
#define KERNEL_UPDATE kernel_update_portable
#endif

/* The logarithm of a sum, within a quarter of a bit. The larger term alone is quicker, and solves
 * far fewer boards. */
LANES_INLINE Lanes log_sum(Lanes a, Lanes b) {
    return lanes_max(lanes_max(a, b), lanes_add(lanes_mean(a, b), lanes_all(EQUAL_TERMS_GAIN)));
}

/* Sums each of a and b over `axis`. In the result, a's sums lie where that axis is 0, and b's where
 * it is 1. */
LANES_INLINE Lanes fold(Lanes a, Lanes b, int axis) {
    return log_sum(lanes_pair(a, b, axis, 0), lanes_pair(a, b, axis, 1));
}

LANES_INLINE Lanes heard_from(const Window *window, Side side, size_t corners) {
    return lanes_load(&window->inbox->from[side][LANE_COUNT * corners]);
}

LANES_INLINE Lanes heard_if(const Window *window, Side side, size_t corners, int centre) {
    return lanes_repeat(heard_from(window, side, corners), kernel_centre_axis(side), centre);
}

/* A window's belief with its centre in one state, summed on to the corners of the two sides that a
 * sweep is heading for. */
typedef struct {
    Lanes row[4];    /* the lower side in a forward sweep, else the upper */
    Lanes column[4]; /* the right side, else the left */
} SideSums;

LANES_INLINE SideSums sum_sides(const Window *window, Direction direction, int centre, int lean) {
    Lanes leaning = lanes_all((LogWeight)(lean > 0 ? lean : 0));
    Lanes by_corner[2][2][2]; /* [c][g], and i in a forward sweep, else a */
    UNROLLED for (size_t k = 0; k < 4; k++) {
        size_t c = k & 1;
        size_t g = k >> 1;
        Lanes upper[2]; /* by a */
        Lanes lower[2]; /* by i */
        UNROLLED for (size_t x = 0; x < 2; x++) {
            upper[x] = lanes_add(lanes_add(heard_if(window, SIDE_UP, x + 2 * c, centre), leaning),
                                 heard_if(window, SIDE_LEFT, x + 2 * g, centre));
            lower[x] = lanes_add(heard_if(window, SIDE_RIGHT, c + 2 * x, centre),
                                 heard_if(window, SIDE_DOWN, g + 2 * x, centre));
        }
        const LogWeight *weights = &window->weights[LANE_COUNT * (8 * k + (size_t)centre)];
        bool forward = direction == DIRECTION_FORWARD;
        UNROLLED for (size_t kept = 0; kept < 2; kept++) {
            Lanes terms[2];
            UNROLLED for (size_t x = 0; x < 2; x++) terms[x] = lanes_add(
                (forward ? upper : lower)[x],
                lanes_load(&weights[LANE_COUNT * 2 * (forward ? x + 2 * kept : kept + 2 * x)]));
            by_corner[c][g][kept] =
                lanes_add(log_sum(terms[0], terms[1]), (forward ? lower : upper)[kept]);
        }
    }
    SideSums sums;
    UNROLLED for (size_t k = 0; k < 4; k++) {
        size_t x = k & 1;
        size_t kept = k >> 1;
        Lanes over_c = log_sum(by_corner[0][x][kept], by_corner[1][x][kept]);
        Lanes over_g = log_sum(by_corner[x][0][kept], by_corner[x][1][kept]);
        size_t corners = direction == DIRECTION_FORWARD ? k : kept + 2 * x;
        sums.row[corners] = direction == DIRECTION_FORWARD ? over_c : over_g;
        sums.column[corners] = direction == DIRECTION_FORWARD ? over_g : over_c;
    }
    return sums;
}

/* Sends one message, and returns the belief of the side's first 2x2 block. */
LANES_INLINE Lanes send(const Window *window, Side side, const Lanes dead[4], const Lanes live[4]) {
    int first = kernel_flank_axis(side);
    int second = first + 1;
    Lanes belief[4];
    UNROLLED for (size_t k = 0; k < 4; k++) belief[k] =
        fold(dead[k], live[k], kernel_centre_axis(side));
    Lanes first_block = fold(log_sum(belief[0], belief[2]), log_sum(belief[1], belief[3]), second);
    Lanes second_block = fold(log_sum(belief[0], belief[1]), log_sum(belief[2], belief[3]), first);

    /* Four windows share each block, so each takes a quarter of it out of what it says. */
    Lanes message[4];
    UNROLLED for (size_t k = 0; k < 4; k++) {
        message[k] = lanes_subtract(belief[k], heard_from(window, side, k));
        message[k] =
            lanes_subtract_quarter(message[k], lanes_repeat(first_block, second, k % 2 == 1));
        message[k] = lanes_subtract_quarter(message[k], lanes_repeat(second_block, first, k >= 2));
    }
    Lanes largest = lanes_largest(
        lanes_max(lanes_max(message[0], message[1]), lanes_max(message[2], message[3])));
    Lanes floor = lanes_subtract(largest, lanes_all(MESSAGE_TOP));

    /* This window's corners are the neighbour's flanks, and the other way round. */
    Lanes turned[4];
    UNROLLED for (size_t k = 0; k < 4; k++) turned[k] =
        lanes_pair(message[k & 2], message[k | 1], first, k % 2 == 1);
    UNROLLED for (size_t k = 0; k < 4; k++) {
        Lanes fresh = lanes_pair(turned[k & 1], turned[k | 2], second, k >= 2);
        lanes_store(&window->outbox[side][LANE_COUNT * k],
                    lanes_max(lanes_subtract(fresh, floor), lanes_all(0)));
    }
    return first_block;
}

LANES_INLINE int update(const Window *window, Direction direction, int lean) {
    SideSums dead = sum_sides(window, direction, 0, -lean);
    SideSums live = sum_sides(window, direction, 1, lean);
    Side row = direction == DIRECTION_FORWARD ? SIDE_DOWN : SIDE_UP;
    send(window, row + 2, dead.column, live.column);
    Lanes centre = send(window, row, dead.row, live.row);
    UNROLLED for (int axis = 0; axis < 4; axis++) if (axis != kernel_centre_axis(row)) centre =
        fold(centre, centre, axis);
    return lanes_get(centre, 1 << kernel_centre_axis(row)) - lanes_get(centre, 0);
}

int KERNEL_UPDATE(const Window *window, Direction direction, int lean) {
    return direction == DIRECTION_FORWARD ? update(window, DIRECTION_FORWARD, lean)
                                          : update(window, DIRECTION_BACK, lean);
}
