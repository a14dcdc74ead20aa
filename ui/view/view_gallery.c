/* Kept chains and alternatives as thumbnails, or two of them compared. */
#include "ui/model/gallery_items.h"
#include "ui/view/view.h"

enum { CAPTION_ROWS = 3, CAPTION_COLS = 18, LEAST_TILE_ROWS = 4 };

typedef struct {
    Box picture; /* its size */
    int rows, cols, across;
    int first, shown; /* of the items */
} Tiles;

static Thumbnail thumbnail_of(const Model *model, int place) {
    const Gallery *gallery = &model->view.gallery;
    int delta = 1;
    for (int i = 0; i < gallery->count; i++)
        delta = int_max(delta, gallery->items[i].delta);
    return (Thumbnail){&gallery->items[place].start,
                       space_room(model->state->work.puzzle.space, delta),
                       &gallery->items[gallery->marked].start, .most_dots = MOST_DOTS / 2};
}

/* As large as lets them all be in view, but no smaller than still shows every cell. */
static Tiles tiles_for(const Model *model, Screen screen) {
    const Gallery *gallery = &model->view.gallery;
    Thumbnail thumbnail = thumbnail_of(model, 0);
    int height = screen.rows - 1 - SHORT_FOOTER_ROWS;
    int least = int_clamp((thumbnail.frame.height + 3) / 4, LEAST_TILE_ROWS,
                          int_max(LEAST_TILE_ROWS, height / 2 - CAPTION_ROWS));
    Tiles tiles = {0};
    for (int rows = int_max(height - CAPTION_ROWS, least);
         rows >= least && tiles.shown < gallery->count; rows--) {
        tiles.picture = canvas_thumbnail_place(
            screen, (Box){0, 0, rows, (screen.cols - 2) / 2 - BOARD_GAP}, &thumbnail);
        tiles.rows = tiles.picture.height + CAPTION_ROWS;
        tiles.cols = int_max(tiles.picture.width, CAPTION_COLS) + BOARD_GAP;
        tiles.across = int_max(1, (screen.cols + 1) / tiles.cols);
        tiles.shown = tiles.across * int_max(1, height / tiles.rows);
    }
    tiles.first = gallery->chosen / int_max(tiles.shown, 1) * tiles.shown;
    return tiles;
}

static Box tile_place(const Tiles *tiles, int place) {
    int i = place - tiles->first;
    return (Box){1 + i / tiles->across * tiles->rows, 1 + i % tiles->across * tiles->cols,
                 tiles->rows, tiles->cols - BOARD_GAP};
}

int view_gallery_across(const Model *model, Screen screen) {
    return model->view.gallery.comparing ? 1 : tiles_for(model, screen).across;
}

int view_gallery_item_at(const Model *model, Screen screen, Cell at) {
    Tiles tiles = tiles_for(model, screen);
    for (int i = tiles.first; !model->view.gallery.comparing &&
                              i < int_min(model->view.gallery.count, tiles.first + tiles.shown);
         i++)
        if (box_holds(tile_place(&tiles, i), at))
            return i;
    return -1;
}

static void draw_item(const Canvas *canvas, const Model *model, int place, Box area) {
    const Gallery *gallery = &model->view.gallery;
    const GalleryItem *item = &gallery->items[place];
    GalleryCaption caption = gallery_caption(model, gallery, place);
    Pen pen = canvas_row_of(area, 0);
    canvas_print(&pen, place == gallery->chosen ? STYLE_CHOSEN : STYLE_STRONG, "%s%s",
                 item->kept ? "* " : "", item->name);
    Thumbnail thumbnail = thumbnail_of(model, place);
    int rows = canvas_thumbnail(
                   canvas, (Box){area.top + 1, area.left, area.height - CAPTION_ROWS, area.width},
                   &thumbnail)
                   .height;
    pen = canvas_row_of(area, rows + 1);
    canvas_print(&pen, STYLE_PLAIN, "%s", caption.figures);
    pen = canvas_row_of(area, rows + 2);
    canvas_print(&pen, STYLE_KEY, place == gallery->marked ? "(marked) " : "%s", "");
    canvas_print(&pen, STYLE_WARNING, "%s", caption.flaw);
}

static void draw_comparison(const Canvas *canvas, const Model *model, Pen *note) {
    const Gallery *gallery = &model->view.gallery;
    const Board *marked = &gallery->items[gallery->marked].start;
    const Board *chosen = &gallery->items[gallery->chosen].start;
    Thumbnail thumbnail = thumbnail_of(model, 0);
    Box area = {2, 1, canvas->screen.rows - 2 - SHORT_FOOTER_ROWS,
                (canvas->screen.cols - 1 - 2 * BOARD_GAP) / 3};
    draw_item(canvas, model, gallery->marked, area);
    area.left += area.width + BOARD_GAP;
    draw_item(canvas, model, gallery->chosen, area);
    area.left += area.width + BOARD_GAP;
    LOCAL_BOARD(differing);
    LOCAL_BOARD(other);
    board_reframe(&differing, thumbnail.frame, marked);
    board_reframe(&other, thumbnail.frame, chosen);
    board_xor(&differing, &other);
    canvas_print(&(Pen){area.top, area.left, area.left + area.width}, STYLE_STRONG,
                 "where they differ");
    thumbnail.board = &differing;
    thumbnail.other = NULL;
    canvas_thumbnail(canvas, (Box){area.top + 1, area.left, area.height - CAPTION_ROWS, area.width},
                     &thumbnail);
    int distance = board_population(&differing);
    canvas_print(note, STYLE_PLAIN, "%d cell%s; the arrows compare another", distance,
                 distance == 1 ? " differs" : "s differ");
}

void view_gallery(const Canvas *canvas, const Model *model) {
    const Gallery *gallery = &model->view.gallery;
    Pen note = canvas_line(canvas, canvas->screen.rows - 2);
    if (*model->view.message.text || prompt_is_open(&model->view.prompt))
        note.limit = 0;
    if (gallery->comparing) {
        draw_comparison(canvas, model, &note);
        return;
    }
    Tiles tiles = tiles_for(model, canvas->screen);
    int end = int_min(gallery->count, tiles.first + tiles.shown);
    for (int i = tiles.first; i < end; i++)
        draw_item(canvas, model, i, tile_place(&tiles, i));
    canvas_print(&note, STYLE_FAINT,
                 "starts %d to %d of %d; \"away\" counts the cells that differ from the marked one",
                 tiles.first + 1, end, gallery->count);
}
