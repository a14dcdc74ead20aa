#include "ui/figures/figures.h"
#include "ui/model/gallery_items.h"

enum { THUMBNAIL_PIXELS = 275, MOST_CELLS = 4000000 };

const char *figure_obstacle_of_gallery(const Model *model) {
    const Gallery *gallery = &model->view.gallery;
    return (gallery->comparing ? 3 : gallery->count) *
                       (int64_t)box_area(gallery->items[0].start.box) >
                   MOST_CELLS
               ? "these boards are too large for one sheet; compare two, and export the comparison"
               : NULL;
}

static SheetCell *add_item(Sheet *sheet, const Model *model, int place, Box box, int pixels) {
    const GalleryItem *item = &model->view.gallery.items[place];
    GalleryCaption caption = gallery_caption(model, &model->view.gallery, place);
    char name[sizeof item->name + sizeof caption.flaw + 8];
    snprintf(name, sizeof name, *caption.flaw ? "%s (%s)" : "%s", item->name, caption.flaw);
    return sheet_board(sheet, name, caption.figures, &item->start, box, pixels);
}

Sheet *figure_of_gallery(const Model *model) {
    const Gallery *gallery = &model->view.gallery;
    const Puzzle *puzzle = &model->state->work.puzzle;
    const GalleryItem *marked = &gallery->items[gallery->marked];
    const GalleryItem *chosen = &gallery->items[gallery->chosen];
    Sheet *sheet = figure_begin(model, gallery->comparing ? "Two starts of one target"
                                                          : "Starts of one target");
    sheet_text(sheet, TEXT_NOTE, "Distances count the cells that differ from %s%s.", marked->name,
               gallery->comparing ? "; they are framed" : "");
    int pixels = gallery->comparing ? FIGURE_BOARD_PIXELS - 25 : THUMBNAIL_PIXELS;
    if (gallery->comparing) {
        Box box = space_room(puzzle->space, int_max(marked->delta, chosen->delta));
        add_item(sheet, model, gallery->marked, box, pixels);
        SheetCell *cells = add_item(sheet, model, gallery->chosen, box, pixels);
        BOX_EACH (cell, box)
            cells[box_index(box, cell)].framed =
                board_get(&marked->start, cell) != board_get(&chosen->start, cell);
    }
    for (int i = 0; !gallery->comparing && i < gallery->count; i++)
        add_item(sheet, model, i, space_room(puzzle->space, gallery->items[i].delta), pixels);
    sheet_board(sheet, "target", "", &puzzle->target.live, space_room(puzzle->space, 0), pixels);
    return sheet;
}
