#include "pictures/image.h"

#include "life/memory.h"

bool image_allocate(Image *image, int64_t width, int64_t height) {
    image->width = width;
    image->height = height;
    if (width < 1 || height < 1 || width > image->most_pixels / height)
        return false;
    image->pixels = memory_new((size_t)(width * height), sizeof(Pixel));
    return true;
}
