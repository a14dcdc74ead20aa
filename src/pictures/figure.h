/* A picture of some generations of a chain, oldest first, with a caption and a legend.
 * A figure borrows all that it points to. */
#ifndef RETROLIFE_PICTURES_FIGURE_H
#define RETROLIFE_PICTURES_FIGURE_H

#include "life/pin_map.h"
#include "life/puzzle.h"
#include "pictures/painter.h"

#include <stdatomic.h>
#include <stdio.h>

typedef struct {
    const Puzzle *puzzle;
    const Chain *chain;
    const PinMap *pins;
    const Marks *orphans; /* marks */
    int oldest, newest;
    const char *caption;
    const char *title; /* the user's own text: only formats with a place for it keep it */
    const atomic_bool *cancelled; /* if not NULL, setting it leaves the picture unfinished */
} Figure;

typedef enum {
    FIGURE_STILL, /* the generations side by side */
    FIGURE_FRAME, /* one of an animation, with one generation */
} FigureKind;

Rect figure_bounds(const Figure *figure, FigureKind kind);
void figure_draw(const Figure *figure, Painter *painter);
void figure_draw_frame(const Figure *figure, int generation, Painter *painter);

/* One file each. False if the library failed; a failed write shows in the stream's error flag. */
bool svg_write(FILE *stream, const Figure *figure);
bool png_file_write(FILE *stream, const Figure *figure);
bool gif_write(FILE *stream, const Figure *figure);

#endif
