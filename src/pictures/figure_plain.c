/* The plain style: live cells on a dead ground, and nothing else. */
#include "pictures/cell_painter.h"
#include "pictures/figure.h"

enum { GAP_CELLS = 2 };

Rect figure_plain_bounds(const void *subject, Painter *painter) {
    (void)painter;
    const Figure *figure = subject;
    Box frame = figure_frame(figure);
    int columns = figure_columns(figure);
    int rows = (figure_board_count(figure) + columns - 1) / columns;
    int size = figure_cell_size(figure);
    return (Rect){0, 0, (columns * (frame.width + GAP_CELLS) - GAP_CELLS) * size,
                  (rows * (frame.height + GAP_CELLS) - GAP_CELLS) * size};
}

void figure_plain_draw(const void *subject, int frame, Painter *painter) {
    const Figure *figure = subject;
    const PictureStyle *style = figure->style;
    Box cells = figure_frame(figure);
    int size = figure_cell_size(figure);
    int columns = figure_columns(figure);
    painter->rect(painter, figure_plain_bounds(figure, painter),
                  style->has_colours ? style->dead : COLOUR_PAPER);
    for (int i = 0; i < figure_board_count(figure); i++) {
        const Board *board = figure_board(figure, figure->oldest - frame - i);
        int left = i % columns * (cells.width + GAP_CELLS) - cells.left;
        int top = i / columns * (cells.height + GAP_CELLS) - cells.top;
        BOARD_EACH (cell, board) {
            if (!box_holds(cells, cell))
                continue;
            Rect run = {(left + cell.col) * size, (top + cell.row) * size, size, size};
            for (; cell.col + 1 < cells.left + cells.width &&
                   board_get(board, cell_offset(cell, 0, 1));
                 cell.col++)
                run.width += size;
            painter->rect(painter, run, style->has_colours ? style->live : COLOUR_INK);
        }
    }
}
