/* A picture that is being read, and the libraries that decode one. */
#ifndef RETROLIFE_PICTURES_IMAGE_H
#define RETROLIFE_PICTURES_IMAGE_H

#include "io/chunk.h"
#include "io/error.h"

#include <stdint.h>

typedef struct {
    uint8_t light, opacity;
} Pixel;

/* The caller frees the pixels and the record either way. */
typedef struct {
    const char *name; /* for messages */
    int64_t most_pixels;
    int64_t width, height; /* set as soon as the header is read */
    Pixel *pixels;         /* row by row */
    char *record;          /* as image_record made it, if the file has one; or NULL */
} Image;

/* Takes the size from a header, and makes room for the pixels. False, with no error, if there are
 * too many. */
bool image_allocate(Image *image, int64_t width, int64_t height);

/* By the weights of ITU-R BT.601. */
static inline uint8_t image_light(unsigned red, unsigned green, unsigned blue) {
    return (uint8_t)((299 * red + 587 * green + 114 * blue + 500) / 1000);
}

/* A PNG or GIF that this program writes holds its board as RLE too, so that it reads back in any
 * style and colours. The record has a hash of the pixels, and is ignored once they are edited. */
#define IMAGE_RECORD_NAME "retrolife"

/* Adds the next pixel to a hash, which starts as the picture's width. */
static inline uint64_t image_hash(uint64_t hash, uint8_t light) {
    return (hash ^ light) * UINT64_C(0x100000001b3) + 1;
}

/* The caller frees it. */
char *image_record(uint64_t hash, const char *pattern);
/* The RLE in the image's record. NULL if it has none, or it was made for other pixels. */
const char *image_recorded_pattern(const Image *image);

/* Each is in a file of its own, which is built only with its library. Of an animation they give the
 * first frame. The Netpbm one is for the main thread. */
typedef bool ImageDecoder(Chunk file, Image *image, Error *error);
ImageDecoder png_file_decode, gif_decode, jpeg_decode, netpbm_decode;

#endif
