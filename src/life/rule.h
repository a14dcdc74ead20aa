/* A rule, as a plain value: what becomes of the centre of each 3x3 window.
 *
 * A window is nine bits, row by row from bit 0. A rule must treat all turns and mirror images of a
 * window alike, and must leave an empty window dead. Zeroed, it is Life, B3/S23. */
#ifndef RETROLIFE_LIFE_RULE_H
#define RETROLIFE_LIFE_RULE_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

enum { WINDOW_CELLS = 9, WINDOW_CENTRE = 4, WINDOW_STATES = 1 << WINDOW_CELLS };

#define RULE_LIFE_NAME "B3/S23"

typedef struct {
    uint64_t unlike_life[WINDOW_STATES / 64]; /* a bit for each window on which the two differ */
} Rule;

static inline bool rule_equal(const Rule *a, const Rule *b) {
    return memcmp(a, b, sizeof *a) == 0;
}

static inline bool rule_is_life(const Rule *rule) {
    uint64_t any = 0;
    for (int i = 0; i < WINDOW_STATES / 64; i++)
        any |= rule->unlike_life[i];
    return !any;
}

/* Whether the centre of this window is alive in the next generation. */
static inline bool rule_lives(const Rule *rule, unsigned window) {
    /* Four bits for each of the 8 states of a row: its live cells. */
    static const uint32_t ROW_COUNTS = 0x32212110;
    unsigned count = (ROW_COUNTS >> 4 * (window & 7) & 3) +
                     (ROW_COUNTS >> 4 * (window >> 3 & 7) & 3) +
                     (ROW_COUNTS >> 4 * (window >> 6) & 3);
    bool in_life = (count == 3) | ((count == 4) & (window >> WINDOW_CENTRE & 1));
    return in_life != (rule->unlike_life[window / 64] >> window % 64 & 1);
}

static inline void rule_set(Rule *rule, unsigned window, bool lives) {
    rule->unlike_life[window / 64] ^= (uint64_t)(rule_lives(rule, window) != lives) << window % 64;
}

/* One of a window's eight turns and mirror images: bit 0 of `orientation` flips its rows, bit 1 its
 * columns, and bit 2 then swaps rows with columns. */
static inline unsigned window_turn(unsigned window, int orientation) {
    unsigned turned = 0;
    for (int i = 0; i < WINDOW_CELLS; i++) {
        int row = orientation & 1 ? 2 - i / 3 : i / 3;
        int col = orientation & 2 ? 2 - i % 3 : i % 3;
        turned |= (window >> i & 1) << (orientation & 4 ? 3 * col + row : 3 * row + col);
    }
    return turned;
}

#endif
