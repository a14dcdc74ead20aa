#include "pictures/ink.h"

#include "life/memory.h"

#include <math.h>
#include <stdlib.h>

enum { FULL = 255, HALF = 127 };

static int amount_at(Ink ink, int row, int col) {
    return ink.amounts[(size_t)row * (size_t)ink.width + (size_t)col];
}

/* Half, unless that would leave a pale or a dark drawing blank. */
static int threshold_of(Ink ink) {
    int least = FULL;
    int most = 0;
    for (size_t i = 0; i < (size_t)ink.width * (size_t)ink.height; i++) {
        least = int_min(least, ink.amounts[i]);
        most = int_max(most, ink.amounts[i]);
    }
    bool one_sided = most <= HALF || least > HALF;
    return one_sided && most - least >= INK_LEAST_CONTRAST ? (least + most) / 2 : HALF;
}

bool ink_fills_background(Ink ink) {
    int threshold = threshold_of(ink);
    int border = 0;
    int inked = 0;
    int dark_area = 0;
    BOX_EACH (at, ((Box){0, 0, ink.height, ink.width})) {
        bool dark = amount_at(ink, at.row, at.col) > threshold;
        bool outer = !at.row || !at.col || at.row == ink.height - 1 || at.col == ink.width - 1;
        border += outer;
        inked += outer && dark;
        dark_area += dark;
    }
    int area = ink.height * ink.width;
    return 4 * inked > 3 * border && 3 * dark_area > area && dark_area < area;
}

void ink_invert(Ink ink) {
    for (size_t i = 0; i < (size_t)ink.width * (size_t)ink.height; i++)
        ink.amounts[i] = FULL - ink.amounts[i];
}

/* How much of pixel `at` lies in cell `cell`, along an axis with `scale` pixels to a cell. */
static double overlap(int at, int cell, double scale) {
    return fmin(at + 1, (cell + 1) * scale) - fmax(at, cell * scale);
}

static double mean_under(Ink ink, Box box, Cell cell) {
    double down = (double)ink.height / box.height;
    double across = (double)ink.width / box.width;
    double sum = 0;
    for (int row = (int)(cell.row * down); row < ink.height && row < (cell.row + 1) * down; row++) {
        double in_row = 0;
        for (int col = (int)(cell.col * across); col < ink.width && col < (cell.col + 1) * across;
             col++)
            in_row += amount_at(ink, row, col) * overlap(col, cell.col, across);
        sum += in_row * overlap(row, cell.row, down);
    }
    return sum / (down * across);
}

/* Floyd and Steinberg's error diffusion, with the rows taken to and fro. A cell with no ink at all
 * stays dead, so that no stray life lands on a clear ground. */
static void dither_cells(Ink ink, Board *board) {
    Box box = board->box;
    size_t stride = (size_t)box.width + 2;
    double *errors = memory_new(stride * ((size_t)box.height + 1), sizeof *errors);
    for (int row = 0; row < box.height; row++) {
        int ahead = row % 2 ? -1 : 1;
        for (int i = 0; i < box.width; i++) {
            Cell cell = {row, ahead > 0 ? i : box.width - 1 - i};
            double *here = &errors[(size_t)row * stride + (size_t)cell.col + 1];
            double *below = here + stride;
            double mean = mean_under(ink, box, cell);
            bool live = mean > 0 && mean + *here > FULL / 2.0;
            double sixteenth = mean > 0 ? (mean + *here - FULL * live) / 16 : 0;
            board_set(board, cell, live);
            here[ahead] += 7 * sixteenth;
            below[-ahead] += 3 * sixteenth;
            below[0] += 5 * sixteenth;
            below[ahead] += sixteenth;
        }
    }
    free(errors);
}

void ink_to_cells(Ink ink, Box box, bool dither, Board *board) {
    board_init(board, box);
    if (dither) {
        dither_cells(ink, board);
        return;
    }
    int threshold = threshold_of(ink);
    BOX_EACH (cell, box)
        board_set(board, cell, mean_under(ink, box, cell) > threshold + 0.5);
}

/* The lines, along one axis, on whose two sides some pixels differ. */
typedef struct {
    int count, first;
    int spacing;    /* divides all their distances from the first */
    int gaps[2];    /* from the first to the second, and from that to the third */
    bool alternate; /* those two gaps take turns, all the way from one edge to the other */
} Boundaries;

