/* The panels beside the boards, and the list of pins, which may be one of them. */
#include "formats/pins_file.h"
#include "ui/model/gallery_items.h"
#include "ui/view/view.h"

enum { LEGEND_ROWS = 6, LEAST_SECTION_ROWS = 3, WIDE_PIN_LIST = 32 };

static void draw_pin(const Pin *pin, int delta, bool chosen, bool wide, Pen pen) {
    PinFields fields = pins_file_fields(pin, pin->first.row < 0 || pin->first.col < 0 ? ".." : "-");
    const char *idle = pin->off ? "off" : pin->newest > delta ? "dormant" : "";
    Style style = *idle ? STYLE_FAINT : STYLE_PLAIN;
    int cols = wide ? 7 : 5;
    canvas_print(&pen, chosen ? STYLE_CHOSEN : style, "%-5s %-5s %-*s %-*s %s%s",
                 pin->off && !wide ? "off" : fields.state, fields.generations, cols, fields.rows,
                 cols, fields.columns, pin->soft ? "soft " : "", idle);
}

void view_pins(const Canvas *canvas, const Model *model, Box area) {
    const Workspace *work = &model->state->work;
    int count = (int)work->pins.count;
    bool chosen = model_lists_pins(model) && count > 0;
    int place = chosen ? int_min(model->view.chosen_pin, count - 1) : count - 1;
    char heading[48];
    snprintf(heading, sizeof heading, chosen ? "pins (%d of %d)" : "pins", place + 1, count);
    area = canvas_heading(canvas, area, heading);
    Pen pen = canvas_row_of(area, 0);
    bool wide = area.width >= WIDE_PIN_LIST;
    if (count > 0)
        canvas_print(&pen, STYLE_FAINT, "state back  %-*s columns", wide ? 7 : 5, "rows");
    else
        canvas_print(&pen, STYLE_FAINT, "none yet: d or a makes one");
    area = canvas_below(area, 1);
    int first = int_clamp(place - area.height / 2, 0, int_max(0, count - area.height));
    for (int i = first; i < int_min(count, first + area.height); i++)
        draw_pin(&work->pins.items[i], work->puzzle.delta, chosen && i == place, wide,
                 canvas_row_of(area, i - first));
}

static Box draw_overview(const Canvas *canvas, const Model *model, const Layout *layout, Box area) {
    const Workspace *work = &model->state->work;
    area = canvas_heading(canvas, area, "overview");
    Thumbnail whole = {workspace_board(work, int_min(model->view.focus, work->chain.depth)),
                       layout->frame, .highlight = layout->view};
    return canvas_below(
        area, canvas_thumbnail(canvas, (Box){area.top, area.left, area.height * 2 / 3, area.width},
                               &whole)
                      .height +
                  1);
}

/* As many of the last as fit, two across. */
static void draw_thumbnails(const Canvas *canvas, const Gallery *gallery, Box frame, Box area) {
    Box tile = {0, 0, area.height - 1, (area.width - BOARD_GAP) / 2};
    Thumbnail thumbnail = {.frame = frame, .most_dots = 2};
    int rows = canvas_thumbnail_place(canvas->screen, tile, &thumbnail).height + 1;
    int first = int_max(0, gallery->count - 2 * (area.height / rows));
    for (int i = first; tile.height >= 2 * LEAST_SECTION_ROWS && i < gallery->count; i++) {
        tile.top = area.top + (i - first) / 2 * rows + 1;
        tile.left = area.left + (i - first) % 2 * (tile.width + BOARD_GAP);
        canvas_print(&(Pen){tile.top - 1, tile.left, tile.left + tile.width}, STYLE_FAINT, "%s",
                     gallery->items[i].name);
        thumbnail.board = &gallery->items[i].start;
        canvas_thumbnail(canvas, tile, &thumbnail);
    }
}

static void draw_chains(const Canvas *canvas, const Model *model, Box area) {
    enum { MOST_CELLS = 1 << 20 }; /* of the boards to unpack for each drawing */
    const Puzzle *puzzle = &model->state->work.puzzle;
    area = canvas_heading(canvas, area, "chains");
    LOCAL(Gallery, gallery, gallery_free);
    gallery_gather(
        model,
        int_min(area.height, MOST_CELLS / (box_area(puzzle->target.live.box) * puzzle->delta)),
        &gallery);
    int first = int_clamp(gallery.chosen - area.height + 1, 0, gallery.count);
    for (int i = first; i < int_min(gallery.count, first + area.height); i++) {
        const GalleryItem *item = &gallery.items[i];
        Pen pen = canvas_row_of(area, i - first);
        canvas_print(&pen, item->in_view ? STYLE_STRONG : STYLE_PLAIN, "%-*s ",
                     area.width > 36 ? 15 : 0, item->name);
        if (item->in_view)
            canvas_print(&pen, STYLE_FAINT, "in view");
        else
            canvas_print(&pen, STYLE_FAINT, "%s", gallery_caption(model, &gallery, i).figures);
    }
    if (gallery.count <= 1)
        canvas_prose(canvas_below(area, gallery.count), STYLE_FAINT,
                     "`n` finds a similar chain, and `r` a very different one. `*` keeps a chain, "
                     "and `G` compares them.");
    else
        draw_thumbnails(canvas, &gallery, space_room(puzzle->space, puzzle->delta),
                        canvas_below(area, gallery.count + 1));
}

Box view_side(const Canvas *canvas, const Model *model, const Layout *layout) {
    Box area = layout->side;
    int legend_rows = layout->footer_rows == SHORT_FOOTER_ROWS ? LEGEND_ROWS : 0;
    area.height -= legend_rows;
    Box legend = {area.top + area.height, area.left, legend_rows, area.width};
    if (!box_equal(layout->view, layout->frame))
        area = draw_overview(canvas, model, layout, area);
    if (area.width >= SIDE_LEAST_COLS && model_lists_pins(model)) {
        view_pins(canvas, model, area);
    } else if (area.width >= SIDE_LEAST_COLS && area.height >= 2 * LEAST_SECTION_ROWS) {
        if (model->document.solve_all && area.height >= 6 * LEAST_SECTION_ROWS)
            area = canvas_below(
                area, view_score_down(canvas, model,
                                      (Box){area.top, area.left, area.height / 2, area.width}));
        int pin_rows =
            int_clamp((int)model->state->work.pins.count + 2, LEAST_SECTION_ROWS, area.height / 2);
        view_pins(canvas, model, (Box){area.top, area.left, pin_rows, area.width});
        draw_chains(canvas, model, canvas_below(area, pin_rows + 1));
    }
    return canvas_heading(canvas, legend, "marks");
}
