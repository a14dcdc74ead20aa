/* Reads JPEG, through libjpeg-turbo, and turns it upright as its camera noted, through libexif. */
#include "life/memory.h"
#include "pictures/image.h"

#include <libexif/exif-data.h>
#include <stdlib.h>
#include <string.h>
#include <turbojpeg.h>

enum { MARKER = 0xff, EXIF_SEGMENT = 0xe1, SCAN_SEGMENT = 0xda, INKS = 4 };

/* The file from the contents of the first such segment that starts with these letters; or nothing.
 * No segment after the first scan is looked at. */
static Chunk find_segment(Chunk file, uint8_t kind, const char *start) {
    const uint8_t *bytes = (const uint8_t *)file.bytes;
    for (size_t at = 2; at + 4 <= file.size; at++) {
        if (bytes[at] != MARKER || bytes[at + 1] == MARKER)
            continue;
        size_t size = (size_t)(bytes[at + 2] << 8 | bytes[at + 3]);
        if (bytes[at + 1] == kind && strncmp(file.bytes + at + 4, start, strlen(start)) == 0)
            return (Chunk){file.bytes + at + 4, file.size - at - 4};
        if (bytes[at + 1] == SCAN_SEGMENT)
            break;
        at += size + 1;
    }
    return (Chunk){file.bytes, 0};
}

/* From 1, which is upright, to 8. */
static int orientation_of(Chunk file) {
    Chunk exif = find_segment(file, EXIF_SEGMENT, "Exif");
    ExifData *data =
        memory_checked(exif_data_new_from_data((const uint8_t *)exif.bytes, (unsigned)exif.size));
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

/* The library fails for a warning too, and names only the first. Stray bytes between segments and
 * unknown version numbers leave the pixels whole, unless the file is also cut short. */
static bool succeeded(tjhandle decoder, int status, Chunk file) {
    const char *message = tjGetErrorStr2(decoder);
    Chunk scan = find_segment(file, SCAN_SEGMENT, "");
    return status == 0 || (tjGetErrorCode(decoder) == TJERR_WARNING &&
                           (strstr(message, "extraneous bytes") || strstr(message, "JFIF")) &&
                           memmem(scan.bytes, scan.size, "\xff\xd9", 2));
}

/* In a JPEG, 255 means no ink. */
static void inks_to_light(uint8_t *stored, size_t count) {
    for (size_t i = 0; i < count; i++) {
        const uint8_t *inks = &stored[INKS * i];
        stored[i] = (uint8_t)(image_light(inks[0], inks[1], inks[2]) * inks[3] / UINT8_MAX);
    }
}

bool jpeg_decode(Chunk file, Image *image, Error *error) {
    tjhandle decoder = memory_checked(tjInitDecompress());
    const uint8_t *bytes = (const uint8_t *)file.bytes;
    int orientation = orientation_of(file);
    int width = 0;
    int height = 0;
    int unused;
    int colours = TJCS_GRAY;
    int status = tjDecompressHeader3(decoder, bytes, file.size, &width, &height, &unused, &colours);
    bool good =
        succeeded(decoder, status, file) &&
        image_allocate(image, orientation > 4 ? height : width, orientation > 4 ? width : height);
    bool inks = colours == TJCS_CMYK || colours == TJCS_YCCK;
    size_t count = (size_t)width * (size_t)height;
    uint8_t *stored = good ? memory_new(count, inks ? INKS : 1) : NULL;
    good = good && succeeded(decoder,
                             tjDecompress2(decoder, bytes, file.size, stored, width, 0, height,
                                           inks ? TJPF_CMYK : TJPF_GRAY, TJFLAG_LIMITSCANS),
                             file);
    if (good && inks)
        inks_to_light(stored, count);
    if (good)
        turn_upright(stored, orientation, image);
    else
        error_format(error, image->name, 0, "cannot read the JPEG: %s", tjGetErrorStr2(decoder));
    free(stored);
    tjDestroy(decoder);
    return good;
}
