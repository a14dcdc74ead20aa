/* A figure as PNG, through libpng. */
#include "pictures/figure.h"
#include "pictures/raster.h"

#include <png.h>

bool png_file_write(FILE *stream, const Figure *figure) {
    Raster raster;
    raster_init(&raster, figure_bounds(figure, FIGURE_STILL));
    Painter painter = raster_painter(&raster);
    figure_draw(figure, &painter);
    png_image image = {
        .version = PNG_IMAGE_VERSION,
        .width = (png_uint_32)raster.width,
        .height = (png_uint_32)raster.height,
        .format = PNG_FORMAT_RGB_COLORMAP,
        .colormap_entries = (png_uint_32)raster.colours,
    };
    bool written = png_image_write_to_stdio(&image, stream, 0, raster.pixels, 0, raster.palette);
    raster_free(&raster);
    return written;
}
