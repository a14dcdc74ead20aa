/* A box of cells, one bit each: a generation, or a set of marked cells.
 *
 * A Board owns its words, and has as many as its box needs. Zeroed, it is empty. Any function that
 * writes a whole board makes room in it first, so a board can be used again at any size. Copy it
 * with board_copy, never by assignment, and release it with board_free. All that holds a board
 * follows the same rules. */
#ifndef RETROLIFE_LIFE_BOARD_H
#define RETROLIFE_LIFE_BOARD_H

#include "life/box.h"

#include <stddef.h>
#include <stdint.h>

enum {
    TARGET_MAX_SIDE = 1024,
    MAX_DELTA = 32,
    /* With open edges each generation back is two cells wider. */
    BOARD_MAX_SIDE = TARGET_MAX_SIDE + 2 * MAX_DELTA,
};

typedef struct {
    Box box;
    int stride;   /* words a row; the bits past the last column are always 0 */
    int capacity; /* in words */
    uint64_t *words;
} Board;

void board_free(Board *board);

/* Declares a zeroed variable that is released when it goes out of scope. */
#define LOCAL(Type, name, release) __attribute__((cleanup(release))) Type name = {0}
#define LOCAL_BOARD(name) LOCAL(Board, name, board_free)

/* Visits the live cells row by row. */
#define BOARD_EACH(cell, board)                                                                    \
    for (Cell cell = {(board)->box.top, (board)->box.left - 1}; board_next(board, &(cell));)

static inline int board_word_count(const Board *board) {
    return board->box.height * board->stride;
}

/* Cells outside the box are dead. */
static inline bool board_get(const Board *board, Cell cell) {
    if (!box_holds(board->box, cell))
        return false;
    int col = cell.col - board->box.left;
    return board->words[(cell.row - board->box.top) * board->stride + (col >> 6)] >> (col & 63) & 1;
}

/* Cells outside the box are left alone. */
static inline void board_set(Board *board, Cell cell, bool live) {
    if (!box_holds(board->box, cell))
        return;
    int col = cell.col - board->box.left;
    uint64_t *word = &board->words[(cell.row - board->box.top) * board->stride + (col >> 6)];
    *word = (*word & ~(UINT64_C(1) << (col & 63))) | (uint64_t)live << (col & 63);
}

static inline void board_toggle(Board *board, Cell cell) {
    board_set(board, cell, !board_get(board, cell));
}

/* The bits of a row's last word that are cells. */
static inline uint64_t board_tail_mask(const Board *board) {
    return UINT64_MAX >> (-board->box.width & 63);
}

/* The bits of a row's word number `word` that lie among `count` columns from `first`, which is
 * counted from the box's left. At least one must. */
static inline uint64_t board_column_mask(int word, int first, int count) {
    int low = int_max(first - 64 * word, 0);
    int high = int_min(first + count - 64 * word, 64);
    return UINT64_MAX >> (64 - (high - low)) << low;
}

/* Gives it this box, and leaves its cells undefined unless the size is the same. */
void board_resize(Board *board, Box box);
void board_init(Board *board, Box box);
void board_init_full(Board *board, Box box);
void board_copy(Board *to, const Board *from);
/* The same cells in another box, cut or padded with dead ones. `to` may be `from`. */
void board_reframe(Board *to, Box box, const Board *from);
void board_fill(Board *board, Box area, bool live);

int board_population(const Board *board);
int board_population_in(const Board *board, Box area);
/* The cells that are alive in just one of two boards, whatever their boxes. */
int board_distance_anywhere(const Board *a, const Board *b);
bool board_is_empty(const Board *board);
Box board_live_box(const Board *board);
/* Moves `cell` on to the next live cell; false if there is none. */
bool board_next(const Board *board, Cell *cell);
/* Counting from 0, row by row. There must be that many. */
Cell board_nth_live(const Board *board, int n);

/* Both boards must have the same box. */
bool board_equal(const Board *a, const Board *b);
int board_distance(const Board *a, const Board *b);
void board_or(Board *board, const Board *other);
void board_and(Board *board, const Board *other);
void board_xor(Board *board, const Board *other);
void board_subtract(Board *board, const Board *other);
void board_invert(Board *board);

#endif
