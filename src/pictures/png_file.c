/* Reads and writes PNG, through libpng. Its simplified API is not used, since that misreads
 * interlaced files of 16 bits. */
#include "config.h"
#include "life/memory.h"
#include "pictures/drawing.h"
#include "pictures/image.h"

#include <png.h>
#include <stdlib.h>
#include <string.h>

enum { RGBA = 4, RGB = 3 };

/* The error pointer is an Error, or NULL. */
static void on_fault(png_struct *png, const char *message) {
    if (png_get_error_ptr(png))
        error_format(png_get_error_ptr(png), NULL, 0, "%s", message);
    png_longjmp(png, 1);
}

static void on_warning(png_struct *png, const char *message) {
    (void)png, (void)message;
}

/* An interlaced file comes as seven smaller pictures. */
static void read_pass(png_struct *png, bool interlaced, int pass, uint8_t *bytes, Image *image) {
    int64_t top = interlaced ? PNG_PASS_START_ROW(pass) : 0;
    int64_t left = interlaced ? PNG_PASS_START_COL(pass) : 0;
    int64_t down = interlaced ? PNG_PASS_ROW_OFFSET(pass) : 1;
    int64_t across = interlaced ? PNG_PASS_COL_OFFSET(pass) : 1;
    for (int64_t row = top; row < image->height && left < image->width; row += down) {
        png_read_row(png, bytes, NULL);
        const uint8_t *at = bytes;
        for (int64_t col = left; col < image->width; col += across, at += RGBA)
            image->pixels[row * image->width + col] =
                (Pixel){image_light(at[0], at[1], at[2]), at[3]};
    }
}

static bool read_pixels(png_struct *png, png_info *info, uint8_t *volatile *row, Image *image) {
    png_read_info(png, info);
    if (!image_allocate(image, png_get_image_width(png, info), png_get_image_height(png, info)))
        return false;
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, UINT8_MAX, PNG_FILLER_AFTER);
    png_read_update_info(png, info);
    *row = memory_new((size_t)image->width, RGBA);
    bool interlaced = png_get_interlace_type(png, info) != PNG_INTERLACE_NONE;
    for (int pass = 0; pass < (interlaced ? PNG_INTERLACE_ADAM7_PASSES : 1); pass++)
        read_pass(png, interlaced, pass, *row, image);
    png_read_end(png, info);
    png_text *texts;
    for (int i = png_get_text(png, info, &texts, NULL) - 1; i >= 0 && !image->record; i--)
        if (strcmp(texts[i].key, IMAGE_RECORD_NAME) == 0)
            image->record = memory_format("%s", texts[i].text);
    return true;
}

bool png_file_decode(Chunk file, Image *image, Error *error) {
    FILE *stream = memory_checked(fmemopen((char *)file.bytes, file.size, "r"));
    Error *fault = memory_new(1, sizeof *fault);
    png_struct *png =
        memory_checked(png_create_read_struct(PNG_LIBPNG_VER_STRING, fault, on_fault, on_warning));
    png_info *info = memory_checked(png_create_info_struct(png));
    uint8_t *volatile row = NULL;
    volatile bool good = false;
    png_init_io(png, stream);
    if (setjmp(png_jmpbuf(png)) == 0)
        good = read_pixels(png, info, &row, image);
    else
        error_format(error, image->name, 0, "cannot read the PNG: %.200s",
                     feof(stream) ? "it is cut short" : fault->text);
    png_destroy_read_struct(&png, &info, NULL);
    free(row);
    free(fault);
    fclose(stream);
    return good;
}

typedef struct {
    png_struct *png;
    png_info *info;
    const Drawing *drawing;
    uint8_t *row;
    uint64_t hash;
    char *record;
} Writing;

static void write_rows(Writing *writing, Rect bounds, const Colour *pixels) {
    for (int row = 0; row < bounds.height; row++) {
        for (uint8_t *at = writing->row; at < writing->row + (size_t)bounds.width * RGB; pixels++) {
            at[0] = (uint8_t)(*pixels >> 16);
            at[1] = (uint8_t)(*pixels >> 8);
            at[2] = (uint8_t)*pixels;
            writing->hash = image_hash(writing->hash, image_light(at[0], at[1], at[2]));
            at += RGB;
        }
        png_write_row(writing->png, writing->row);
    }
}

static bool write_page(void *context, int page, Rect bounds, const Colour *pixels) {
    Writing *writing = context;
    const Drawing *drawing = writing->drawing;
    if (setjmp(png_jmpbuf(writing->png)) != 0)
        return false;
    if (page == 0) {
        png_set_IHDR(writing->png, writing->info, (png_uint_32)bounds.width,
                     (png_uint_32)(bounds.height * drawing->pages), 8, PNG_COLOR_TYPE_RGB,
                     PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
        png_write_info(writing->png, writing->info);
        writing->row = memory_new((size_t)bounds.width, RGB);
        writing->hash = (uint64_t)bounds.width;
    }
    write_rows(writing, bounds, pixels);
    if (page + 1 < drawing->pages)
        return true;
    if (drawing->pattern) {
        writing->record = image_record(writing->hash, drawing->pattern);
        png_text text = {PNG_TEXT_COMPRESSION_zTXt, IMAGE_RECORD_NAME, .text = writing->record};
        png_set_text(writing->png, writing->info, &text, 1);
    }
    png_write_end(writing->png, writing->info);
    return true;
}

bool png_file_write(FILE *stream, const Drawing *drawing) {
    png_struct *png =
        memory_checked(png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, on_fault, on_warning));
    Writing writing = {png, memory_checked(png_create_info_struct(png)), .drawing = drawing};
    png_init_io(png, stream);
    bool good = HAVE_CAIRO && drawing_rasterise(drawing, write_page, &writing);
    png_destroy_write_struct(&png, &writing.info);
    free(writing.row);
    free(writing.record);
    return good;
}
