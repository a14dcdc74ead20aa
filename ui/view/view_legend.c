/* What the marks on the screen mean. */
#include "ui/view/view.h"

#include <string.h>

enum { SCALE_COLS = 26 };

static void draw_cell(const Canvas *canvas, Pen *pen, CellStyle style) {
    canvas_cell(canvas, (Cell){pen->row, pen->col++},
                canvas->screen.blocks ? CELLS_HALF : CELLS_PLAIN, style, style);
}

void view_swatch(const Canvas *canvas, Pen *pen, CellStyle style, const char *name) {
    if (pen->col + 3 + (int)strlen(name) > pen->limit)
        return;
    for (int live = 0; live <= 1; live++) {
        style.live = live;
        style.percent = 100 * live;
        draw_cell(canvas, pen, style);
    }
    canvas_print(pen, STYLE_FAINT, " %s  ", name);
}

static void make_room(Legend *legend, int cols) {
    if (legend->pen.col + cols > legend->pen.limit &&
        legend->pen.row + 1 < legend->area.top + legend->area.height)
        legend->pen = canvas_row_of(legend->area, legend->pen.row + 1 - legend->area.top);
}

void view_legend_note(Legend *legend, Style style, const char *text) {
    make_room(legend, (int)strlen(text));
    if (legend->pen.col + (int)strlen(text) <= legend->pen.limit)
        canvas_print(&legend->pen, style, "%s  ", text);
}

static void add_swatch(const Canvas *canvas, Legend *legend, CellStyle style, const char *name) {
    make_room(legend, 3 + (int)strlen(name));
    view_swatch(canvas, &legend->pen, style, name);
}

static void add_scale(const Canvas *canvas, Legend *legend) {
    make_room(legend, SCALE_COLS);
    Pen *pen = &legend->pen;
    canvas_print(pen, STYLE_FAINT, "0%% ");
    for (int percent = 0; percent < 100 && pen->col < pen->limit; percent += 10)
        draw_cell(canvas, pen,
                  (CellStyle){.live = percent >= 50, .mark = MARK_LIKELY, .percent = percent});
    canvas_print(pen, STYLE_FAINT, " 100%% alive  ");
}

Legend view_legend(const Canvas *canvas, Box area, const MarksSeen *seen) {
    Legend legend = {area, canvas_row_of(area, 0)};
    add_swatch(canvas, &legend, (CellStyle){.mark = MARK_NONE}, "dead, live");
    if (seen->selected)
        add_swatch(canvas, &legend, (CellStyle){.selected = true}, "selected");
    if (seen->marks[MARK_LIKELY])
        add_scale(canvas, &legend);
    for (Mark mark = MARK_COUNT; mark-- > 0;)
        if (seen->marks[mark] && mark_name(mark))
            add_swatch(canvas, &legend, (CellStyle){.mark = mark}, mark_name(mark));
    return legend;
}
