/* A figure as an animated GIF that plays the chain forward for ever, through giflib. */
#include "pictures/figure.h"
#include "pictures/raster.h"

#include <gif_lib.h>
#include <string.h>

/* In hundredths of a second. The start and the end stay longer. */
enum { FRAME_TIME = 60, END_FRAME_TIME = 160 };

static int write_bytes(GifFileType *gif, const GifByteType *bytes, int count) {
    return (int)fwrite(bytes, 1, (size_t)count, gif->UserData);
}

static bool write_loop(GifFileType *gif) {
    static const char NAME[] = "NETSCAPE2.0";
    static const GifByteType FOR_EVER[] = {1, 0, 0};
    return EGifPutExtensionLeader(gif, APPLICATION_EXT_FUNC_CODE) &&
           EGifPutExtensionBlock(gif, sizeof NAME - 1, NAME) &&
           EGifPutExtensionBlock(gif, sizeof FOR_EVER, FOR_EVER) && EGifPutExtensionTrailer(gif);
}

static bool write_frame(GifFileType *gif, Raster *raster, int time) {
    GraphicsControlBlock control = {DISPOSE_DO_NOT, false, time, NO_TRANSPARENT_COLOR};
    GifByteType extension[4];
    EGifGCBToExtension(&control, extension);
    bool good = EGifPutExtension(gif, GRAPHICS_EXT_FUNC_CODE, sizeof extension, extension) &&
                EGifPutImageDesc(gif, 0, 0, raster->width, raster->height, false, NULL);
    return good && EGifPutLine(gif, raster->pixels, raster->width * raster->height);
}

bool gif_write(FILE *stream, const Figure *figure) {
    int failure;
    GifFileType *gif = EGifOpen(stream, write_bytes, &failure);
    if (!gif)
        return false;
    Raster raster;
    raster_init(&raster, figure_bounds(figure, FIGURE_FRAME));
    Painter painter = raster_painter(&raster);
    /* The frames share one palette, which comes first in the file: so they are all drawn twice. */
    for (int g = figure->oldest; g >= figure->newest; g--)
        figure_draw_frame(figure, g, &painter);
    GifColorType colours[RASTER_COLOURS];
    memcpy(colours, raster.palette, sizeof colours);
    raster.colours = RASTER_COLOURS;
    ColorMapObject map = {.ColorCount = RASTER_COLOURS, .BitsPerPixel = 8, .Colors = colours};
    EGifSetGifVersion(gif, true);
    bool good = EGifPutScreenDesc(gif, raster.width, raster.height, 8, 0, &map) && write_loop(gif);
    for (int g = figure->oldest; good && g >= figure->newest; g--) {
        figure_draw_frame(figure, g, &painter);
        bool end = g == figure->oldest || g == figure->newest;
        good = write_frame(gif, &raster, end ? END_FRAME_TIME : FRAME_TIME);
    }
    raster_free(&raster);
    return EGifCloseFile(gif, &failure) == GIF_OK && good;
}
