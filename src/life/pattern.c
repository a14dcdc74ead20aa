#include "life/pattern.h"

#include "life/memory.h"

#include <stdlib.h>

void pattern_free(Pattern *pattern) {
    free(pattern->cells);
    board_free(&pattern->dont_care);
    *pattern = (Pattern){0};
}

void pattern_add(Pattern *pattern, Cell cell) {
    pattern->cells =
        memory_reserve(pattern->cells, &pattern->capacity, pattern->count + 1, sizeof cell);
    pattern->cells[pattern->count++] = cell;
    pattern->box = box_include(pattern->box, cell);
}

static int compare_cells(const void *left, const void *right) {
    const Cell *a = left;
    const Cell *b = right;
    if (a->row != b->row)
        return a->row < b->row ? -1 : 1;
    return (a->col > b->col) - (a->col < b->col);
}

void pattern_sort(Pattern *pattern) {
    if (pattern->count == 0)
        return;
    qsort(pattern->cells, pattern->count, sizeof(Cell), compare_cells);
    size_t kept = 1;
    for (size_t i = 1; i < pattern->count; i++)
        if (!cell_equal(pattern->cells[i], pattern->cells[kept - 1]))
            pattern->cells[kept++] = pattern->cells[i];
    pattern->count = kept;
}

Box pattern_live_box(const Pattern *pattern) {
    Box box = {0};
    for (size_t i = 0; i < pattern->count; i++)
        box = box_include(box, pattern->cells[i]);
    return box;
}

void pattern_from_board(Pattern *pattern, Space space, const Board *board, Box area, Cell origin) {
    pattern->edges = space.edges;
    pattern->rule = space.rule;
    pattern->box = (Box){area.top + origin.row, area.left + origin.col, area.height, area.width};
    BOARD_EACH (cell, board)
        pattern_add(pattern, cell_offset(cell, origin.row, origin.col));
}

void pattern_to_board(const Pattern *pattern, Board *board) {
    Box box = pattern->box;
    board_init(board, (Box){0, 0, box.height, box.width});
    for (size_t i = 0; i < pattern->count; i++)
        board_set(board, cell_offset(pattern->cells[i], -box.top, -box.left), true);
}
