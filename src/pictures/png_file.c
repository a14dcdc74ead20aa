/* Reads PNG, through libpng. */
#include "pictures/image.h"

#include <png.h>

bool png_file_decode(Chunk file, Image *image, Error *error) {
    png_image png = {.version = PNG_IMAGE_VERSION};
    bool good = png_image_begin_read_from_memory(&png, file.bytes, file.size) &&
                image_allocate(image, png.width, png.height);
    png.format = PNG_FORMAT_GA;
    png.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
    good = good && png_image_finish_read(&png, NULL, image->pixels, 0, NULL);
    png_image_free(&png);
    return good || ERROR_AT(error, image->name, 0, "cannot read the PNG: %s", png.message);
}
