/* Reads a GIF's first frame, and writes a drawing as an animation that loops, through giflib. */
#include "config.h"
#include "life/box.h"
#include "life/memory.h"
#include "pictures/drawing.h"
#include "pictures/image.h"
#include "pictures/palette.h"

#include <gif_lib.h>
#include <stdlib.h>
#include <string.h>

static int read_bytes(GifFileType *gif, GifByteType *bytes, int count) {
    return (int)fread(bytes, 1, (size_t)count, gif->UserData);
}

/* Reads an extension, and keeps it if it gives the transparent colour or is the record. */
static bool read_extension(GifFileType *gif, GraphicsControlBlock *control, Image *image) {
    int code;
    GifByteType *block;
    if (!DGifGetExtension(gif, &code, &block))
        return false;
    if (block && code == GRAPHICS_EXT_FUNC_CODE)
        DGifExtensionToGCB(block[0], block + 1, control);
    bool is_record = block && code == COMMENT_EXT_FUNC_CODE && !image->record &&
                     block[0] > strlen(IMAGE_RECORD_NAME) &&
                     memcmp(block + 1, IMAGE_RECORD_NAME, strlen(IMAGE_RECORD_NAME)) == 0;
    for (size_t size = 0, capacity = 0; block;) {
        if (is_record) {
            image->record = memory_reserve(image->record, &capacity, size + block[0] + 1, 1);
            memcpy(image->record + size, block + 1, block[0]);
            image->record[size += block[0]] = '\0';
        }
        if (!DGifGetExtensionNext(gif, &block))
            return false;
    }
    return true;
}

/* Reads up to the first frame's pixels. */
static bool seek_frame(GifFileType *gif, GraphicsControlBlock *control, Image *image) {
    GifRecordType type = UNDEFINED_RECORD_TYPE;
    while (DGifGetRecordType(gif, &type) && type == EXTENSION_RECORD_TYPE)
        if (!read_extension(gif, control, image))
            return false;
    return type == IMAGE_DESC_RECORD_TYPE && DGifGetImageDesc(gif);
}

static bool read_row(GifFileType *gif, int row, int transparent, Image *image) {
    const GifImageDesc *frame = &gif->Image;
    const ColorMapObject *map = frame->ColorMap ? frame->ColorMap : gif->SColorMap;
    GifPixelType places[UINT16_MAX];
    if (!map || !DGifGetLine(gif, places, frame->Width))
        return false;
    for (int col = 0; col < frame->Width; col++) {
        GifColorType colour = map->Colors[int_min(places[col], map->ColorCount - 1)];
        if (places[col] != transparent)
            image->pixels[(frame->Top + row) * image->width + frame->Left + col] =
                (Pixel){image_light(colour.Red, colour.Green, colour.Blue), UINT8_MAX};
    }
    return true;
}

static bool read_frame(GifFileType *gif, Image *image) {
    /* The first row and the step of each pass: one plain pass, or four interlaced ones. */
    static const int PASSES[][2] = {{0, 1}, {0, 8}, {4, 8}, {2, 4}, {1, 2}};
    GraphicsControlBlock control = {.TransparentColor = NO_TRANSPARENT_COLOR};
    const GifImageDesc *frame = &gif->Image;
    image->width = gif->SWidth;
    image->height = gif->SHeight;
    bool good = seek_frame(gif, &control, image) &&
                image_allocate(image, int_max(gif->SWidth, frame->Left + frame->Width),
                               int_max(gif->SHeight, frame->Top + frame->Height));
    for (int pass = frame->Interlace; pass <= (frame->Interlace ? 4 : 0); pass++)
        for (int row = PASSES[pass][0]; good && row < frame->Height; row += PASSES[pass][1])
            good = read_row(gif, row, control.TransparentColor, image);
    return good;
}

bool gif_decode(Chunk file, Image *image, Error *error) {
    FILE *stream = memory_checked(fmemopen((char *)file.bytes, file.size, "r"));
    int failure = 0;
    GifFileType *gif = DGifOpen(stream, read_bytes, &failure);
    bool good = gif && read_frame(gif, image);
    const char *cause = GifErrorString(gif ? gif->Error : failure);
    DGifCloseFile(gif, &failure);
    fclose(stream);
    return good || ERROR_AT(error, image->name, 0, "cannot read the GIF: %s",
                            cause ? cause : "it has no picture");
}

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

typedef struct {
    GifFileType *gif;
    const Drawing *drawing;
} Animation;

static bool write_record(const Animation *animation, Rect bounds, const Palette *palette,
                         const uint8_t *places) {
    if (!animation->drawing->pattern)
        return true;
    uint64_t hash = (uint64_t)bounds.width;
    for (size_t i = 0; i < (size_t)bounds.width * (size_t)bounds.height; i++) {
        const uint8_t *colour = palette->colours[places[i]];
        hash = image_hash(hash, image_light(colour[0], colour[1], colour[2]));
    }
    OWNED(char, record) = image_record(hash, animation->drawing->pattern);
    return EGifPutComment(animation->gif, record);
}

/* Each frame has a palette of its own. */
static bool write_frame(void *context, int frame, Rect bounds, const Colour *pixels) {
    const Animation *animation = context;
    const Drawing *drawing = animation->drawing;
    GifFileType *gif = animation->gif;
    size_t count = (size_t)bounds.width * (size_t)bounds.height;
    uint8_t *places = memory_new(count, 1);
    Palette palette = {0};
    palette_reduce(&palette, pixels, count, places);
    GifColorType colours[PALETTE_COLOURS];
    memcpy(colours, palette.colours, sizeof colours);
    int bits = GifBitSize(palette.count);
    ColorMapObject map = {.ColorCount = 1 << bits, .BitsPerPixel = bits, .Colors = colours};
    GraphicsControlBlock control = {
        DISPOSE_DO_NOT, false, drawing->duration ? drawing->duration(drawing->subject, frame) : 0,
        NO_TRANSPARENT_COLOR};
    GifByteType extension[4];
    EGifGCBToExtension(&control, extension);
    bool good =
        (frame > 0 || (EGifPutScreenDesc(gif, bounds.width, bounds.height, 8, 0, &map) &&
                       write_loop(gif) && write_record(animation, bounds, &palette, places))) &&
        EGifPutExtension(gif, GRAPHICS_EXT_FUNC_CODE, sizeof extension, extension) &&
        EGifPutImageDesc(gif, 0, 0, bounds.width, bounds.height, false, &map) &&
        EGifPutLine(gif, places, (int)count);
    free(places);
    return good;
}

bool gif_write(FILE *stream, const Drawing *drawing) {
    int failure;
    Animation animation = {EGifOpen(stream, write_bytes, &failure), drawing};
    if (!animation.gif)
        return false;
    EGifSetGifVersion(animation.gif, true);
    bool good = HAVE_CAIRO && drawing_rasterise(drawing, write_frame, &animation);
    return EGifCloseFile(animation.gif, &failure) == GIF_OK && good;
}
