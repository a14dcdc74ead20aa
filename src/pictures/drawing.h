/* Anything that can be painted, and the files that it can become. A drawing borrows all that it
 * points to. */
#ifndef RETROLIFE_PICTURES_DRAWING_H
#define RETROLIFE_PICTURES_DRAWING_H

#include "pictures/painter.h"

#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>

enum { DRAWING_MOST_SIDE = 16384 };

typedef struct {
    const void *subject;
    /* The size of every page. It only measures with the painter. */
    Rect (*bounds)(const void *subject, Painter *painter);
    void (*draw)(const void *subject, int page, Painter *painter);
    int pages; /* or frames */
    /* For an animation: how long a frame stays, in hundredths of a second. */
    int (*duration)(const void *subject, int frame);
    const char *title;            /* the user's own text, for formats with a place for it */
    const atomic_bool *cancelled; /* if not NULL, setting it leaves the picture unfinished */
    const char *pattern;          /* RLE that a PNG or GIF is to read back as; or NULL */
} Drawing;

static inline bool drawing_cancelled(const Drawing *drawing) {
    return drawing->cancelled && atomic_load(drawing->cancelled);
}

/* One file each; SVG and PNG put the pages one below another. False if the library failed; a failed
 * write shows in the stream's error flag. All but SVG need cairo, and PNG and GIF
 * their own libraries too. */
bool svg_write(FILE *stream, const Drawing *drawing);
bool png_file_write(FILE *stream, const Drawing *drawing);
bool pdf_write(FILE *stream, const Drawing *drawing);
bool gif_write(FILE *stream, const Drawing *drawing);

/* Paints each page in turn, and hands over its pixels row by row, until `use` returns false. The
 * top byte of a pixel means nothing. */
typedef bool PixelsUse(void *context, int page, Rect bounds, const Colour *pixels);
bool drawing_rasterise(const Drawing *drawing, PixelsUse *use, void *context);

#endif