static int common_divisor(int a, int b) {
    while (b) {
        int rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

static Boundaries boundaries_from(const bool *differs, int size) {
    Boundaries found = {.alternate = true};
    int last = 0;
    for (int at = 1; at < size; at++) {
        if (!differs[at])
            continue;
        if (found.count == 0)
            found.first = at;
        else if (found.count <= 2)
            found.gaps[found.count - 1] = at - last;
        else
            found.alternate &= at - last == found.gaps[(found.count - 1) % 2];
        found.spacing = common_divisor(found.spacing, at - found.first);
        found.count++;
        last = at;
    }
    found.alternate &= found.count >= 4 && found.first <= found.gaps[1] &&
                       size - last <= found.gaps[(found.count - 1) % 2];
    return found;
}

/* Pixels differ if the threshold lies between them; or, with no threshold, if their shades do. */
enum { NO_THRESHOLD = -1 };

static bool differ(int a, int b, int threshold) {
    return threshold == NO_THRESHOLD ? abs(a - b) >= INK_LEAST_CONTRAST / 2
                                     : (a > threshold) != (b > threshold);
}

static void find_boundaries(Ink ink, int threshold, Boundaries *rows, Boundaries *cols) {
    bool *row_differs = memory_new((size_t)ink.height, sizeof(bool));
    bool *col_differs = memory_new((size_t)ink.width, sizeof(bool));
    BOX_EACH (at, ((Box){0, 0, ink.height, ink.width})) {
        int here = amount_at(ink, at.row, at.col);
        row_differs[at.row] |=
            at.row > 0 && differ(here, amount_at(ink, at.row - 1, at.col), threshold);
        col_differs[at.col] |=
            at.col > 0 && differ(here, amount_at(ink, at.row, at.col - 1), threshold);
    }
    *rows = boundaries_from(row_differs, ink.height);
    *cols = boundaries_from(col_differs, ink.width);
    free(row_differs);
    free(col_differs);
}

/* Smaller squares are often cells that happen to lie so, as in a beacon or a figure eight. */
enum { SURE_BLOCK = 4 };

/* The middle of the first square along an axis; -1 unless it is ruled with thinner lines. */
static int first_square(Boundaries lines) {
    int side = int_max(lines.gaps[0], lines.gaps[1]);
    int period = lines.gaps[0] + lines.gaps[1];
    if (!lines.alternate || side < SURE_BLOCK || 2 * (period - side) > side)
        return -1;
    return (lines.first + (side == lines.gaps[0] ? 0 : lines.gaps[0]) + side / 2) % period;
}

bool ink_remove_grid(Ink *ink) {
    Boundaries rows;
    Boundaries cols;
    find_boundaries(*ink, NO_THRESHOLD, &rows, &cols);
    Cell first = {first_square(rows), first_square(cols)};
    int period = rows.gaps[0] + rows.gaps[1];
    if (first.row < 0 || first.col < 0 || period != cols.gaps[0] + cols.gaps[1])
        return false;
    Ink squares = {(ink->width - first.col + period - 1) / period,
                   (ink->height - first.row + period - 1) / period, ink->amounts};
    BOX_EACH (at, ((Box){0, 0, squares.height, squares.width}))
        squares.amounts[at.row * squares.width + at.col] =
            (uint8_t)amount_at(*ink, first.row + at.row * period, first.col + at.col * period);
    *ink = squares;
    return true;
}

/* The blocks must be large and fill the picture exactly, unless there are too many for that to be
 * chance, as in a QR code or a screenshot. */
static int block_size(Ink ink, Boundaries rows, Boundaries cols) {
    enum { BEYOND_CHANCE = 8 };
    int size = common_divisor(rows.spacing, cols.spacing);
    if (int_min(rows.count, cols.count) >= BEYOND_CHANCE)
        return size;
    size = common_divisor(common_divisor(size, common_divisor(rows.first, cols.first)),
                          common_divisor(ink.height, ink.width));
    return rows.count + cols.count > 0 && size >= SURE_BLOCK ? size : 1;
}

/* Blocks of two pixels that all stand apart are more likely Life's own blocks. */
static bool has_touching_cells(const Board *board) {
    BOARD_EACH (cell, board)
        BOX_EACH (other, box_around(cell, 1))
            if (!cell_equal(other, cell) && board_get(board, other))
                return true;
    return false;
}

bool ink_blocks_to_cells(Ink ink, int most_side, Board *board) {
    int threshold = threshold_of(ink);
    Boundaries rows;
    Boundaries cols;
    find_boundaries(ink, threshold, &rows, &cols);
    int size = block_size(ink, rows, cols);
    if (size < 2)
        return false;
    Cell cut = {int_wrap(-rows.first, size), int_wrap(-cols.first, size)}; /* off the first block */
    Box box = {0, 0, (ink.height + cut.row + size - 1) / size,
               (ink.width + cut.col + size - 1) / size};
    if (int_max(box.height, box.width) > most_side)
        return false;
    board_init(board, box);
    BOX_EACH (cell, box)
        board_set(board, cell,
                  amount_at(ink, int_max(cell.row * size - cut.row, 0),
                            int_max(cell.col * size - cut.col, 0)) > threshold);
    return size > 2 || has_touching_cells(board);
}
