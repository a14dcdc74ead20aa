/* Paints with cairo, and sets text in any script with Pango, which comes with it. */
#include "pictures/drawing.h"

#include <cairo-pdf.h>
#include <dlfcn.h>
#include <pango/pangocairo.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

/* These bring in some forty other libraries, which would more than double the time that every
 * command takes to start. So they are loaded when the first picture is drawn. */
/* clang-format off */
#define LIBRARY_FUNCTIONS(X) \
    X(cairo_create) X(cairo_destroy) X(cairo_fill) X(cairo_font_options_create) \
    X(cairo_font_options_destroy) X(cairo_font_options_set_antialias) \
    X(cairo_font_options_set_hint_metrics) X(cairo_get_target) X(cairo_image_surface_create) \
    X(cairo_image_surface_get_data) X(cairo_line_to) X(cairo_move_to) X(cairo_new_path) \
    X(cairo_pdf_surface_create_for_stream) X(cairo_pdf_surface_set_metadata) X(cairo_rectangle) \
    X(cairo_scale) X(cairo_set_line_cap) X(cairo_set_line_width) X(cairo_set_source_rgb) \
    X(cairo_show_page) X(cairo_status) X(cairo_stroke) X(cairo_surface_destroy) \
    X(cairo_surface_finish) X(cairo_surface_flush) X(cairo_surface_status) \
    X(cairo_surface_write_to_png_stream) X(cairo_translate) X(g_object_unref) \
    X(g_utf8_make_valid) X(pango_cairo_context_set_font_options) X(pango_cairo_create_layout) \
    X(pango_cairo_show_layout_line) X(pango_context_set_round_glyph_positions) \
    X(pango_font_description_free) X(pango_font_description_from_string) \
    X(pango_font_description_set_absolute_size) X(pango_layout_get_context) \
    X(pango_layout_get_line_readonly) X(pango_layout_get_pixel_size) \
    X(pango_layout_set_font_description) X(pango_layout_set_single_paragraph_mode) \
    X(pango_layout_set_text)
/* clang-format on */

#define FUNCTION_POINTER(name) __typeof__(name) *(name);
static struct {
    LIBRARY_FUNCTIONS(FUNCTION_POINTER)
    bool loaded;
} library;

static bool load_function(void *handle, const char *name, void *pointer) {
    void *function = dlsym(handle, name);
    memcpy(pointer, &function, sizeof function);
    return function != NULL;
}

static void load_library(void) {
    void *handle = dlopen("libpangocairo-1.0.so.0", RTLD_LAZY);
    library.loaded = handle != NULL;
#define LOAD_FUNCTION(name) library.loaded &= load_function(handle, #name, &library.name);
    LIBRARY_FUNCTIONS(LOAD_FUNCTION)
}

static bool library_loads(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, load_library);
    return library.loaded;
}

/* A drawing's pixel is half a point on paper. */
static const double POINTS_A_PIXEL = 0.5;

static cairo_t *use_colour(Painter *painter, Colour colour) {
    library.cairo_set_source_rgb(painter->surface, (colour >> 16) / 255.0,
                                 (colour >> 8 & 255) / 255.0, (colour & 255) / 255.0);
    return painter->surface;
}

static void paint_rect(Painter *painter, Rect rect, Colour colour) {
    cairo_t *cairo = use_colour(painter, colour);
    library.cairo_rectangle(cairo, rect.x, rect.y, rect.width, rect.height);
    library.cairo_fill(cairo);
}

static void paint_line(Painter *painter, Line line, Colour colour) {
    cairo_t *cairo = use_colour(painter, colour);
    library.cairo_set_line_width(cairo, line.width);
    library.cairo_set_line_cap(cairo, CAIRO_LINE_CAP_ROUND);
    library.cairo_move_to(cairo, line.x0, line.y0);
    library.cairo_line_to(cairo, line.x1, line.y1);
    library.cairo_stroke(cairo);
}

