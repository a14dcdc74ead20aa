#include "pictures/picture_input.h"

#include "config.h"
#include "life/memory.h"
#include "pictures/image.h"
#include "pictures/ink.h"

#include <inttypes.h>
#include <stdio.h>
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

static uint8_t darkness(Pixel pixel) {
    return (uint8_t)((UINT8_MAX - pixel.light) * pixel.opacity / UINT8_MAX);
}

typedef enum { CLEAR_NOWHERE, CLEAR_ROUND_DARK, CLEAR_ROUND_WHITE } Clearness;

static Clearness clearness_of(const Image *image) {
    bool clear = false;
    bool dark = false;
    for (int64_t i = 0; i < image->width * image->height; i++) {
        clear |= image->pixels[i].opacity <= UINT8_MAX / 2;
        dark |= darkness(image->pixels[i]) >= INK_LEAST_CONTRAST;
    }
    return !clear ? CLEAR_NOWHERE : dark ? CLEAR_ROUND_DARK : CLEAR_ROUND_WHITE;
}

/* The amounts take the pixels' place. */
static Ink ink_of(const Image *image, Clearness clearness) {
    uint8_t *amounts = (uint8_t *)image->pixels;
    for (int64_t i = 0; i < image->width * image->height; i++) {
        Pixel pixel = image->pixels[i];
        amounts[i] = clearness == CLEAR_ROUND_WHITE ? pixel.opacity : darkness(pixel);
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

/* In a bitmap, which is a PBM, the format itself says that black is the figure. */
static bool make_cells(Image *image, PictureReading reading, bool bitmap, int most_side,
                       PictureInput *input, Error *error) {
    enum { WORTH_SCALING = 100 };
    Board *board = &input->board;
    bool finds_cells = !reading.width && !reading.dither && !input->comments;
    Clearness clearness = clearness_of(image);
    Ink ink = ink_of(image, clearness);
    bool ruled = finds_cells && ink_remove_grid(&ink);
    bool dark_ground = !bitmap && clearness == CLEAR_NOWHERE && ink_fills_background(ink);
    if (dark_ground != reading.invert)
        ink_invert(ink);
    if (ruled || !finds_cells || !ink_blocks_to_cells(ink, most_side, board)) {
        Image size = {.width = ink.width, .height = ink.height};
        if (!fits(&size, reading.width, most_side))
            return refuse_size(image, error);
        ink_to_cells(ink,
                     (Box){0, 0, (int)scaled_height(&size, reading.width),
                           reading.width ? reading.width : ink.width},
                     reading.dither, board);
    }
    if (input->comments)
        return true;
    bool light = (dark_ground || clearness == CLEAR_ROUND_WHITE) != reading.invert;
    snprintf(input->note, sizeof input->note, "read as %dx%d cells, with the %s parts alive%s",
             board->box.width, board->box.height, light ? "light" : "dark",
             board->box.width == image->width && image->width > WORTH_SCALING && !reading.width
                 ? "; each pixel is a cell, and --width makes fewer"
                 : "");
    return !board_is_empty(board) ||
           ERROR_AT(error, image->name, 0, "read as %dx%d cells, the picture has no live cell%s",
                    board->box.width, board->box.height,
                    reading.width ? "; try a larger --width, or --dither" : "");
}

/* The lines after "P1" that start with #. */
static char *header_comments(const char *bytes) {
    const char *start = bytes + strlen("P1");
    const char *end = start;
    while (*(end += strspn(end, " \t\r\n")) == '#')
        end += strcspn(end, "\r\n");
    return memory_format("%.*s\n", (int)(end - start), start);
}

bool picture_input_read(Source *source, PictureReading reading, int most_side, PictureInput *input,
                        Error *error) {
    Content content = source_content(source);
    Image image = {source_name(source), reading.width ? MOST_SCALED_PIXELS : MOST_UNSCALED_PIXELS,
                   .pixels = NULL};
    if (!DECODERS[content].decode)
        return ERROR_AT(error, image.name, 0,
                        "a %s picture, but this retrolife was built without %s",
                        DECODERS[content].name, DECODERS[content].library);
    size_t size;
    OWNED(char, bytes) = source_read_rest(source, MOST_MEGABYTES, &size, error);
    if (!bytes)
        return false;
    error_format(error, image.name, 0, "the picture has no pixels");
    bool bitmap = content == CONTENT_NETPBM && (bytes[1] == '1' || bytes[1] == '4');
    bool good = DECODERS[content].decode((Chunk){bytes, size}, &image, error);
    if (bitmap && !reading.width &&
        memmem(bytes, size < COMMENT_REACH ? size : COMMENT_REACH, PICTURE_UNSCALED_COMMENT,
               strlen(PICTURE_UNSCALED_COMMENT)))
        input->comments = header_comments(bytes);
    bool as_written = good && !reading.width && !reading.dither && !reading.invert;
    const char *pattern = as_written ? image_recorded_pattern(&image) : NULL;
    if (pattern)
        input->pattern = memory_format("%s", pattern);
    else if (good)
        good = make_cells(&image, reading, bitmap, most_side, input, error);
    else if (image.width > 0 && image.height > 0 && !image.pixels)
        refuse_size(&image, error);
    free(image.pixels);
    free(image.record);
    return good;
}

void picture_input_free(PictureInput *input) {
    board_free(&input->board);
    free(input->pattern);
    free(input->comments);
}
