/* Compiled once for each instruction set, with KERNEL_UPDATE naming the function. */
#include "solver/belief/kernel.h"
#include "solver/belief/lanes.h"

#ifndef KERNEL_UPDATE
#define KERNEL_UPDATE kernel_update_portable
#endif

/* The window's belief summed on to each side, laid out like the message from that side. */
typedef struct {
    Lanes side[SIDE_COUNT][8];
} Marginals;

/* A 2x2 corner's 16 states: four groups, by the pair of cells outside the middle row. */
typedef struct {
    Lanes pairs[2];
} Corner;

LANES_INLINE Lanes sum_four(Lanes a, Lanes b, Lanes c, Lanes d) {
    return lanes_add(lanes_add(a, b), lanes_add(c, d));
}

/* The 16 states of the corner cells, for one state of b and h. */
LANES_INLINE void sum_corners(const Window *window, const Lanes *above, size_t b, size_t h,
                              Marginals *sums, Lanes right_sums[16]) {
    const Inbox *in = window->inbox;
    Lanes belief[4][4]; /* [a + 2c][g + 2i] */
    UNROLLED for (size_t k = 0; k < 16; k++) {
        size_t top = (k >> 2 & 1) | b << 1 | (k >> 3) << 2;
        size_t bottom = (k & 1) | h << 1 | (k & 2) << 1;
        Quad left = quad_load(&in->from[SIDE_LEFT][4 * ((top & 3) + 4 * (bottom & 3))]);
        Quad right = quad_load(&in->from[SIDE_RIGHT][4 * ((top >> 1) + 4 * (bottom >> 1))]);
        Lanes across = lanes_mul(lanes_spread_left(left), lanes_spread_right(right));
        Lanes along = lanes_mul(above[top], lanes_load(&in->from[SIDE_DOWN][8 * bottom]));
        Lanes weight = lanes_load(&window->weights[64 * top + 8 * bottom]);
        belief[k >> 2][k & 3] = lanes_mul(lanes_mul(across, weight), along);
    }
    Lanes left_sums[4];
    UNROLLED for (size_t k = 0; k < 4; k++) {
        size_t low = k & 1;
        size_t high = k >> 1;
        Lanes *up = &sums->side[SIDE_UP][low | b << 1 | high << 2];
        Lanes *down = &sums->side[SIDE_DOWN][low | h << 1 | high << 2];
        Lanes row = sum_four(belief[k][0], belief[k][1], belief[k][2], belief[k][3]);
        Lanes column = sum_four(belief[0][k], belief[1][k], belief[2][k], belief[3][k]);
        *up = h ? lanes_add(*up, row) : row;
        *down = b ? lanes_add(*down, column) : column;
        left_sums[k] = sum_four(belief[low][high], belief[low][high + 2], belief[low + 2][high],
                                belief[low + 2][high + 2]);
        right_sums[b + 2 * low + 4 * (h + 2 * high)] =
            sum_four(belief[2 * low][2 * high], belief[2 * low][2 * high + 1],
                     belief[2 * low + 1][2 * high], belief[2 * low + 1][2 * high + 1]);
    }
    UNROLLED for (size_t g = 0; g < 2; g++) sums->side[SIDE_LEFT][b + 2 * (g + 2 * h)] =
        lanes_fold_right(left_sums[2 * g], left_sums[2 * g + 1]);
}

LANES_INLINE void sum_sides(const Window *window, Quad centre, Marginals *sums) {
    Lanes above[8];
    Lanes right_sums[16];
    UNROLLED for (size_t top = 0; top < 8; top++) above[top] =
        lanes_mul(lanes_load(&window->inbox->from[SIDE_UP][8 * top]), lanes_spread_left(centre));
    UNROLLED for (size_t k = 0; k < 4; k++)
        sum_corners(window, above, k >> 1, k & 1, sums, right_sums);
    UNROLLED for (size_t k = 0; k < 8; k++) sums->side[SIDE_RIGHT][k] =
        lanes_fold_left(right_sums[2 * k], right_sums[2 * k + 1]);
}

