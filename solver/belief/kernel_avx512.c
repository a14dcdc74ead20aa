/* The arithmetic of solver/belief/kernel_update.c on 32 lanes. A fifth axis tells the halves of a
 * vector apart: first it is the state of the centre, and then it picks one of the two messages. */
#include "solver/belief/kernel.h"

#include <immintrin.h>

typedef LogWeight Wide __attribute__((vector_size(64)));

#define INLINE static inline __attribute__((always_inline))
#define UNROLLED _Pragma("GCC unroll 16")

enum { HALF = 16, OTHER_VECTOR = 32 };

static const Wide LANE = {0,  1,  2,  3,  4,  5,  6,  7,  8,  9,  10, 11, 12, 13, 14, 15,
                          16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31};

/* An axis is given as its bit in each lane's number, since it may differ between the halves. */
INLINE Wide axes(int lower, int upper) {
    return ((LANE < HALF) & (LogWeight)(1 << lower)) | ((LANE >= HALF) & (LogWeight)(1 << upper));
}

INLINE Wide larger(Wide a, Wide b) {
    return (Wide)_mm512_max_epi16((__m512i)a, (__m512i)b);
}

INLINE Wide log_sum(Wide a, Wide b) {
    return larger(larger(a, b), (Wide)_mm512_avg_epu16((__m512i)a, (__m512i)b) + EQUAL_TERMS_GAIN);
}

INLINE Wide pick(Wide a, Wide lanes) {
    return (Wide)_mm512_permutexvar_epi16((__m512i)lanes, (__m512i)a);
}

INLINE Wide pick_from_two(Wide a, Wide b, Wide lanes) {
    return (Wide)_mm512_permutex2var_epi16((__m512i)a, (__m512i)lanes, (__m512i)b);
}

INLINE Wide with_bit(Wide lanes, Wide axis, bool bit) {
    return bit ? lanes | axis : lanes & ~axis;
}

/* As lanes_pair in solver/belief/lanes.h. */
INLINE Wide pair(Wide a, Wide b, Wide axis, bool bit) {
    return pick_from_two(a, b, with_bit(LANE, axis, bit) | (((LANE & axis) != 0) & OTHER_VECTOR));
}

INLINE Wide fold(Wide a, Wide b, Wide axis) {
    return log_sum(pair(a, b, axis, false), pair(a, b, axis, true));
}

INLINE __m256i load_heard(const Window *window, Side side, size_t corners) {
    return _mm256_loadu_si256((const __m256i *)&window->inbox->from[side][HALF * corners]);
}

INLINE Wide heard_by_centre(const Window *window, Side side, size_t corners) {
    LogWeight axis = (LogWeight)(1 << kernel_centre_axis(side));
    return pick((Wide)_mm512_castsi256_si512(load_heard(window, side, corners)),
                (LANE & (LogWeight)(HALF - 1 - axis)) | ((LANE >= HALF) & axis));
}

/* By the corners of the side that a sweep is heading for: lower or upper, and right or left. */
INLINE void sum_sides(const Window *window, bool forward, int lean, Wide row[4], Wide column[4]) {
    Wide leaning = larger(((LANE < HALF) | 1) * (LogWeight)lean, (Wide){0});
    Wide by_corner[2][2][2];
    UNROLLED for (size_t c = 0; c < 2; c++) UNROLLED for (size_t g = 0; g < 2; g++) {
        Wide summed[2];
        Wide kept[2];
        UNROLLED for (size_t x = 0; x < 2; x++) {
            Wide upper = heard_by_centre(window, SIDE_UP, x + 2 * c) + leaning +
                         heard_by_centre(window, SIDE_LEFT, x + 2 * g);
            Wide lower = heard_by_centre(window, SIDE_RIGHT, c + 2 * x) +
                         heard_by_centre(window, SIDE_DOWN, g + 2 * x);
            summed[x] = forward ? upper : lower;
            kept[x] = forward ? lower : upper;
        }
        const __m512i *weights = (const __m512i *)window->weights + 4 * (c + 2 * g);
        UNROLLED for (size_t k = 0; k < 2; k++) by_corner[c][g][k] =
            kept[k] +
            log_sum(summed[0] + (Wide)_mm512_loadu_si512(&weights[forward ? 2 * k : k]),
                    summed[1] + (Wide)_mm512_loadu_si512(&weights[forward ? 1 + 2 * k : k + 2]));
    }
    UNROLLED for (size_t x = 0; x < 2; x++) UNROLLED for (size_t k = 0; k < 2; k++) {
        size_t corners = forward ? x + 2 * k : k + 2 * x;
        (forward ? row : column)[corners] = log_sum(by_corner[0][x][k], by_corner[1][x][k]);
        (forward ? column : row)[corners] = log_sum(by_corner[x][0][k], by_corner[x][1][k]);
    }
}

