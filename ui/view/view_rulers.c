/* The row and column numbers beside a board. */
#include "ui/view/view.h"

static int digits(int first, int count) {
    return int_max(snprintf(NULL, 0, "%d", first), snprintf(NULL, 0, "%d", first + count - 1));
}

/* The smallest of 1, 5, 10, 50 and so on that is at least this many cells. */
static int round_step(int cells) {
    int step = 1;
    for (int times = 5; step < cells; times = 10 / times)
        step *= times;
    return step;
}

static int first_multiple(int from, int step) {
    return from + int_wrap(-from, step);
}

int view_row_number_cols(const Layout *layout, const Panel *panel) {
    int cols = digits(layout->view.top, layout->view.height) + 1;
    bool leftmost = panel == layout->panels || panel[-1].at.row != panel->at.row;
    return leftmost && panel->at.col >= cols ? cols : 0;
}

static void draw_row_numbers(const Layout *layout, const Panel *panel) {
    CellScale scale = layout->scale;
    Box view = layout->view;
    int cols = view_row_number_cols(layout, panel);
    int dots_in_a_row = scale.blocks ? 2 : 1;
    int step = scale.dots > 2 ? 1 : round_step(scale_cells_down(scale, 3));
    for (int row = first_multiple(view.top, step); cols && row < view.top + view.height;
         row += step) {
        int dot = (row - view.top) / scale.cells * scale.dots + (scale.dots - 1) / 2;
        Pen pen = {panel->at.row + dot / dots_in_a_row, panel->at.col - cols, panel->at.col};
        canvas_print(&pen, STYLE_FAINT, "%*d", cols - 1, row);
    }
}

static void draw_column_numbers(const Layout *layout, const Panel *panel) {
    CellScale scale = layout->scale;
    Box view = layout->view;
    int cols = digits(view.left, view.width) + 1;
    int step = round_step(scale_cells_across(scale, cols + scale.dots - 1));
    for (int col = first_multiple(view.left, step); col < view.left + view.width; col += step) {
        int dot = (col - view.left) / scale.cells * scale.dots + int_max(scale.dots - cols, 0) / 2;
        Pen pen = {panel->at.row + layout->rows, panel->at.col + dot, panel->at.col + layout->cols};
        if (pen.col + digits(col, 1) <= pen.limit)
            canvas_print(&pen, STYLE_FAINT, "%d", col);
    }
}

void view_rulers(const Layout *layout, const Panel *panel) {
    draw_row_numbers(layout, panel);
    /* Between two lines of boards, the numbers need a blank row to part them from the titles. */
    bool lowest = panel->at.row == layout->panels[layout->count - 1].at.row;
    if (layout->line_gap >= (lowest ? 1 : 2))
        draw_column_numbers(layout, panel);
}
