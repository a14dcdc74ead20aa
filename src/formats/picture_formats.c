/* The formats that src/pictures paints. */
#include "config.h"
#include "formats/format.h"

static bool write_svg(FILE *stream, const FormatOutput *output) {
    return svg_write(stream, &output->figure);
}

static bool write_png(FILE *stream, const FormatOutput *output) {
    return HAVE_LIBPNG && png_file_write(stream, &output->figure);
}

static bool write_gif(FILE *stream, const FormatOutput *output) {
    return HAVE_GIFLIB && gif_write(stream, &output->figure);
}

const FormatSpec FORMAT_SPEC_SVG = {
    "SVG", {".svg"}, HOLDS_PICTURE, .slow = true, .write = write_svg};
const FormatSpec FORMAT_SPEC_PNG = {"PNG",
                                    {".png"},
                                    HOLDS_PICTURE,
                                    .slow = true,
                                    .missing_library = HAVE_LIBPNG ? NULL : "libpng",
                                    .write = write_png};
const FormatSpec FORMAT_SPEC_GIF = {"GIF",
                                    {".gif"},
                                    HOLDS_PICTURE,
                                    .slow = true,
                                    .missing_library = HAVE_GIFLIB ? NULL : "giflib",
                                    .write = write_gif};
