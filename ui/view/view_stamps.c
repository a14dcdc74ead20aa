/* The menu of catalogue patterns, with a preview of the chosen one. */
#include "ui/actions/stamps.h"
#include "ui/view/view.h"

enum { PREVIEW_COL = 32 };

static CellStyle look_of(const Shape *shape, Cell cell) {
    return (CellStyle){.absent = !board_get(&shape->fixed, cell),
                       .live = board_get(&shape->live, cell)};
}

static void draw_preview(const Canvas *canvas, const Model *model) {
    const CatalogueEntry *entry = &model->config->catalogue->entries[model->view.stamp];
    LOCAL_SHAPE(shape);
    stamps_chosen(model, &shape);
    Box box = shape.fixed.box;
    Pen pen = {LIST_TOP, PREVIEW_COL, canvas->screen.cols};
    canvas_print(&pen, STYLE_PLAIN, "%d, %s", entry->year, entry->finder);
    pen = (Pen){LIST_TOP + 1, PREVIEW_COL, canvas->screen.cols};
    canvas_print(&pen, STYLE_FAINT, "%dx%d, %d live; %s", box.width, box.height,
                 board_population(&shape.live), entry->orphan ? "no parent" : "no grandparent");
    if (!stamps_fits(model, model->view.stamp))
        canvas_print(&pen, STYLE_WARNING, "; too large");
    int per_row = canvas->screen.blocks ? 2 : 1;
    Box area = {LIST_TOP + 3, PREVIEW_COL, (box.height + per_row - 1) / per_row, box.width};
    Box shown = box_overlap(area, (Box){0, 0, canvas->screen.rows - 2, canvas->screen.cols});
    BOX_EACH (at, shown) {
        Cell cell = {(at.row - area.top) * per_row, at.col - area.left};
        canvas_cell(canvas, at, per_row == 2 ? CELLS_HALF : CELLS_PLAIN, look_of(&shape, cell),
                    look_of(&shape, cell_offset(cell, 1, 0)));
    }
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
