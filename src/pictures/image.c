#include "pictures/image.h"

#include "life/memory.h"

#include <inttypes.h>
#include <string.h>

bool image_allocate(Image *image, int64_t width, int64_t height) {
    image->width = width;
    image->height = height;
    if (width < 1 || height < 1 || width > image->most_pixels / height)
        return false;
    image->pixels = memory_new((size_t)(width * height), sizeof(Pixel));
    return true;
}

char *image_record(uint64_t hash, const char *pattern) {
    return memory_format(IMAGE_RECORD_NAME " %016" PRIx64 "\n%s", hash, pattern);
}

const char *image_recorded_pattern(const Image *image) {
    if (!image->record)
        return NULL;
    uint64_t hash = (uint64_t)image->width;
    for (int64_t i = 0; i < image->width * image->height; i++)
        hash = image_hash(hash, image->pixels[i].light);
    OWNED(char, start) = image_record(hash, "");
    size_t length = strlen(start);
    return strncmp(image->record, start, length) == 0 ? image->record + length : NULL;
}
