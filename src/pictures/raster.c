#include "pictures/raster.h"

#include "life/box.h"
#include "life/memory.h"
#include "pictures/stroke_font.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Smooth edges use this many shades, and a colour this near to one in the palette is taken as it.
 */
enum { SHADES = 8, NEAR_ENOUGH = 2 };

void raster_init(Raster *raster, Rect bounds) {
    *raster = (Raster){.width = bounds.width, .height = bounds.height};
    raster->pixels = memory_new((size_t)bounds.width, (size_t)bounds.height);
}

void raster_free(Raster *raster) {
    free(raster->pixels);
}

static uint8_t place_in_palette(Raster *raster, const uint8_t rgb[3]) {
    int nearest = 0;
    int least = INT32_MAX;
    for (int i = 0; i < raster->colours; i++) {
        const uint8_t *known = raster->palette[i];
        int distance = abs(known[0] - rgb[0]) + abs(known[1] - rgb[1]) + abs(known[2] - rgb[2]);
        nearest = distance < least ? i : nearest;
        least = int_min(least, distance);
    }
    if (least <= NEAR_ENOUGH || raster->colours == RASTER_COLOURS)
        return (uint8_t)nearest;
    memcpy(raster->palette[raster->colours], rgb, 3);
    return (uint8_t)raster->colours++;
}

/* The palette's place for `shade` parts of a colour on the rest of `under`. */
static uint8_t blend(Raster *raster, Colour colour, int shade, uint8_t under) {
    uint8_t rgb[3];
    for (int i = 0; i < 3; i++)
        rgb[i] = (uint8_t)(((int)(colour >> (16 - 8 * i) & 255) * shade +
                            raster->palette[under][i] * (SHADES - shade)) /
                           SHADES);
    return place_in_palette(raster, rgb);
}

static Box clip(const Raster *raster, Box area) {
    return box_overlap(area, (Box){0, 0, raster->height, raster->width});
}

static uint8_t *pixel_at(const Raster *raster, Cell pixel) {
    return &raster->pixels[(size_t)pixel.row * (size_t)raster->width + (size_t)pixel.col];
}

static void paint_rect(Painter *painter, Rect rect, Colour colour) {
    Raster *raster = painter->surface;
    uint8_t place = blend(raster, colour, SHADES, 0);
    Box area = clip(raster, (Box){rect.y, rect.x, rect.height, rect.width});
    BOX_EACH (pixel, area)
        *pixel_at(raster, pixel) = place;
}

/* Strokes gather here first, so that where two meet the pixel is blended once. */
typedef struct {
    Box area;
    uint8_t *shades;
} Coverage;

static void cover_line(Painter *painter, Line line, Colour colour) {
    (void)colour;
    Coverage *coverage = painter->surface;
    Box ends = box_between((Cell){(int)line.y0, (int)line.x0}, (Cell){(int)line.y1, (int)line.x1});
    Box area = box_overlap(box_grow(ends, (int)line.width + 1), coverage->area);
    double dx = line.x1 - line.x0;
    double dy = line.y1 - line.y0;
    BOX_EACH (pixel, area) {
        double x = pixel.col + 0.5 - line.x0;
        double y = pixel.row + 0.5 - line.y0;
        double along = fmin(1, fmax(0, (x * dx + y * dy) / (dx * dx + dy * dy + 1e-9)));
        double inside = line.width / 2 + 0.5 - hypot(x - along * dx, y - along * dy);
        uint8_t *shade = &coverage->shades[box_index(coverage->area, pixel)];
        *shade = (uint8_t)int_clamp((int)lround(inside * SHADES), *shade, SHADES);
    }
}

static Coverage coverage_new(const Raster *raster, Box area) {
    area = clip(raster, area);
    return (Coverage){area, memory_new((size_t)box_area(area), 1)};
}

static void coverage_apply(Coverage coverage, Raster *raster, Colour colour) {
    BOX_EACH (pixel, coverage.area) {
        int shade = coverage.shades[box_index(coverage.area, pixel)];
        if (shade > 0)
            *pixel_at(raster, pixel) = blend(raster, colour, shade, *pixel_at(raster, pixel));
    }
    free(coverage.shades);
}

static void paint_line(Painter *painter, Line line, Colour colour) {
    Box ends = box_between((Cell){(int)line.y0, (int)line.x0}, (Cell){(int)line.y1, (int)line.x1});
    Coverage coverage = coverage_new(painter->surface, box_grow(ends, (int)line.width + 1));
    cover_line(&(Painter){.surface = &coverage}, line, colour);
    coverage_apply(coverage, painter->surface, colour);
}

static void paint_label(Painter *painter, Label label, Colour colour) {
    Box area = {label.y - label.size, label.x, label.size, stroke_font_width(label)};
    Coverage coverage = coverage_new(painter->surface, box_grow(area, label.size / 2));
    stroke_font_draw(&(Painter){.line = cover_line, .surface = &coverage}, label, colour);
    coverage_apply(coverage, painter->surface, colour);
}

Painter raster_painter(Raster *raster) {
    return (Painter){paint_rect, paint_line, paint_label, raster};
}
