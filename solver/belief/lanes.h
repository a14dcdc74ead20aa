/* Vectors of sixteen logarithms for solver/belief/kernel_update.c: one register with AVX2, and
 * otherwise two of the compiler's own vectors, which become NEON or SSE2. A lane's number has four
 * bits, called axes. */
#ifndef RETROLIFE_SOLVER_BELIEF_LANES_H
#define RETROLIFE_SOLVER_BELIEF_LANES_H

#include "solver/belief/kernel.h"

#include <string.h>

#ifdef __AVX2__
enum { PARTS = 1 };
#else
enum { PARTS = 2 };
#endif

enum { LANE_COUNT = 16 };

typedef LogWeight Native __attribute__((vector_size(LANE_COUNT * sizeof(LogWeight) / PARTS)));

typedef struct {
    Native part[PARTS];
} Lanes;

#define LANES_INLINE static inline __attribute__((always_inline))
#define UNROLLED _Pragma("GCC unroll 16")

/* Defines a lane-by-lane operation on the native vectors x and y. */
#define LANEWISE(name, expression)                                                                 \
    LANES_INLINE Lanes name(Lanes a, Lanes b) {                                                    \
        UNROLLED for (int i = 0; i < PARTS; i++) {                                                 \
            Native x = a.part[i];                                                                  \
            Native y = b.part[i];                                                                  \
            a.part[i] = (expression);                                                              \
        }                                                                                          \
        return a;                                                                                  \
    }

LANEWISE(lanes_add, x + y)
LANEWISE(lanes_subtract, x - y)
LANEWISE(lanes_subtract_quarter, x - (y >> 2))

LANES_INLINE Lanes lanes_load(const LogWeight *from) {
    Lanes lanes;
    UNROLLED for (size_t i = 0; i < PARTS; i++)
        memcpy(&lanes.part[i], from + 8 * i, sizeof(Native));
    return lanes;
}

LANES_INLINE void lanes_store(LogWeight *to, Lanes lanes) {
    UNROLLED for (size_t i = 0; i < PARTS; i++) memcpy(to + 8 * i, &lanes.part[i], sizeof(Native));
}

LANES_INLINE Lanes lanes_all(LogWeight value) {
    Lanes lanes;
    UNROLLED for (int i = 0; i < PARTS; i++) lanes.part[i] = value + (Native){0};
    return lanes;
}

LANES_INLINE LogWeight lanes_get(Lanes a, int lane) {
    return a.part[lane * PARTS / LANE_COUNT][lane % (LANE_COUNT / PARTS)];
}

/* Each instruction set has these:
 *
 *   lanes_max
 *   lanes_mean     rounds up; no lane may be negative
 *   lanes_largest  the largest lane, in all lanes
 *   lanes_pair     the lanes of a and of b that have `bit` on `axis`: a's go where that axis is 0,
 *                  and b's where it is 1
 *   lanes_repeat   the same when a is b */
#ifdef __AVX2__

#include <immintrin.h>

LANEWISE(lanes_max, (Native)_mm256_max_epi16((__m256i)x, (__m256i)y))
LANEWISE(lanes_mean, (Native)_mm256_avg_epu16((__m256i)x, (__m256i)y))

LANES_INLINE Lanes lanes_of(__m256i vector) {
    return (Lanes){{(Native)vector}};
}

LANES_INLINE Lanes lanes_largest(Lanes a) {
    __m256i x = (__m256i)a.part[0];
    __m128i half = _mm_max_epi16(_mm256_castsi256_si128(x), _mm256_extracti128_si256(x, 1));
    __m128i reverse = _mm_set1_epi16(INT16_MAX);
    return lanes_of(_mm256_broadcastw_epi16(_mm_minpos_epu16(half ^ reverse) ^ reverse));
}

LANES_INLINE Lanes lanes_pair(Lanes a, Lanes b, int axis, int bit) {
    __m256i x = (__m256i)a.part[0];
    __m256i y = (__m256i)b.part[0];
    if (axis == 0)
        return lanes_of(bit ? _mm256_blend_epi16(_mm256_srli_epi32(x, 16), y, 0xaa)
                            : _mm256_blend_epi16(x, _mm256_slli_epi32(y, 16), 0xaa));
    if (axis == 1)
        return lanes_of(bit ? _mm256_blend_epi32(_mm256_srli_epi64(x, 32), y, 0xaa)
                            : _mm256_blend_epi32(x, _mm256_slli_epi64(y, 32), 0xaa));
    if (axis == 2)
        return lanes_of(bit ? _mm256_unpackhi_epi64(x, y) : _mm256_unpacklo_epi64(x, y));
    return lanes_of(bit ? _mm256_permute2x128_si256(x, y, 0x31)
                        : _mm256_permute2x128_si256(x, y, 0x20));
}

LANES_INLINE Lanes lanes_repeat(Lanes a, int axis, int bit) {
    __m256i x = (__m256i)a.part[0];
    __m256i even_words = _mm256_broadcastsi128_si256(
        _mm_setr_epi8(0, 1, 0, 1, 4, 5, 4, 5, 8, 9, 8, 9, 12, 13, 12, 13));
    if (axis == 0)
        return lanes_of(_mm256_shuffle_epi8(x, even_words | _mm256_set1_epi8((char)(2 * bit))));
    if (axis == 1)
        return lanes_of(bit ? _mm256_shuffle_epi32(x, 0xf5) : _mm256_shuffle_epi32(x, 0xa0));
    return lanes_pair(a, a, axis, bit);
}

#else

typedef uint16_t Unsigned __attribute__((vector_size(16)));
typedef uint32_t Pairs __attribute__((vector_size(16)));
typedef uint64_t Quads __attribute__((vector_size(16)));

LANES_INLINE Native native_max(Native x, Native y) {
    for (int i = 0; i < 8; i++)
        x[i] = (LogWeight)(x[i] > y[i] ? x[i] : y[i]);
    return x;
}

LANEWISE(lanes_max, native_max(x, y))
LANEWISE(lanes_mean, (Native)(((Unsigned)x + (Unsigned)y + 1) >> 1))

LANES_INLINE Native native_pair(Native x, Native y, int axis, int bit) {
    if (axis == 0)
        return (Native){x[bit],     y[bit],     x[2 + bit], y[2 + bit],
                        x[4 + bit], y[4 + bit], x[6 + bit], y[6 + bit]};
    if (axis == 1)
        return (Native)(Pairs){((Pairs)x)[bit], ((Pairs)y)[bit], ((Pairs)x)[2 + bit],
                               ((Pairs)y)[2 + bit]};
    return (Native)(Quads){((Quads)x)[bit], ((Quads)y)[bit]};
}

LANES_INLINE Lanes lanes_pair(Lanes a, Lanes b, int axis, int bit) {
    if (axis == 3)
        return (Lanes){{a.part[bit], b.part[bit]}};
    return (Lanes){{native_pair(a.part[0], b.part[0], axis, bit),
                    native_pair(a.part[1], b.part[1], axis, bit)}};
}

LANES_INLINE Lanes lanes_repeat(Lanes a, int axis, int bit) {
    return lanes_pair(a, a, axis, bit);
}

LANES_INLINE Lanes lanes_largest(Lanes a) {
    UNROLLED for (int axis = 3; axis >= 0; axis--) a =
        lanes_max(lanes_repeat(a, axis, 0), lanes_repeat(a, axis, 1));
    return a;
}

#endif

#endif
