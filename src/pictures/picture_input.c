#include "pictures/picture_input.h"

#include "config.h"
#include "pictures/image.h"
#include "pictures/ink.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* A picture that is not to be scaled is decoded only if it could be blocks of a few pixels. */
enum {
    MOST_MEGABYTES = 64,
    MOST_SCALED_PIXELS = 64000000,
    MOST_UNSCALED_PIXELS = 4096 * 4096,
    COMMENT_REACH = 64
};

static const struct {
    const char *name, *library;
    ImageDecoder *decode;
} DECODERS[] = {
    [CONTENT_PNG] = {"PNG", "libpng", HAVE_LIBPNG ? png_file_decode : NULL},
    [CONTENT_GIF] = {"GIF", "giflib", HAVE_GIFLIB ? gif_decode : NULL},
    [CONTENT_JPEG] = {"JPEG", "turbojpeg", HAVE_TURBOJPEG ? jpeg_decode : NULL},
    [CONTENT_NETPBM] = {"Netpbm", "netpbm", HAVE_NETPBM ? netpbm_decode : NULL},
};

/* The amounts take the pixels' place. */
static Ink ink_of(const Image *image, bool invert) {
    uint8_t *amounts = (uint8_t *)image->pixels;
    for (int64_t i = 0; i < image->width * image->height; i++) {
        Pixel pixel = image->pixels[i];
        amounts[i] =
            (uint8_t)((invert ? pixel.light : UINT8_MAX - pixel.light) * pixel.opacity / UINT8_MAX);
    }
    return (Ink){(int)image->width, (int)image->height, amounts};
}

static int64_t scaled_height(const Image *image, int width) {
    int64_t height =
        width ? (image->height * width + image->width / 2) / image->width : image->height;
    return height > 0 ? height : 1;
}

static bool fits(const Image *image, int width, int most_side) {
    return (width ? width : image->width) <= most_side && scaled_height(image, width) <= most_side;
}

static bool refuse_size(const Image *image, Error *error) {
    enum { SUGGESTED_SIDE = 200 };
    int64_t longer = image->width > image->height ? image->width : image->height;
    if (image->width > MOST_SCALED_PIXELS / image->height)
        return ERROR_AT(
            error, image->name, 0,
            "the picture is %" PRId64 "x%" PRId64
            ", past the limit of %dx%d cells, and of %d million pixels for --width to scale",
            image->width, image->height, TARGET_MAX_SIDE, TARGET_MAX_SIDE,
            MOST_SCALED_PIXELS / 1000000);
    return ERROR_AT(
        error, image->name, 0,
        "the picture is %" PRId64 "x%" PRId64
        ", and would be larger than the limit of %dx%d cells; scale it, as with --width %" PRId64,
        image->width, image->height, TARGET_MAX_SIDE, TARGET_MAX_SIDE,
        (SUGGESTED_SIDE * image->width + longer - 1) / longer);
}

bool picture_input_read(Source *source, PictureReading reading, int most_side, Board *board,
                        Error *error) {
    Content content = source_content(source);
    Image image = {source_name(source), reading.width ? MOST_SCALED_PIXELS : MOST_UNSCALED_PIXELS,
                   .pixels = NULL};
    if (!DECODERS[content].decode)
        return ERROR_AT(error, image.name, 0,
                        "a %s picture, but this retrolife was built without %s",
                        DECODERS[content].name, DECODERS[content].library);
    size_t size;
    char *bytes = source_read_rest(source, MOST_MEGABYTES, &size, error);
    if (!bytes)
        return false;
    error_format(error, image.name, 0, "the picture has no pixels");
    bool may_be_blocks = !reading.width && !reading.dither &&
                         !memmem(bytes, size < COMMENT_REACH ? size : COMMENT_REACH,
                                 PICTURE_UNSCALED_COMMENT, strlen(PICTURE_UNSCALED_COMMENT));
    bool decoded = DECODERS[content].decode((Chunk){bytes, size}, &image, error);
    free(bytes);
    Ink ink = decoded ? ink_of(&image, reading.invert) : (Ink){0};
    bool good = decoded && may_be_blocks && ink_blocks_to_cells(ink, most_side, board);
    if (!good && image.width > 0 && image.height > 0 &&
        (!image.pixels || !fits(&image, reading.width, most_side))) {
        refuse_size(&image, error);
    } else if (!good && decoded) {
        ink_to_cells(ink,
                     (Box){0, 0, (int)scaled_height(&image, reading.width),
                           reading.width ? reading.width : ink.width},
                     reading.dither, board);
        good = true;
    }
    free(image.pixels);
    return good;
}
