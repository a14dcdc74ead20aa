#include "pictures/system_font.h"

#include <pango/pangocairo.h>
#include <string.h>

enum {
    EM_CELLS = 16,      /* the least at which Chinese characters keep their strokes apart */
    MOST_BYTES = 32768, /* more would not fit a board, and might overflow Pango's widths */
};

/* With full hinting and no shades, strokes fall on whole cells. */
static PangoLayout *lay_out(const char *words) {
    PangoContext *context = pango_font_map_create_context(pango_cairo_font_map_get_default());
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_NONE);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_FULL);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_ON);
    pango_cairo_context_set_font_options(context, options);
    cairo_font_options_destroy(options);
    PangoLayout *layout = pango_layout_new(context);
    g_object_unref(context);
    PangoFontDescription *font = pango_font_description_from_string("sans");
    pango_font_description_set_absolute_size(font, EM_CELLS * PANGO_SCALE);
    pango_layout_set_font_description(layout, font);
    pango_font_description_free(font);
    pango_layout_set_alignment(layout, PANGO_ALIGN_CENTER);
    pango_layout_set_text(layout, words, -1);
    return layout;
}

/* The first character that no font has, or 0. */
static gunichar first_unknown(PangoLayout *layout) {
    for (GSList *line = pango_layout_get_lines_readonly(layout); line; line = line->next)
        for (GSList *run = ((PangoLayoutLine *)line->data)->runs; run; run = run->next) {
            const PangoGlyphString *glyphs = ((PangoGlyphItem *)run->data)->glyphs;
            for (int i = 0; i < glyphs->num_glyphs; i++)
                if (glyphs->glyphs[i].glyph & PANGO_GLYPH_UNKNOWN_FLAG)
                    return glyphs->glyphs[i].glyph & ~PANGO_GLYPH_UNKNOWN_FLAG;
        }
    return 0;
}

static bool check_characters(PangoLayout *layout, Error *error) {
    gunichar unknown = first_unknown(layout);
    char character[8] = "";
    g_unichar_to_utf8(unknown, character);
    return !unknown ||
           ERROR_AT(error, NULL, 0,
                    "no installed font has \"%s\" (U+%04X); open a picture of the words instead",
                    character, unknown);
}

static bool take_ink(PangoLayout *layout, SizeCheck *check_size, Board *board, Error *error) {
    PangoRectangle ink;
    pango_layout_get_pixel_extents(layout, &ink, NULL);
    if (!check_size((Box){0, 0, ink.height, ink.width}, error))
        return false;
    Box box = {0, 0, ink.height + 2, ink.width + 2}; /* hinting may move a stroke by a cell */
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_A8, box.width, box.height);
    cairo_t *cairo = cairo_create(surface);
    cairo_move_to(cairo, 1 - ink.x, 1 - ink.y);
    pango_cairo_show_layout(cairo, layout);
    cairo_surface_flush(surface);
    bool drawn = cairo_status(cairo) == CAIRO_STATUS_SUCCESS;
    const unsigned char *pixels = cairo_image_surface_get_data(surface);
    int stride = cairo_image_surface_get_stride(surface);
    board_init(board, box);
    if (drawn)
        BOX_EACH (cell, box)
            board_set(board, cell, pixels[cell.row * stride + cell.col] >= 128);
    cairo_destroy(cairo);
    cairo_surface_destroy(surface);
    if (board_is_empty(board))
        return drawn || ERROR_AT(error, NULL, 0, "the words could not be drawn");
    board_reframe(board, board_live_box(board), board);
    board->box.top = board->box.left = 0;
    return check_size(board->box, error);
}

bool system_font_draw(const char *words, SizeCheck *check_size, Board *board, Error *error) {
    if (!g_utf8_validate(words, -1, NULL))
        return ERROR_AT(error, NULL, 0, "the words are not UTF-8 text");
    if (strlen(words) > MOST_BYTES)
        return ERROR_AT(error, NULL, 0, "the words are longer than the limit of %d bytes",
                        MOST_BYTES);
    PangoLayout *layout = lay_out(words);
    bool good = check_characters(layout, error) && take_ink(layout, check_size, board, error);
    g_object_unref(layout);
    return good;
}
