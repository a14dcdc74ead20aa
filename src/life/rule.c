#include "life/rule.h"

#include <assert.h>

enum { PADDED_WORDS = BOARD_MAX_WORDS + 2 * (BOARD_MAX_SIDE / 64) };

/* For each cell, how many of it and its two neighbours in the row are live, in binary. There is a
 * spare row above and below, so word i of the board has its three rows at i, i + stride and
 * i + 2 * stride. */
typedef struct {
    uint64_t ones[PADDED_WORDS], twos[PADDED_WORDS];
} RowCounts;

static inline void put_count(RowCounts *counts, int at, uint64_t west, uint64_t own,
                             uint64_t east) {
    counts->ones[at] = west ^ own ^ east;
    counts->twos[at] = (west & east) | (own & (west | east));
}

static void count_narrow_rows(const Board *restrict board, uint64_t wrap,
                              RowCounts *restrict counts) {
    int last = board->box.width - 1;
    uint64_t mask = board_tail_mask(board);
    for (int row = 0; row < board->box.height; row++) {
        uint64_t own = board->words[row];
        put_count(counts, row + 1, (own << 1 | (own >> last & wrap)) & mask, own,
                  own >> 1 | (own & wrap) << last);
    }
}

static void count_wide_rows(const Board *board, uint64_t wrap, RowCounts *counts) {
    int stride = board->stride;
    int last = (board->box.width - 1) & 63;
    for (int at = 0; at < board_word_count(board); at += stride) {
        const uint64_t *row = &board->words[at];
        for (int i = 0; i < stride; i++) {
            bool tail = i == stride - 1;
            uint64_t west = row[i] << 1 | (i ? row[i - 1] >> 63 : row[stride - 1] >> last & wrap);
            uint64_t east = row[i] >> 1 | (tail ? (row[0] & wrap) << last : row[i + 1] << 63);
            put_count(counts, at + stride + i, tail ? west & board_tail_mask(board) : west, row[i],
                      east);
        }
    }
}

static void count_rows(const Board *board, bool wrap, RowCounts *counts) {
    int stride = board->stride;
    int words = board_word_count(board);
    assert(stride > 0 && board->box.height > 0 && words >= stride);
    if (stride == 1)
        count_narrow_rows(board, wrap, counts);
    else
        count_wide_rows(board, wrap, counts);
    for (int i = 0; i < stride; i++) {
        counts->ones[i] = wrap ? counts->ones[words + i] : 0;
        counts->twos[i] = wrap ? counts->twos[words + i] : 0;
        counts->ones[words + stride + i] = wrap ? counts->ones[stride + i] : 0;
        counts->twos[words + stride + i] = wrap ? counts->twos[stride + i] : 0;
    }
}

void rule_step(const Board *board, bool wrap, Board *next) {
    RowCounts counts;
    count_rows(board, wrap, &counts);
    int middle = board->stride;
    int below = 2 * middle;
    int words = board_word_count(board);
    for (int i = 0; i < words; i++) {
        const uint64_t *ones = &counts.ones[i];
        const uint64_t *twos = &counts.twos[i];
        /* The window holds odd + 2 * pairs live cells, where pairs sums four bits. */
        uint64_t outer = ones[0] ^ ones[below];
        uint64_t odd = outer ^ ones[middle];
        uint64_t carry = (ones[0] & ones[below]) | (outer & ones[middle]);
        uint64_t one_a = twos[0] ^ twos[below];
        uint64_t two_a = twos[0] & twos[below];
        uint64_t one_b = twos[middle] ^ carry;
        uint64_t two_b = twos[middle] & carry;
        uint64_t one_pair = (one_a ^ one_b) & ~(two_a | two_b);
        uint64_t two_pairs = (one_a & one_b) | ((two_a ^ two_b) & ~(one_a | one_b));
        next->words[i] = (odd & one_pair) | (~odd & two_pairs & board->words[i]);
    }
    next->box = board->box;
    next->stride = middle;
}

void rule_spread(Board *board, bool wrap) {
    RowCounts counts;
    count_rows(board, wrap, &counts);
    int stride = board->stride;
    for (int i = 0, words = board_word_count(board); i < words; i++)
        for (int at = i; at <= i + 2 * stride; at += stride)
            board->words[i] |= counts.ones[at] | counts.twos[at];
}
