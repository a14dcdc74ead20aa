/* Cells and rectangles, counted from the target's top left. In a margin they are negative. */
#ifndef RETROLIFE_LIFE_BOX_H
#define RETROLIFE_LIFE_BOX_H

#include <stdbool.h>

typedef struct {
    int row, col;
} Cell;

typedef struct {
    int top, left, height, width;
} Box;

/* Visits the cells of a box row by row. `break` leaves the row only. */
#define BOX_EACH(cell, box)                                                                        \
    for (Cell cell = {(box).top, 0}; (cell).row < (box).top + (box).height; (cell).row++)          \
        for ((cell).col = (box).left; (cell).col < (box).left + (box).width; (cell).col++)

static inline int int_min(int a, int b) {
    return a < b ? a : b;
}

static inline int int_max(int a, int b) {
    return a > b ? a : b;
}

static inline int int_clamp(int value, int least, int most) {
    return int_max(least, int_min(value, most));
}

static inline int int_wrap(int value, int period) {
    int rest = value % period;
    return rest < 0 ? rest + period : rest;
}

static inline Cell cell_offset(Cell cell, int rows, int cols) {
    return (Cell){cell.row + rows, cell.col + cols};
}

static inline bool cell_equal(Cell a, Cell b) {
    return a.row == b.row && a.col == b.col;
}

static inline int box_area(Box box) {
    return box.height * box.width;
}

static inline bool box_equal(Box a, Box b) {
    return a.top == b.top && a.left == b.left && a.height == b.height && a.width == b.width;
}

static inline bool box_holds(Box box, Cell cell) {
    return (unsigned)(cell.row - box.top) < (unsigned)box.height &&
           (unsigned)(cell.col - box.left) < (unsigned)box.width;
}

/* The cell's place in row-by-row order, and back. */
static inline int box_index(Box box, Cell cell) {
    return (cell.row - box.top) * box.width + cell.col - box.left;
}

static inline Cell box_cell(Box box, int index) {
    return (Cell){box.top + index / box.width, box.left + index % box.width};
}

static inline Cell box_clamp(Box box, Cell cell) {
    return (Cell){int_clamp(cell.row, box.top, box.top + box.height - 1),
                  int_clamp(cell.col, box.left, box.left + box.width - 1)};
}

static inline Box box_grow(Box box, int by) {
    return (Box){box.top - by, box.left - by, box.height + 2 * by, box.width + 2 * by};
}

static inline Box box_around(Cell centre, int radius) {
    return box_grow((Box){centre.row, centre.col, 1, 1}, radius);
}

static inline Box box_between(Cell a, Cell b) {
    int top = int_min(a.row, b.row);
    int left = int_min(a.col, b.col);
    return (Box){top, left, int_max(a.row, b.row) - top + 1, int_max(a.col, b.col) - left + 1};
}

/* The smallest box that holds both. An empty box holds nothing. */
static inline Box box_include(Box box, Cell cell) {
    if (box.width == 0 || box.height == 0)
        return box_around(cell, 0);
    return box_between((Cell){int_min(box.top, cell.row), int_min(box.left, cell.col)},
                       (Cell){int_max(box.top + box.height - 1, cell.row),
                              int_max(box.left + box.width - 1, cell.col)});
}

static inline Box box_overlap(Box a, Box b) {
    int top = int_max(a.top, b.top);
    int left = int_max(a.left, b.left);
    return (Box){top, left, int_max(0, int_min(a.top + a.height, b.top + b.height) - top),
                 int_max(0, int_min(a.left + a.width, b.left + b.width) - left)};
}

#endif
