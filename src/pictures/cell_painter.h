/* How a cell and a board look in a figure. */
#ifndef RETROLIFE_PICTURES_CELL_PAINTER_H
#define RETROLIFE_PICTURES_CELL_PAINTER_H

#include "pictures/painter.h"
#include "pins/pins.h"

enum {
    COLOUR_PAPER = 0xffffff,
    COLOUR_INK = 0x1f2430,
    COLOUR_FAINT = 0x6b7280,
    COLOUR_GRID = 0xd9dce3,
    COLOUR_DEAD = 0xf6f7f9
};

typedef struct {
    bool live, wrong, orphan, dont_care;
    PinState pin;
    bool soft;     /* the pin only prefers that state */
    bool has_fill; /* in place of the usual colour */
    Colour fill;
} CellMarks;

void cell_paint(Painter *painter, Rect at, CellMarks marks);

/* Paints the cells of a box, each `size` pixels a side, from the top left of `at`. It takes one
 * pixel more each way, for a grid, which small cells go without. */
typedef CellMarks CellMarker(const void *context, Cell cell);
void cell_paint_board(Painter *painter, Rect at, Box box, int size, CellMarker *marker,
                      const void *context);

void cell_paint_arrow(Painter *painter, double x, double y);

#endif
