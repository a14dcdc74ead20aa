#include "life/step.h"

#include "life/memory.h"

#include <assert.h>
#include <stdlib.h>

/* For each cell of a word, how many of it and its two neighbours in the row are live, in binary. */
typedef struct {
    uint64_t ones, twos;
} Trio;

static inline Trio trio_of(uint64_t west, uint64_t own, uint64_t east) {
    return (Trio){west ^ own ^ east, (west & east) | (own & (west | east))};
}

/* Of rows within one word; `wrap` has the first bit of each. Bits past their ends may be set. */
static inline Trio narrow_trio(uint64_t own, int last, uint64_t wrap) {
    return trio_of(own << 1 | (own >> last & wrap), own, own >> 1 | (own & wrap) << last);
}

static inline uint64_t next_word(Trio above, Trio middle, Trio below, uint64_t own) {
    /* The window holds odd + 2 * pairs live cells, where pairs sums four bits. */
    uint64_t outer = above.ones ^ below.ones;
    uint64_t odd = outer ^ middle.ones;
    uint64_t carry = (above.ones & below.ones) | (outer & middle.ones);
    uint64_t one_a = above.twos ^ below.twos;
    uint64_t one_b = middle.twos ^ carry;
    uint64_t odd_pairs = one_a ^ one_b;
    uint64_t two_or_three_pairs =
        (above.twos & below.twos) ^ (middle.twos & carry) ^ (one_a & one_b);
    /* Three is odd with one pair, and four is even with two. */
    return (odd | own) & (odd ^ two_or_three_pairs) & (odd_pairs ^ two_or_three_pairs);
}

/* There is a spare row above and below, so word i of the board has its three rows at i, i + stride
 * and i + 2 * stride. The caller frees the counts. */
static Trio *count_rows(const Board *board, Border border) {
    uint64_t wrap = border == BORDER_WRAPS;
    int stride = board->stride;
    int words = board_word_count(board);
    int last = (board->box.width - 1) & 63;
    assert(stride > 0 && board->box.height > 0 && words >= stride);
    Trio *counts = memory_checked(malloc((size_t)(words + 2 * stride) * sizeof *counts));
    for (int at = 0; at < words; at += stride) {
        const uint64_t *row = &board->words[at];
        for (int i = 0; i < stride; i++) {
            bool tail = i == stride - 1;
            uint64_t west = row[i] << 1 | (i ? row[i - 1] >> 63 : row[stride - 1] >> last & wrap);
            uint64_t east = row[i] >> 1 | (tail ? (row[0] & wrap) << last : row[i + 1] << 63);
            counts[at + stride + i] =
                trio_of(tail ? west & board_tail_mask(board) : west, row[i], east);
        }
    }
    for (int i = 0; i < stride; i++) {
        counts[i] = wrap ? counts[words + i] : (Trio){0};
        counts[words + stride + i] = wrap ? counts[stride + i] : (Trio){0};
    }
    return counts;
}

/* Where two rows fit a word, the board's upper and lower halves are stepped side by side. */
static void step_narrow(const Board *board, Border border, Board *next) {
    bool wraps = border == BORDER_WRAPS;
    int last = board->box.width - 1;
    int height = board->box.height;
    bool paired = board->box.width < 32;
    int count = paired ? (height + 1) / 2 : height;
    int offset = height - count;
    uint64_t upper_lane = paired ? UINT64_C(1) << 32 : 0;
    uint64_t wrap = wraps ? 1 | upper_lane : 0;
    uint64_t mask = board_tail_mask(board);
    const uint64_t *words = board->words;
    uint64_t before = wraps ? words[height - 1] : 0;
    uint64_t after = wraps ? words[0] : 0;
    uint64_t rows[BOARD_MAX_SIDE + 1];
    for (int row = 0; row < count; row++)
        rows[row] = words[row] | words[row + offset] * upper_lane;
    rows[count] = (count < height ? words[count] : after) | after * upper_lane;
    Trio above =
        narrow_trio(before | (offset ? words[offset - 1] : before) * upper_lane, last, wrap);
    Trio middle = narrow_trio(rows[0], last, wrap);
    for (int row = 0; row < count; row++) {
        Trio below = narrow_trio(rows[row + 1], last, wrap);
        uint64_t result = next_word(above, middle, below, rows[row]);
        next->words[row + offset] = result >> 32 & mask;
        next->words[row] = result & mask;
        above = middle;
        middle = below;
    }
}

