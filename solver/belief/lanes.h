/* Vectors of eight floats for solver/belief/kernel_update.c: one register with AVX, else two of
 * four. Lanes are named as in solver/belief/kernel.h: bit 0 is cell d, bit 1 cell e and bit 2 cell
 * f. */
#ifndef RETROLIFE_SOLVER_BELIEF_LANES_H
#define RETROLIFE_SOLVER_BELIEF_LANES_H

#include <stdint.h>
#include <string.h>

typedef float Quad __attribute__((vector_size(16)));

#ifdef __AVX2__
typedef float Native __attribute__((vector_size(32)));
typedef uint32_t NativeBits __attribute__((vector_size(32)));
enum { PARTS = 1 };
#else
typedef Quad Native;
typedef uint32_t NativeBits __attribute__((vector_size(16)));
enum { PARTS = 2 };
#endif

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
LANEWISE(lanes_mul, (x) * (y))
LANEWISE(lanes_div, x / y)
/* A float's bits are nearly its logarithm, so their average is nearly the geometric mean, and is
 * exact once the two agree. */
LANEWISE(lanes_mean, (Native)(((NativeBits)x + (NativeBits)y) >> 1))
/* One step of Newton's method towards x to the power -1/4, from the guess y. */
LANEWISE(lanes_refine_root, (y) * (1.25F - (0.25F * x * (y * y)) * (y * y)))

/* x to the power -1/4, within 0.3%. */
LANES_INLINE Lanes lanes_inverse_fourth_root(Lanes x) {
    Lanes guess;
    UNROLLED for (int i = 0; i < PARTS; i++) guess.part[i] =
        (Native)(0x4f58cae5U - ((NativeBits)x.part[i] >> 2));
    return lanes_refine_root(x, guess);
}

LANES_INLINE Lanes lanes_load(const float *from) {
    Lanes lanes;
    UNROLLED for (size_t i = 0; i < PARTS; i++)
        memcpy(&lanes.part[i], from + 4 * i, sizeof(Native));
    return lanes;
}

LANES_INLINE void lanes_store(float *to, Lanes lanes) {
    UNROLLED for (size_t i = 0; i < PARTS; i++) memcpy(to + 4 * i, &lanes.part[i], sizeof(Native));
}

LANES_INLINE Quad quad_load(const float *from) {
    Quad quad;
    memcpy(&quad, from, sizeof quad);
    return quad;
}

#ifdef __AVX2__

#include <immintrin.h>

LANES_INLINE Lanes lanes_join(Quad low, Quad high) {
    return (Lanes){{_mm256_set_m128(high, low)}};
}

LANES_INLINE Quad lanes_half(Lanes a, int high) {
    return high ? _mm256_extractf128_ps(a.part[0], 1) : _mm256_castps256_ps128(a.part[0]);
}

/* Four lanes over (e, f), repeated for both states of d. */
LANES_INLINE Lanes lanes_spread_right(Quad q) {
    return (Lanes){{_mm256_permutevar8x32_ps(_mm256_castps128_ps256(q),
                                             _mm256_setr_epi32(0, 0, 1, 1, 2, 2, 3, 3))}};
}

/* Sums over d: a's four sums, then b's. */
LANES_INLINE Lanes lanes_fold_left(Lanes a, Lanes b) {
    __m256 sums = _mm256_shuffle_ps(a.part[0], b.part[0], 0x88) +
                  _mm256_shuffle_ps(a.part[0], b.part[0], 0xdd);
    return (Lanes){{(Native)_mm256_permute4x64_pd((__m256d)sums, 0xd8)}};
}

/* The low halves of both, or the high halves. */
LANES_INLINE Lanes lanes_halves(Lanes a, Lanes b, int high) {
    return (Lanes){{high ? _mm256_permute2f128_ps(a.part[0], b.part[0], 0x31)
                         : _mm256_permute2f128_ps(a.part[0], b.part[0], 0x20)}};
}

LANEWISE(lanes_zip_low, _mm256_unpacklo_ps(x, y))
LANEWISE(lanes_zip_high, _mm256_unpackhi_ps(x, y))

#else

LANES_INLINE Lanes lanes_join(Quad low, Quad high) {
    return (Lanes){{low, high}};
}

LANES_INLINE Quad lanes_half(Lanes a, int high) {
    return a.part[high];
}

LANES_INLINE Lanes lanes_spread_right(Quad q) {
    return lanes_join((Quad){q[0], q[0], q[1], q[1]}, (Quad){q[2], q[2], q[3], q[3]});
}

LANES_INLINE Quad sum_neighbours(Quad x, Quad y) {
    return (Quad){x[0], x[2], y[0], y[2]} + (Quad){x[1], x[3], y[1], y[3]};
}

LANES_INLINE Lanes lanes_fold_left(Lanes a, Lanes b) {
    return lanes_join(sum_neighbours(a.part[0], a.part[1]), sum_neighbours(b.part[0], b.part[1]));
}

LANES_INLINE Lanes lanes_halves(Lanes a, Lanes b, int high) {
    return lanes_join(a.part[high], b.part[high]);
}

LANEWISE(lanes_zip_low, ((Quad){x[0], y[0], x[1], y[1]}))
LANEWISE(lanes_zip_high, ((Quad){x[2], y[2], x[3], y[3]}))

#endif

/* Four lanes over (d, e), repeated for both states of f. */
LANES_INLINE Lanes lanes_spread_left(Quad q) {
    return lanes_join(q, q);
}

/* Sums over f: a's four sums, then b's. */
LANES_INLINE Lanes lanes_fold_right(Lanes a, Lanes b) {
    return lanes_add(lanes_halves(a, b, 0), lanes_halves(a, b, 1));
}

LANES_INLINE Lanes lanes_all(float value) {
    Lanes lanes;
    UNROLLED for (int i = 0; i < PARTS; i++) lanes.part[i] = value - (Native){0};
    return lanes;
}

LANES_INLINE Quad lanes_sum_halves(Lanes a) {
    return lanes_half(a, 0) + lanes_half(a, 1);
}

LANES_INLINE void lanes_transpose(Lanes rows[8]) {
    Lanes blocks[8];
    UNROLLED for (int i = 0; i < 8; i += 4) {
        Lanes even_low = lanes_zip_low(rows[i], rows[i + 2]);
        Lanes even_high = lanes_zip_high(rows[i], rows[i + 2]);
        Lanes odd_low = lanes_zip_low(rows[i + 1], rows[i + 3]);
        Lanes odd_high = lanes_zip_high(rows[i + 1], rows[i + 3]);
        blocks[i] = lanes_zip_low(even_low, odd_low);
        blocks[i + 1] = lanes_zip_high(even_low, odd_low);
        blocks[i + 2] = lanes_zip_low(even_high, odd_high);
        blocks[i + 3] = lanes_zip_high(even_high, odd_high);
    }
    UNROLLED for (int i = 0; i < 8; i++) rows[i] =
        lanes_halves(blocks[i & 3], blocks[4 + (i & 3)], i >> 2);
}

#endif