/* With no hinting, text is as wide on every surface. */
static PangoLayout *set_text(Painter *painter, Label label) {
    PangoLayout *layout = library.pango_cairo_create_layout(painter->surface);
    cairo_font_options_t *options = library.cairo_font_options_create();
    library.cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    library.cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    library.pango_cairo_context_set_font_options(library.pango_layout_get_context(layout), options);
    library.pango_context_set_round_glyph_positions(library.pango_layout_get_context(layout),
                                                    false);
    library.cairo_font_options_destroy(options);
    PangoFontDescription *font = library.pango_font_description_from_string("sans");
    library.pango_font_description_set_absolute_size(font, label.size * 0.85 * PANGO_SCALE);
    library.pango_layout_set_font_description(layout, font);
    library.pango_font_description_free(font);
    char *text = library.g_utf8_make_valid(label.text, -1);
    library.pango_layout_set_single_paragraph_mode(layout, true);
    library.pango_layout_set_text(layout, text, -1);
    free(text);
    return layout;
}

static void paint_label(Painter *painter, Label label, Colour colour) {
    cairo_t *cairo = use_colour(painter, colour);
    PangoLayout *layout = set_text(painter, label);
    library.cairo_move_to(cairo, label.x, label.y);
    library.pango_cairo_show_layout_line(cairo, library.pango_layout_get_line_readonly(layout, 0));
    library.cairo_new_path(cairo);
    library.g_object_unref(layout);
}

static int measure(Painter *painter, Label label) {
    PangoLayout *layout = set_text(painter, label);
    int width;
    library.pango_layout_get_pixel_size(layout, &width, NULL);
    library.g_object_unref(layout);
    return width;
}

/* Takes the surface. */
static Painter painter_on(cairo_surface_t *surface) {
    Painter painter = {paint_rect, paint_line, paint_label, measure, library.cairo_create(surface)};
    library.cairo_surface_destroy(surface);
    return painter;
}

static Painter image_painter(int width, int height) {
    return painter_on(library.cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height));
}

/* False if anything has failed. */
static bool finish(Painter painter) {
    cairo_surface_t *surface = library.cairo_get_target(painter.surface);
    library.cairo_surface_finish(surface);
    bool good = library.cairo_status(painter.surface) == CAIRO_STATUS_SUCCESS &&
                library.cairo_surface_status(surface) == CAIRO_STATUS_SUCCESS;
    library.cairo_destroy(painter.surface);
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
    if (!library_loads())
        return false;
    Rect bounds = bounds_of(drawing);
    Painter painter = image_painter(bounds.width, bounds.height);
    cairo_surface_t *surface = library.cairo_get_target(painter.surface);
    bool good = library.cairo_status(painter.surface) == CAIRO_STATUS_SUCCESS;
    for (int page = 0; good && page < drawing->pages && !drawing_cancelled(drawing); page++) {
        drawing->draw(drawing->subject, page, &painter);
        library.cairo_surface_flush(surface);
        good = use(context, page, bounds,
                   (const Colour *)(const void *)library.cairo_image_surface_get_data(surface));
    }
    return finish(painter) && good;
}

bool png_file_write(FILE *stream, const Drawing *drawing) {
    if (!library_loads())
        return false;
    Rect bounds = bounds_of(drawing);
    Painter painter = image_painter(bounds.width, bounds.height * drawing->pages);
    for (int page = 0; page < drawing->pages; page++) {
        drawing->draw(drawing->subject, page, &painter);
        library.cairo_translate(painter.surface, 0, bounds.height);
    }
    bool good = !drawing_cancelled(drawing) && library.cairo_surface_write_to_png_stream(
                                                   library.cairo_get_target(painter.surface),
                                                   write_bytes, stream) == CAIRO_STATUS_SUCCESS;
    return finish(painter) && good;
}

bool pdf_write(FILE *stream, const Drawing *drawing) {
    if (!library_loads())
        return false;
    Rect bounds = bounds_of(drawing);
    Painter painter = painter_on(library.cairo_pdf_surface_create_for_stream(
        write_bytes, stream, bounds.width * POINTS_A_PIXEL, bounds.height * POINTS_A_PIXEL));
    char *title = library.g_utf8_make_valid(drawing->title, -1);
    library.cairo_pdf_surface_set_metadata(library.cairo_get_target(painter.surface),
                                           CAIRO_PDF_METADATA_TITLE, title);
    free(title);
    library.cairo_scale(painter.surface, POINTS_A_PIXEL, POINTS_A_PIXEL);
    for (int page = 0; page < drawing->pages && !drawing_cancelled(drawing); page++) {
        drawing->draw(drawing->subject, page, &painter);
        library.cairo_show_page(painter.surface);
    }
    return finish(painter);
}
