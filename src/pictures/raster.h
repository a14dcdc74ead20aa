/* A picture in memory, with a palette, for PNG and GIF. Release it with raster_free. */
#ifndef RETROLIFE_PICTURES_RASTER_H
#define RETROLIFE_PICTURES_RASTER_H

#include "pictures/painter.h"

#include <stdbool.h>

enum { RASTER_COLOURS = 256 };

typedef struct {
    int width, height;
    uint8_t *pixels; /* row by row, as places in the palette */
    uint8_t palette[RASTER_COLOURS][3];
    int colours;
} Raster;

void raster_init(Raster *raster, Rect bounds);
void raster_free(Raster *raster);
Painter raster_painter(Raster *raster);

#endif
