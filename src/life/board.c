#include "life/board.h"

#include "life/memory.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

static size_t word_bytes(const Board *board) {
    return (size_t)board_word_count(board) * sizeof(uint64_t);
}

void board_free(Board *board) {
    free(board->words);
    *board = (Board){0};
}

void board_resize(Board *board, Box box) {
    assert(box.height <= BOARD_MAX_SIDE && box.width <= BOARD_MAX_SIDE);
    board->box = box;
    board->stride = (box.width + 63) / 64;
    if (board->words && board_word_count(board) <= board->capacity)
        return;
    free(board->words);
    board->capacity = int_max(board_word_count(board), 1);
    board->words = memory_checked(malloc((size_t)board->capacity * sizeof *board->words));
}

void board_init(Board *board, Box box) {
    board_resize(board, box);
    memset(board->words, 0, word_bytes(board));
}

void board_init_full(Board *board, Box box) {
    board_init(board, box);
    board_invert(board);
}

void board_copy(Board *to, const Board *from) {
    if (to == from)
        return;
    board_resize(to, from->box);
    if (from->words)
        memcpy(to->words, from->words, word_bytes(from));
}

/* The 64 cells of a row from column `col` on, counted from the box's left. Past the box they are
 * dead. */
static uint64_t cells_from(const Board *board, const uint64_t *row, int col) {
    int word = (col - (col & 63)) / 64;
    int shift = col & 63;
    uint64_t low = word >= 0 && word < board->stride ? row[word] : 0;
    uint64_t high = word >= -1 && word + 1 < board->stride ? row[word + 1] : 0;
    return shift ? low >> shift | high << (64 - shift) : low;
}

void board_reframe(Board *to, Box box, const Board *from) {
    if (box_equal(box, from->box)) {
        board_copy(to, from);
        return;
    }
    LOCAL_BOARD(framed);
    board_init(&framed, box);
    Box shared = box_overlap(box, from->box);
    for (int row = shared.top; shared.width > 0 && row < shared.top + shared.height; row++) {
        const uint64_t *source = &from->words[(row - from->box.top) * from->stride];
        uint64_t *words = &framed.words[(row - box.top) * framed.stride];
        for (int i = 0; i < framed.stride; i++)
            words[i] = cells_from(from, source, box.left - from->box.left + 64 * i);
        words[framed.stride - 1] &= board_tail_mask(&framed);
    }
    board_copy(to, &framed);
}

void board_fill(Board *board, Box area, bool live) {
    Box inside = box_overlap(board->box, area);
    int first = inside.left - board->box.left;
    int top = inside.top - board->box.top;
    for (int i = first / 64; inside.width > 0 && 64 * i < first + inside.width; i++) {
        uint64_t mask = board_column_mask(i, first, inside.width);
        for (int row = top; row < top + inside.height; row++) {
            uint64_t *word = &board->words[row * board->stride + i];
            *word = live ? *word | mask : *word & ~mask;
        }
    }
}

int board_population(const Board *board) {
    int count = 0;
    for (int i = 0; i < board_word_count(board); i++)
        count += __builtin_popcountll(board->words[i]);
    return count;
}

bool board_is_empty(const Board *board) {
    for (int i = 0; i < board_word_count(board); i++)
        if (board->words[i])
            return false;
    return true;
}

Box board_live_box(const Board *board) {
    Box box = {0};
    BOARD_EACH (cell, board)
        box = box_include(box, cell);
    return box;
}

bool board_next(const Board *board, Cell *cell) {
    int col = cell->col - board->box.left + 1;
    for (int row = cell->row - board->box.top; row < board->box.height; row++, col = 0)
        for (; col < board->box.width; col = (col | 63) + 1) {
            uint64_t rest = board->words[row * board->stride + (col >> 6)] >> (col & 63);
            if (rest) {
                *cell = (Cell){board->box.top + row, board->box.left + col + __builtin_ctzll(rest)};
                return true;
            }
        }
    return false;
}

Cell board_nth_live(const Board *board, int n) {
    Cell cell = {board->box.top, board->box.left - 1};
    for (int i = 0; i <= n; i++)
        board_next(board, &cell);
    return cell;
}

bool board_equal(const Board *a, const Board *b) {
    assert(box_equal(a->box, b->box));
    return board_word_count(a) == 0 || memcmp(a->words, b->words, word_bytes(a)) == 0;
}

int board_distance(const Board *a, const Board *b) {
    assert(box_equal(a->box, b->box));
    int count = 0;
    for (int i = 0; i < board_word_count(a); i++)
        if (a->words[i] != b->words[i])
            count += __builtin_popcountll(a->words[i] ^ b->words[i]);
    return count;
}

/* Every way of merging two boards is a choice of which live cells stay. */
enum { KEEP_OWN = 1, KEEP_SHARED = 2, KEEP_OTHERS = 4 };

static inline void merge(Board *board, const Board *other, int keep) {
    assert(box_equal(board->box, other->box));
    for (int i = 0, count = board_word_count(board); i < count; i++) {
        uint64_t a = board->words[i];
        uint64_t b = other->words[i];
        board->words[i] = (keep & KEEP_OWN ? a & ~b : 0) | (keep & KEEP_SHARED ? a & b : 0) |
                          (keep & KEEP_OTHERS ? b & ~a : 0);
    }
}

void board_or(Board *board, const Board *other) {
    merge(board, other, KEEP_OWN | KEEP_SHARED | KEEP_OTHERS);
}

void board_and(Board *board, const Board *other) {
    merge(board, other, KEEP_SHARED);
}

void board_xor(Board *board, const Board *other) {
    merge(board, other, KEEP_OWN | KEEP_OTHERS);
}

void board_subtract(Board *board, const Board *other) {
    merge(board, other, KEEP_OWN);
}

void board_invert(Board *board) {
    for (int i = 0; i < board_word_count(board); i++) {
        bool last = i % board->stride == board->stride - 1;
        board->words[i] ^= last ? board_tail_mask(board) : UINT64_MAX;
    }
}

int board_population_in(const Board *board, Box area) {
    area = box_overlap(area, board->box);
    int first = area.left - board->box.left;
    int count = 0;
    for (int word = first / 64; area.width > 0 && 64 * word < first + area.width; word++) {
        uint64_t mask = board_column_mask(word, first, area.width);
        for (int row = area.top - board->box.top; row < area.top - board->box.top + area.height;
             row++) {
            uint64_t cells = board->words[row * board->stride + word] & mask;
            if (cells) /* most marks have none, and counting may take a library call */
                count += __builtin_popcountll(cells);
        }
    }
    return count;
}

int board_distance_anywhere(const Board *a, const Board *b) {
    LOCAL_BOARD(shared);
    board_reframe(&shared, a->box, b);
    board_and(&shared, a);
    return board_population(a) + board_population(b) - 2 * board_population(&shared);
}
