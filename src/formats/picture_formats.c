/* The pictures that are written. src/pictures paints them, and reads them too. */
#include "config.h"
#include "formats/pattern_file.h"
#include "formats/terms.h"
#include "pictures/picture_input.h"

/* The plain form, which is text. */
static void write_pbm(FILE *stream, const Pattern *pattern, const char *comment) {
    enum { LINE_WIDTH = 70 };
    Box box = pattern->box;
    fputs("P1\n" PICTURE_UNSCALED_COMMENT "\n", stream);
    terms_write_comments(stream, "# ", comment, pattern, NOTE_EDGES | NOTE_RULE | NOTE_DONT_CARE);
    fprintf(stream, "%d %d\n", box.width, box.height);
    size_t next = 0;
    BOX_EACH (cell, box) {
        int written = cell.col - box.left + 1;
        fputc(pattern_file_next_value(pattern, cell, &next) == CELL_LIVE ? '1' : '0', stream);
        if (written == box.width || written % LINE_WIDTH == 0)
            fputc('\n', stream);
    }
}

#define NEEDS_CAIRO(writer) .binary = true, .paint = HAVE_CAIRO ? (writer) : NULL

const FormatSpec FORMAT_SPEC_PBM = {
    "PBM", {".pbm"}, HOLDS_BOARDS, .every_cell = true, .write_pattern = write_pbm};
const FormatSpec FORMAT_SPEC_SVG = {
    "SVG", {".svg"}, HOLDS_PICTURE, .slow = true, .paint = svg_write};
const FormatSpec FORMAT_SPEC_PNG = {"PNG",
                                    {".png"},
                                    HOLDS_PICTURE,
                                    .slow = true,
                                    .missing_library = !HAVE_LIBPNG ? "libpng"
                                                       : HAVE_CAIRO ? NULL
                                                                    : "cairo",
                                    NEEDS_CAIRO(HAVE_LIBPNG ? png_file_write : NULL)};
const FormatSpec FORMAT_SPEC_PDF = {"PDF",
                                    {".pdf"},
                                    HOLDS_PICTURE,
                                    .slow = true,
                                    .missing_library = HAVE_CAIRO ? NULL : "cairo",
                                    NEEDS_CAIRO(pdf_write)};
const FormatSpec FORMAT_SPEC_GIF = {"GIF",
                                    {".gif"},
                                    HOLDS_PICTURE,
                                    .slow = true,
                                    .animated = true,
                                    .missing_library = !HAVE_GIFLIB ? "giflib"
                                                       : HAVE_CAIRO ? NULL
                                                                    : "cairo",
                                    NEEDS_CAIRO(HAVE_GIFLIB ? gif_write : NULL)};