/* The left and right corners of the upper or the lower side. */
LANES_INLINE void sum_blocks(const Lanes side[8], Corner *left, Corner *right) {
    UNROLLED for (size_t k = 0; k < 2; k++) {
        left->pairs[k] = lanes_fold_right(lanes_add(side[2 * k], side[2 * k + 4]),
                                          lanes_add(side[2 * k + 1], side[2 * k + 5]));
        right->pairs[k] = lanes_fold_left(lanes_add(side[4 * k], side[4 * k + 1]),
                                          lanes_add(side[4 * k + 2], side[4 * k + 3]));
    }
}

LANES_INLINE Quad corner_group(const Corner *corner, size_t pair) {
    return lanes_half(corner->pairs[pair >> 1], (int)(pair & 1));
}

/* Normalises a message and moves the neighbour's copy half way to it. */
LANES_INLINE void deliver(const Lanes message[8], float *outbox) {
    Quad parts =
        lanes_sum_halves(lanes_add(sum_four(message[0], message[1], message[2], message[3]),
                                   sum_four(message[4], message[5], message[6], message[7])));
    float sum = (parts[0] + parts[2]) + (parts[1] + parts[3]);
    Lanes floor = lanes_all(sum * MESSAGE_FLOOR);
    Lanes scale = lanes_all(MESSAGE_SUM / sum);
    UNROLLED for (size_t k = 0; k < 8; k++) {
        Lanes fresh = lanes_mul(lanes_add(message[k], floor), scale);
        lanes_store(&outbox[8 * k], lanes_mean(fresh, lanes_load(&outbox[8 * k])));
    }
}

float KERNEL_UPDATE(const Window *window, float if_dead, float if_live) {
    Marginals sums;
    sum_sides(window, (Quad){if_dead, if_dead, if_live, if_live}, &sums);

    Corner corners[2][2]; /* [upper, lower][left, right] */
    sum_blocks(sums.side[SIDE_UP], &corners[0][0], &corners[0][1]);
    sum_blocks(sums.side[SIDE_DOWN], &corners[1][0], &corners[1][1]);
    Quad middle = lanes_sum_halves(lanes_add(corners[0][0].pairs[0], corners[0][0].pairs[1]));
    float dead = middle[0] + middle[1];
    float live = middle[2] + middle[3];

    /* Four windows share each corner, so each takes a quarter of it out of what it says. */
    Lanes floor = lanes_all((dead + live) * 1e-12F);
    Lanes scale = lanes_all(1 / (dead + live));
    UNROLLED for (size_t k = 0; k < 8; k++) {
        Lanes *pairs = &corners[k >> 2][k >> 1 & 1].pairs[k & 1];
        *pairs = lanes_inverse_fourth_root(lanes_mul(lanes_add(*pairs, floor), scale));
    }

    UNROLLED for (size_t side = 0; side < SIDE_COUNT; side++) {
        Lanes message[8];
        size_t end = side & 1;
        UNROLLED for (size_t k = 0; k < 8; k++) {
            Lanes share =
                side < SIDE_LEFT
                    ? lanes_mul(lanes_spread_left(corner_group(&corners[end][0], k & 3)),
                                lanes_spread_right(corner_group(&corners[end][1], k >> 1)))
                    : lanes_mul(corners[0][end].pairs[k & 1],
                                lanes_spread_left(corner_group(&corners[1][end], k >> 1)));
            Lanes heard = lanes_load(&window->inbox->from[side][8 * k]);
            message[k] = lanes_mul(lanes_div(sums.side[side][k], heard), share);
        }
        if (side < SIDE_LEFT)
            lanes_transpose(message); /* this window's outer row is the neighbour's middle one */
        deliver(message, window->outbox[side]);
    }
    return (live + (dead + live) * 1e-9F) / (dead + (dead + live) * 1e-9F);
}
