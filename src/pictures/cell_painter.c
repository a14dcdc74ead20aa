#include "pictures/cell_painter.h"

#include <math.h>

enum { SMALLEST_IN_GRID = 4 };

/* The marks are told apart by shape as well, and their hues by colour-blind people. */
enum {
    PIN = 0x0072b2,
    PIN_ON_LIVE = 0x56b4e9,
    PIN_GROUND = 0xd5eaf8,
    WRONG = 0xe8590c,
    ORPHAN_LIVE = 0x8e2f6b,
    ORPHAN_DEAD = 0xf2cfe4,
    DONT_CARE_LIVE = 0x7d7452,
    DONT_CARE_DEAD = 0xe6dcb0,
};

static Colour fill_of(CellMarks marks) {
    if (marks.orphan)
        return marks.live ? ORPHAN_LIVE : ORPHAN_DEAD;
    if (marks.dont_care)
        return marks.live ? DONT_CARE_LIVE : DONT_CARE_DEAD;
    if (marks.has_fill && marks.pin == PIN_FREE)
        return marks.fill;
    if (marks.live)
        return COLOUR_INK;
    return marks.pin == PIN_DEAD ? PIN_GROUND : COLOUR_DEAD;
}

/* A dash, which is level if the cell is as preferred, and slanting if it is not. */
static void paint_preference(Painter *painter, Rect at, CellMarks marks) {
    bool met = marks.live == (marks.pin == PIN_ALIVE);
    double x = at.x + 0.5 * at.width;
    double y = at.y + 0.5 * at.width;
    double reach = (met ? 0.15 : 0.25) * at.width;
    double rise = met ? 0 : reach;
    Colour of_pin = marks.live ? PIN_ON_LIVE : PIN;
    painter->line(painter,
                  (Line){x - reach, y + rise, x + reach, y - rise, fmax(1, 0.14 * at.width)},
                  met ? of_pin : WRONG);
}

void cell_paint(Painter *painter, Rect at, CellMarks marks) {
    painter->rect(painter, at, fill_of(marks));
    if (marks.pin != PIN_FREE && marks.soft) {
        paint_preference(painter, at, marks);
    } else if (marks.pin != PIN_FREE) {
        int inset = at.width * 3 / 8;
        Rect dot = {at.x + inset, at.y + inset, at.width - 2 * inset, at.height - 2 * inset};
        painter->rect(painter, dot, marks.live ? PIN_ON_LIVE : PIN);
    }
    if (marks.wrong) {
        double near = 0.2 * at.width;
        double far = 0.8 * at.width;
        double width = fmax(2, 0.2 * at.width);
        painter->line(painter, (Line){at.x + near, at.y + near, at.x + far, at.y + far, width},
                      WRONG);
        painter->line(painter, (Line){at.x + near, at.y + far, at.x + far, at.y + near, width},
                      WRONG);
    }
}

/* Runs of one colour are painted together, and a wrong cell is all of its colour. */
static void paint_small_cells(Painter *painter, Rect at, Box box, int size, CellMarker *marker,
                              const void *context) {
    for (int row = 0; row < box.height; row++) {
        Rect run = {at.x, at.y + row * size, 0, size};
        Colour colour = COLOUR_DEAD;
        for (int col = 0; col < box.width; col++) {
            CellMarks marks = marker(context, (Cell){box.top + row, box.left + col});
            Colour fill = marks.wrong ? WRONG : fill_of(marks);
            if (fill != colour && run.width > 0) {
                painter->rect(painter, run, colour);
                run = (Rect){run.x + run.width, run.y, 0, size};
            }
            colour = fill;
            run.width += size;
        }
        painter->rect(painter, run, colour);
    }
}

void cell_paint_board(Painter *painter, Rect at, Box box, int size, CellMarker *marker,
                      const void *context) {
    if (size < SMALLEST_IN_GRID) {
        paint_small_cells(painter, at, box, size, marker, context);
        return;
    }
    painter->rect(painter, (Rect){at.x, at.y, box.width * size + 1, box.height * size + 1},
                  COLOUR_GRID);
    BOX_EACH (cell, box)
        cell_paint(painter,
                   (Rect){at.x + (cell.col - box.left) * size + 1,
                          at.y + (cell.row - box.top) * size + 1, size - 1, size - 1},
                   marker(context, cell));
}

void cell_paint_arrow(Painter *painter, double x, double y) {
    painter->line(painter, (Line){x - 13, y, x + 13, y, 3}, COLOUR_FAINT);
    for (int side = -1; side <= 1; side += 2)
        painter->line(painter, (Line){x + 4, y + 9 * side, x + 13, y, 3}, COLOUR_FAINT);
}
