/* Boards on the screen, at any scale. */
#ifndef RETROLIFE_UI_TERMINAL_CANVAS_BOARD_H
#define RETROLIFE_UI_TERMINAL_CANVAS_BOARD_H

#include "life/board.h"
#include "ui/terminal/canvas.h"

/* The style of the cells that one dot stands for: just one, unless the scale is zoomed out. */
typedef CellStyle CellStyler(void *context, Box cells);

/* Draws the cells of `view`, from the character at `at`. */
void canvas_board(const Canvas *canvas, Cell at, Box view, CellScale scale, CellStyler *styler,
                  void *context);

/* How full that part of a board is. */
CellStyle canvas_density(const Board *board, Box cells);

/* A whole board, as large as fits. It borrows the boards. */
typedef struct {
    const Board *board;
    Box frame;
    const Board *other; /* cells that differ from this are marked, if there is room to; or NULL */
    const Board *fixed; /* only these cells are drawn, if there is room to tell; or NULL for all */
    Box highlight;
    int most_dots; /* to a cell */
} Thumbnail;

/* The part of `area`, from its top left, that it takes. */
Box canvas_thumbnail_place(Screen screen, Box area, const Thumbnail *thumbnail);
Box canvas_thumbnail(const Canvas *canvas, Box area, const Thumbnail *thumbnail);

#endif
