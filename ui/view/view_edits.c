/* The menu of remembered edits, with a preview of the chosen ones. */
#include "ui/view/view.h"

#include <inttypes.h>
#include <time.h>

enum { TITLE_COLS = 20, ID_COLS = 6, MENU_COLS = 56, PREVIEW_DOTS = 4 };

static void draw_item(const Canvas *canvas, const ListedEdit *item, int row, bool chosen) {
    Style style = chosen ? STYLE_CHOSEN : item->related ? STYLE_STRONG : STYLE_PLAIN;
    char when[32] = "";
    struct tm local;
    if (localtime_r(&(time_t){(time_t)(item->name.time / 1000000)}, &local))
        strftime(when, sizeof when, "%Y-%m-%d %H:%M:%S", &local);
    Pen pen = {row, 0, int_min(MENU_COLS, canvas->screen.cols)};
    canvas_print(&(Pen){row, 0, pen.limit}, style, "%*s", MENU_COLS, "");
    canvas_print(&(Pen){row, 1, TITLE_COLS + 1}, style, "%s", item->title);
    pen.col = TITLE_COLS + 1;
    canvas_print(&pen, style, " %*" PRId64 "  %s %s", ID_COLS, item->name.id, when,
                 item->in_view ? "shown" : "");
}

static void draw_preview(const Canvas *canvas, const Workspace *work, Box area) {
    const Puzzle *puzzle = &work->puzzle;
    Pen pen = canvas_row_of(area, 0);
    canvas_print(&pen, STYLE_STRONG, "%dx%d, delta %d", puzzle->space.width, puzzle->space.height,
                 puzzle->delta);
    pen = canvas_row_of(area, 1);
    canvas_print(&pen, STYLE_PLAIN, "%zu pin%s", work->pins.count, plural(work->pins.count));
    if (work->kept.count > 0)
        canvas_print(&pen, STYLE_PLAIN, ", %d kept", work->kept.count);
    const Board *target = &puzzle->target.live;
    canvas_thumbnail(canvas, (Box){area.top + 3, area.left, area.height - 3, area.width},
                     &(Thumbnail){target, target->box, .most_dots = PREVIEW_DOTS});
}

void view_edits(const Canvas *canvas, const Model *model) {
    const EditList *list = &model->view.edit_list;
    Pen pen = canvas_line(canvas, LIST_TOP - 1);
    canvas_print(&pen, STYLE_STRONG, "%-*s %*s  %s", TITLE_COLS, "Remembered edits of", ID_COLS,
                 "id", "last changed");
    int first = layout_menu_first(model, list->chosen);
    for (int i = first; i < int_min(list->count, first + model->view.page); i++)
        draw_item(canvas, &list->items[i], LIST_TOP + i - first, i == list->chosen);
    Box area = {LIST_TOP, MENU_COLS + 1, model->view.page, canvas->screen.cols - MENU_COLS - 2};
    if (list->preview && area.width > 0)
        draw_preview(canvas, list->preview->workspace, area);
    if (*model->view.message.text || prompt_is_open(&model->view.prompt))
        return;
    pen = canvas_line(canvas, canvas->screen.rows - 2);
    if (list->preview)
        canvas_print(&pen, STYLE_FAINT, "%s",
                     *list->label.path ? list->label.path : "This puzzle came from no file.");
    else
        canvas_print(&pen, STYLE_WARNING, "%s", list->fault.text);
}
