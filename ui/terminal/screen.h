/* The size of the screen, and of a cell on it. */
#ifndef RETROLIFE_UI_TERMINAL_SCREEN_H
#define RETROLIFE_UI_TERMINAL_SCREEN_H

#include <stdbool.h>

typedef struct {
    int rows, cols;
    bool blocks; /* it can draw two cells in one character */
} Screen;

typedef enum {
    CELLS_HALF,
    CELLS_DOTS, /* halves that are parts of larger cells */
    CELLS_WIDE,
    CELLS_PLAIN
} CellSize;

/* A dot is half a character, which is about square; or without blocks, a whole one. At least one of
 * the two numbers is 1. */
typedef struct {
    int dots;  /* to a cell, each way */
    int cells; /* to a dot */
    bool blocks;
} CellScale;

static inline int scale_cols(CellScale scale, int cells) {
    return (cells + scale.cells - 1) / scale.cells * scale.dots;
}

static inline int scale_rows(CellScale scale, int cells) {
    return scale.blocks ? (scale_cols(scale, cells) + 1) / 2 : scale_cols(scale, cells);
}

/* How many whole cells there is room for. */
static inline int scale_cells_across(CellScale scale, int cols) {
    return cols / scale.dots * scale.cells;
}

static inline int scale_cells_down(CellScale scale, int rows) {
    return scale_cells_across(scale, scale.blocks ? 2 * rows : rows);
}

#endif
