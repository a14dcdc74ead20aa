/* Reads JPEG, through libjpeg-turbo, and turns it upright as its camera noted, through libexif. */
#include "life/memory.h"
#include "pictures/image.h"

#include <libexif/exif-data.h>
#include <stdlib.h>
#include <turbojpeg.h>

/* From 1, which is upright, to 8. */
static int orientation_of(Chunk file) {
    ExifData *data =
        memory_checked(exif_data_new_from_data((const uint8_t *)file.bytes, (unsigned)file.size));
    const ExifEntry *entry = exif_content_get_entry(data->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION);
    int orientation =
        entry && entry->size >= 2 ? exif_get_short(entry->data, exif_data_get_byte_order(data)) : 1;
    exif_data_unref(data);
    return orientation >= 1 && orientation <= 8 ? orientation : 1;
}

static void turn_upright(const uint8_t *stored, int orientation, Image *image) {
    bool mirrored = orientation % 4 == 2 || orientation % 4 == 3;
    bool upside_down = orientation % 4 == 3 || orientation % 4 == 0;
    for (int64_t row = 0; row < image->height; row++)
        for (int64_t col = 0; col < image->width; col++) {
            int64_t x = mirrored ? image->width - 1 - col : col;
            int64_t y = upside_down ? image->height - 1 - row : row;
            image->pixels[row * image->width + col] = (Pixel){
                stored[orientation > 4 ? x * image->height + y : y * image->width + x], UINT8_MAX};
        }
}

bool jpeg_decode(Chunk file, Image *image, Error *error) {
    tjhandle decoder = memory_checked(tjInitDecompress());
    const uint8_t *bytes = (const uint8_t *)file.bytes;
    int orientation = orientation_of(file);
    int width = 0;
    int height = 0;
    int unused;
    bool good =
        tjDecompressHeader3(decoder, bytes, file.size, &width, &height, &unused, &unused) == 0 &&
        image_allocate(image, orientation > 4 ? height : width, orientation > 4 ? width : height);
    uint8_t *stored = good ? memory_new((size_t)width, (size_t)height) : NULL;
    good = good && tjDecompress2(decoder, bytes, file.size, stored, width, 0, height, TJPF_GRAY,
                                 TJFLAG_LIMITSCANS) == 0;
    if (good)
        turn_upright(stored, orientation, image);
    else
        error_format(error, image->name, 0, "cannot read the JPEG: %s", tjGetErrorStr2(decoder));
    free(stored);
    tjDestroy(decoder);
    return good;
}
