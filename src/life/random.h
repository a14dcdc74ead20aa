/* Seeded random numbers (SplitMix64), the same on every machine. Each user owns its state. */
#ifndef RETROLIFE_LIFE_RANDOM_H
#define RETROLIFE_LIFE_RANDOM_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint64_t state;
} Random;

static inline uint64_t random_scramble(uint64_t bits) {
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111ebU;
    return bits ^ bits >> 31;
}

/* Streams of one seed are unrelated, so that each puzzle can have its own. */
static inline Random random_new(uint64_t seed, uint64_t stream) {
    return (Random){random_scramble(random_scramble(seed + 1) + stream)};
}

static inline uint64_t random_bits(Random *random) {
    random->state += 0x9e3779b97f4a7c15U;
    return random_scramble(random->state);
}

static inline int random_below(Random *random, int bound) {
    return (int)((random_bits(random) >> 32) * (uint64_t)bound >> 32);
}

/* In [0, 1). */
static inline float random_unit(Random *random) {
    return (float)(int)(random_bits(random) >> 40) * 0x1p-24F;
}

/* Whether to take a step that is worse by this much, when each unit is taken with this chance. */
static inline bool random_accepts(Random *random, int worse_by, float chance_each) {
    while (worse_by > 0 && random_unit(random) < chance_each)
        worse_by--;
    return worse_by <= 0;
}

#endif
