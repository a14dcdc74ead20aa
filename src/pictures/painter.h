/* What a figure is drawn with, whether it becomes SVG, PDF or pixels. Lengths are in pixels. */
#ifndef RETROLIFE_PICTURES_PAINTER_H
#define RETROLIFE_PICTURES_PAINTER_H

#include <stdint.h>

typedef uint32_t Colour; /* 0xRRGGBB */

typedef struct {
    int x, y, width, height;
} Rect;

typedef struct {
    double x0, y0, x1, y1;
    double width;
} Line;

/* Text starts at x on the baseline y. It is UTF-8, and one line. */
typedef struct {
    int x, y, size;
    const char *text;
} Label;

typedef struct Painter Painter;
struct Painter {
    void (*rect)(Painter *painter, Rect rect, Colour colour);
    void (*line)(Painter *painter, Line line, Colour colour);
    void (*label)(Painter *painter, Label label, Colour colour);
    int (*measure)(Painter *painter, Label label); /* its width */
    void *surface;
};

#endif