static void step_wide(const Board *board, Border border, Board *next) {
    Trio *counts = count_rows(board, border);
    int stride = board->stride;
    for (int i = 0, words = board_word_count(board); i < words; i++)
        next->words[i] =
            next_word(counts[i], counts[i + stride], counts[i + 2 * stride], board->words[i]);
    free(counts);
}

/* Bit 0 is the cell in column `col`, which may lie one past either side. */
static unsigned cell_in_row(const uint64_t *row, int col, int width, Border border) {
    if (!row || (border != BORDER_WRAPS && (col < 0 || col == width)))
        return 0;
    col = col < 0 ? width - 1 : col == width ? 0 : col;
    return row[col >> 6] >> (col & 63) & 1;
}

/* One word of the middle row's next generation. A row past a dead edge is NULL. */
static uint64_t word_by_table(const Rule *rule, const uint64_t *const rows[3], int word, int width,
                              Border border) {
    enum { LEFT_TWO_COLUMNS = 0333 };
    int first = 64 * word;
    int count = int_min(64, width - first);
    assert(count > 0);
    unsigned window = 0;
    uint64_t east[3];
    for (int i = 0; i < 3; i++) {
        uint64_t own = rows[i] ? rows[i][word] : 0;
        window |= (cell_in_row(rows[i], first - 1, width, border) | (unsigned)(own & 1) << 1)
                  << (3 * i + 1);
        east[i] = own >> 1 | (uint64_t)cell_in_row(rows[i], first + count, width, border)
                                 << (count - 1);
    }
    uint64_t next = 0;
    for (int bit = 0; bit < count; bit++) {
        window = (window >> 1 & LEFT_TWO_COLUMNS) |
                 (unsigned)((east[0] >> bit & 1) << 2 | (east[1] >> bit & 1) << 5 |
                            (east[2] >> bit & 1) << 8);
        next |= (uint64_t)((window != 0) & rule_lives(rule, window)) << bit;
    }
    return next;
}

/* Kept out of line, so that stepping Life pays nothing for it. */
__attribute__((noinline)) static void step_by_table(const Rule *rule, const Board *board,
                                                    Border border, Board *next) {
    Box box = board->box;
    LOCAL_BOARD(result);
    board_init(&result, box);
    for (int row = 0; row < box.height; row++) {
        const uint64_t *rows[3];
        for (int i = 0; i < 3; i++) {
            int other = int_wrap(row + i - 1, box.height);
            rows[i] = other == row + i - 1 || border == BORDER_WRAPS
                          ? &board->words[(ptrdiff_t)other * board->stride]
                          : NULL;
        }
        for (int word = 0; word < result.stride; word++)
            result.words[row * result.stride + word] =
                word_by_table(rule, rows, word, box.width, border);
    }
    board_copy(next, &result);
}

void step_board(const Rule *rule, const Board *board, Border border, Board *next) {
    if (!rule_is_life(rule)) {
        step_by_table(rule, board, border, next);
        return;
    }
    if (next != board)
        board_resize(next, board->box);
    (board->stride == 1 ? step_narrow : step_wide)(board, border, next);
}

void step_spread(Board *board, Border border) {
    Trio *counts = count_rows(board, border);
    int stride = board->stride;
    for (int i = 0, words = board_word_count(board); i < words; i++)
        for (int at = i; at <= i + 2 * stride; at += stride)
            board->words[i] |= counts[at].ones | counts[at].twos;
    free(counts);
}
