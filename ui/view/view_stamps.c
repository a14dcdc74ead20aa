/* The menu of patterns to stamp, with a preview of the chosen one; and the preview of a paste. */
#include "life/rule_name.h"
#include "ui/actions/stamps.h"
#include "ui/view/view.h"

enum { PREVIEW_COL = 32, PREVIEW_DOTS = 4 };

static void draw_shape(const Canvas *canvas, const Shape *shape, Cell at) {
    Box area = {at.row, at.col, canvas->screen.rows - 2 - at.row, canvas->screen.cols - 1 - at.col};
    canvas_thumbnail(canvas, area,
                     &(Thumbnail){&shape->live, shape->live.box, .fixed = &shape->fixed,
                                  .most_dots = PREVIEW_DOTS});
}

static void draw_preview(const Canvas *canvas, const Model *model) {
    const CatalogueEntry *entry = &model->config->catalogue->entries[model->view.stamp];
    LOCAL_SHAPE(shape);
    stamps_chosen(model, &shape);
    Box box = shape.fixed.box;
    Pen pen = {LIST_TOP, PREVIEW_COL, canvas->screen.cols};
    canvas_print(&pen, STYLE_PLAIN, "%dx%d, %d live; %s", box.width, box.height,
                 board_population(&shape.live), entry->kind);
    if (!stamps_fits(model, model->view.stamp))
        canvas_print(&pen, STYLE_WARNING, "; too large");
    if (*entry->finder)
        canvas_print(&(Pen){LIST_TOP + 1, PREVIEW_COL, pen.limit}, STYLE_FAINT, "%d, %s",
                     entry->year, entry->finder);
    draw_shape(canvas, &shape, (Cell){LIST_TOP + 3, PREVIEW_COL});
}

void view_stamps(const Canvas *canvas, const Model *model) {
    const Catalogue *catalogue = model->config->catalogue;
    Pen pen = canvas_line(canvas, LIST_TOP - 1);
    canvas_print(&pen, STYLE_STRONG, "Stamp a pattern at row %d, column %d", model->view.cursor.row,
                 model->view.cursor.col);
    int first = layout_menu_first(model, model->view.stamp);
    for (int i = first; i < int_min(catalogue->count, first + model->view.page); i++) {
        pen = (Pen){LIST_TOP + i - first, 1, PREVIEW_COL - 2};
        canvas_print(&pen,
                     i == model->view.stamp  ? STYLE_CHOSEN
                     : stamps_fits(model, i) ? STYLE_PLAIN
                                             : STYLE_FAINT,
                     " %-*s", PREVIEW_COL, catalogue->entries[i].name);
    }
    draw_preview(canvas, model);
}

void view_paste(const Canvas *canvas, const Model *model) {
    const PuzzleSet *set = &model->view.pasted->set;
    LOCAL_SHAPE(shape);
    stamps_chosen(model, &shape);
    Pen pen = canvas_line(canvas, LIST_TOP - 1);
    canvas_print(&pen, STYLE_STRONG, "Pasted: ");
    canvas_print(&pen, STYLE_PLAIN, "%dx%d, %d live, %s, %s", shape.live.box.width,
                 shape.live.box.height, board_population(&shape.live),
                 rule_name(&set->space.rule).text, edges_name(set->space.edges));
    if (set->count > 1)
        canvas_print(&pen, STYLE_PLAIN, "; the first of %zu puzzles", set->count);
    pen = canvas_line(canvas, LIST_TOP);
    canvas_print(&pen, STYLE_FAINT, "A stamp would go at row %d, column %d.",
                 model->view.cursor.row, model->view.cursor.col);
    if (!rule_equal(&set->space.rule, &model->state->work.puzzle.space.rule))
        canvas_print(&pen, STYLE_WARNING, " The open board has another rule.");
    draw_shape(canvas, &shape, (Cell){LIST_TOP + 2, 1});
}