/* Within each half. */
INLINE Wide largest_lane(Wide a) {
    a = larger(a, (Wide)_mm512_permutex_epi64((__m512i)a, _MM_SHUFFLE(1, 0, 3, 2)));
    a = larger(a, (Wide)_mm512_shuffle_epi32((__m512i)a, _MM_PERM_BADC));
    a = larger(a, (Wide)_mm512_rol_epi64((__m512i)a, 32));
    return larger(a, (Wide)_mm512_rol_epi32((__m512i)a, 16));
}

/* Sends the row's message, in the lower half, and the column's. Returns the first 2x2 blocks. */
INLINE Wide send_both(const Window *window, Side side, const Wide belief[4]) {
    Wide first = axes(kernel_flank_axis(side), kernel_flank_axis(side + 2));
    Wide second = first << 1;
    Wide first_block = fold(log_sum(belief[0], belief[2]), log_sum(belief[1], belief[3]), second);
    Wide second_block = fold(log_sum(belief[0], belief[1]), log_sum(belief[2], belief[3]), first);
    Wide message[4];
    UNROLLED for (size_t k = 0; k < 4; k++) message[k] =
        belief[k] -
        (Wide)_mm512_inserti64x4(_mm512_castsi256_si512(load_heard(window, side, k)),
                                 load_heard(window, side + 2, k), 1) -
        pick(first_block >> 2, with_bit(LANE, second, k % 2 == 1)) -
        pick(second_block >> 2, with_bit(LANE, first, k >= 2));
    Wide floor =
        largest_lane(larger(larger(message[0], message[1]), larger(message[2], message[3]))) -
        MESSAGE_TOP;
    Wide turned[4];
    UNROLLED for (size_t k = 0; k < 4; k++) turned[k] =
        pair(message[k & 2], message[k | 1], first, k % 2 == 1);
    UNROLLED for (size_t k = 0; k < 4; k++) {
        __m512i fresh =
            (__m512i)larger(pair(turned[k & 1], turned[k | 2], second, k >= 2) - floor, (Wide){0});
        _mm256_storeu_si256((__m256i *)&window->outbox[side + 2][HALF * k],
                            _mm512_extracti64x4_epi64(fresh, 1));
        _mm256_storeu_si256((__m256i *)&window->outbox[side][HALF * k],
                            _mm512_castsi512_si256(fresh));
    }
    return first_block;
}

INLINE int update(const Window *window, bool forward, int lean) {
    Side side = forward ? SIDE_DOWN : SIDE_UP;
    Wide row[4];
    Wide column[4];
    sum_sides(window, forward, lean, row, column);
    /* The centre moves from the fifth axis to one that is summed out. */
    Wide centre_axis = axes(kernel_centre_axis(side), kernel_centre_axis(side + 2));
    Wide lanes = (LANE & (HALF - 1)) | (((LANE & centre_axis) != 0) & HALF) |
                 ((LANE >= HALF) & OTHER_VECTOR);
    Wide belief[4];
    UNROLLED for (size_t k = 0; k < 4; k++) belief[k] =
        log_sum(pick_from_two(row[k], column[k], lanes & ~centre_axis),
                pick_from_two(row[k], column[k], lanes | centre_axis));
    Wide centre = send_both(window, side, belief);
    UNROLLED for (int axis = 0; axis < 4; axis++) if (axis != kernel_centre_axis(side)) centre =
        log_sum(centre, pick(centre, LANE ^ (LogWeight)(1 << axis)));
    return centre[1 << kernel_centre_axis(side)] - centre[0];
}

int kernel_update_avx512(const Window *window, Direction direction, int lean) {
    return direction == DIRECTION_FORWARD ? update(window, true, lean)
                                          : update(window, false, lean);
}
