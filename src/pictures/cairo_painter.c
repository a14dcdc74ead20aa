/* Paints with cairo, and sets text in any script with Pango, which comes with it. */
#include "pictures/drawing.h"

#include <cairo-pdf.h>
#include <pango/pangocairo.h>

/* A drawing's pixel is half a point on paper. */
static const double POINTS_A_PIXEL = 0.5;

static cairo_t *use_colour(Painter *painter, Colour colour) {
    cairo_set_source_rgb(painter->surface, (colour >> 16) / 255.0, (colour >> 8 & 255) / 255.0,
                         (colour & 255) / 255.0);
    return painter->surface;
}

static void paint_rect(Painter *painter, Rect rect, Colour colour) {
    cairo_t *cairo = use_colour(painter, colour);
    cairo_rectangle(cairo, rect.x, rect.y, rect.width, rect.height);
    cairo_fill(cairo);
}

static void paint_line(Painter *painter, Line line, Colour colour) {
    cairo_t *cairo = use_colour(painter, colour);
    cairo_set_line_width(cairo, line.width);
    cairo_set_line_cap(cairo, CAIRO_LINE_CAP_ROUND);
    cairo_move_to(cairo, line.x0, line.y0);
    cairo_line_to(cairo, line.x1, line.y1);
    cairo_stroke(cairo);
}

/* With no hinting, text is as wide on every surface. */
static PangoLayout *set_text(Painter *painter, Label label) {
    PangoLayout *layout = pango_cairo_create_layout(painter->surface);
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    pango_cairo_context_set_font_options(pango_layout_get_context(layout), options);
    pango_context_set_round_glyph_positions(pango_layout_get_context(layout), false);
    cairo_font_options_destroy(options);
    PangoFontDescription *font = pango_font_description_from_string("sans");
    pango_font_description_set_absolute_size(font, label.size * 0.85 * PANGO_SCALE);
    pango_layout_set_font_description(layout, font);
    pango_font_description_free(font);
    char *text = g_utf8_make_valid(label.text, -1);
    pango_layout_set_single_paragraph_mode(layout, true);
    pango_layout_set_text(layout, text, -1);
    g_free(text);
    return layout;
}

static void paint_label(Painter *painter, Label label, Colour colour) {
    cairo_t *cairo = use_colour(painter, colour);
    PangoLayout *layout = set_text(painter, label);
    cairo_move_to(cairo, label.x, label.y);
    pango_cairo_show_layout_line(cairo, pango_layout_get_line_readonly(layout, 0));
    cairo_new_path(cairo);
    g_object_unref(layout);
}

static int measure(Painter *painter, Label label) {
    PangoLayout *layout = set_text(painter, label);
    int width;
    pango_layout_get_pixel_size(layout, &width, NULL);
    g_object_unref(layout);
    return width;
}

/* Takes the surface. */
static Painter painter_on(cairo_surface_t *surface) {
    Painter painter = {paint_rect, paint_line, paint_label, measure, cairo_create(surface)};
    cairo_surface_destroy(surface);
    return painter;
}

static Painter image_painter(int width, int height) {
    return painter_on(cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height));
}

/* False if anything has failed. */
static bool finish(Painter painter) {
    cairo_surface_t *surface = cairo_get_target(painter.surface);
    cairo_surface_finish(surface);
    bool good = cairo_status(painter.surface) == CAIRO_STATUS_SUCCESS &&
                cairo_surface_status(surface) == CAIRO_STATUS_SUCCESS;
    cairo_destroy(painter.surface);
    return good;
}

static Rect bounds_of(const Drawing *drawing) {
    Painter painter = image_painter(1, 1);
    Rect bounds = drawing->bounds(drawing->subject, &painter);
    finish(painter);
    return bounds;
}

static cairo_status_t write_bytes(void *stream, const unsigned char *bytes, unsigned size) {
    return fwrite(bytes, 1, size, stream) == size ? CAIRO_STATUS_SUCCESS : CAIRO_STATUS_WRITE_ERROR;
}

bool drawing_rasterise(const Drawing *drawing, PixelsUse *use, void *context) {
    Rect bounds = bounds_of(drawing);
    Painter painter = image_painter(bounds.width, bounds.height);
    cairo_surface_t *surface = cairo_get_target(painter.surface);
    bool good = cairo_status(painter.surface) == CAIRO_STATUS_SUCCESS;
    for (int page = 0; good && page < drawing->pages && !drawing_cancelled(drawing); page++) {
        drawing->draw(drawing->subject, page, &painter);
        cairo_surface_flush(surface);
        good = use(context, page, bounds,
                   (const Colour *)(const void *)cairo_image_surface_get_data(surface));
    }
    return finish(painter) && good;
}

bool pdf_write(FILE *stream, const Drawing *drawing) {
    Rect bounds = bounds_of(drawing);
    Painter painter = painter_on(cairo_pdf_surface_create_for_stream(
        write_bytes, stream, bounds.width * POINTS_A_PIXEL, bounds.height * POINTS_A_PIXEL));
    char *title = g_utf8_make_valid(drawing->title, -1);
    cairo_pdf_surface_set_metadata(cairo_get_target(painter.surface), CAIRO_PDF_METADATA_TITLE,
                                   title);
    g_free(title);
    cairo_scale(painter.surface, POINTS_A_PIXEL, POINTS_A_PIXEL);
    for (int page = 0; page < drawing->pages && !drawing_cancelled(drawing); page++) {
        drawing->draw(drawing->subject, page, &painter);
        cairo_show_page(painter.surface);
    }
    return finish(painter);
}
