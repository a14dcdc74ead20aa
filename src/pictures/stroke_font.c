#include "pictures/stroke_font.h"

#include <math.h>
#include <stdbool.h>
#include <stdlib.h>

/* Glyphs stand on y = 0; small letters reach 10 and tall ones 14, in an em of 20. A path is a
 * series of "l x0 y0 x1 y1" for a line and "a x y rx ry from to" for an arc, in degrees
 * anticlockwise. */
enum { EM = 20, GAP = 4, ARC_STEP_DEGREES = 12 };

typedef struct {
    int width;
    const char *path;
} Glyph;

static const Glyph GLYPHS[128] = {
    ['a'] = {9, "a4.5 5 4.5 5 0 360 l9 10 9 0"},
    ['b'] = {9, "a4.5 5 4.5 5 0 360 l0 14.5 0 0"},
    ['c'] = {7, "a4.5 5 4.5 5 50 310"},
    ['d'] = {9, "a4.5 5 4.5 5 0 360 l9 14.5 9 0"},
    ['e'] = {9, "a4.5 5 4.5 5 0 320 l0 5.2 9 5.2"},
    ['f'] = {4, "l1.5 0 1.5 12 a4 12 2.5 2.5 70 180 l-1 10 4.5 10"},
    ['g'] = {9, "a4.5 5 4.5 5 0 360 l9 10 9 -0.5 a4.7 -0.5 4.3 4 205 360"},
    ['h'] = {8, "l0 14.5 0 0 a4 6 4 4 0 180 l8 6 8 0"},
    ['i'] = {0, "l0 0 0 10 l0 13.6 0 14"},
    ['j'] = {1, "l1 10 1 -2 a-1 -2 2 2.4 260 360 l1 13.6 1 14"},
    ['k'] = {7, "l0 14.5 0 0 l6.5 10 0 4 l2.3 6 7 0"},
    ['l'] = {0, "l0 0 0 14.5"},
    ['m'] = {13, "l0 10 0 0 a3.25 6.5 3.25 3.5 0 180 l6.5 6.5 6.5 0 a9.75 6.5 3.25 3.5 0 180 "
                 "l13 6.5 13 0"},
    ['n'] = {8, "l0 10 0 0 a4 6 4 4 0 180 l8 6 8 0"},
    ['o'] = {9, "a4.5 5 4.7 5 0 360"},
    ['p'] = {9, "a4.5 5 4.5 5 0 360 l0 10 0 -4.5"},
    ['q'] = {9, "a4.5 5 4.5 5 0 360 l9 10 9 -4.5"},
    ['r'] = {4, "l0 10 0 0 a4 5.5 4 4.5 80 180"},
    ['s'] = {6, "a3.1 7.5 2.9 2.5 25 270 a3 2.5 3.2 2.5 -155 90"},
    ['t'] = {4, "l1.3 13 1.3 2.3 a3.6 2.3 2.3 2.3 180 295 l-1 10 4.5 10"},
    ['u'] = {8, "l0 10 0 4 a4 4 4 4 180 360 l8 10 8 0"},
    ['v'] = {8, "l0 10 4 0 l4 0 8 10"},
    ['w'] = {12, "l-0.5 10 2.7 0 l2.7 0 6 10 l6 10 9.3 0 l9.3 0 12.5 10"},
    ['x'] = {7, "l0 10 7 0 l0 0 7 10"},
    ['y'] = {8, "l0 10 4 0 l8 10 2.2 -4.5"},
    ['z'] = {7, "l0 10 7 10 l7 10 0 0 l0 0 7 0"},
    ['0'] = {8, "a4 7 4.2 7 0 360"},
    ['1'] = {6, "l0.5 11.5 4.5 14 l4.5 14 4.5 0"},
    ['2'] = {8, "a4 10.2 3.9 3.8 -35 165 l7.2 8 0 0 l0 0 8 0"},
    ['3'] = {8, "a3.8 10.7 3.6 3.3 -90 155 a3.8 3.7 4.1 3.7 -155 90"},
    ['4'] = {8, "l6.5 0 6.5 14 l6.5 14 -0.5 4 l-0.5 4 8.7 4"},
    ['5'] = {8, "l7.3 14 1.5 14 l1.5 14 0.8 7.7 a3.7 4.4 4.3 4.4 -150 132"},
    ['6'] = {8, "a4 4.2 4.2 4.2 0 360 l0.4 6.4 5 14"},
    ['7'] = {8, "l0 14 8 14 l8 14 2.3 0"},
    ['8'] = {8, "a4 10.8 3.5 3.2 0 360 a4 3.8 4.1 3.8 0 360"},
    ['9'] = {8, "a4 9.8 4.2 4.2 0 360 l7.6 7.6 3 0"},
    ['-'] = {6, "l0 6 6 6"},
    [':'] = {0, "l0 0 0 0.4 l0 8.6 0 9"},
    [','] = {0, "l0.3 0.6 -0.7 -2.4"},
    [' '] = {3, ""},
};

static const Glyph *glyph_for(char c) {
    const Glyph *glyph = &GLYPHS[c & 127];
    return glyph->path ? glyph : &GLYPHS[' '];
}

typedef struct {
    Painter *painter;
    Colour colour;
    double x, y, unit;
} Pen;

static void stroke(const Pen *pen, const double ends[4]) {
    Line line = {pen->x + ends[0] * pen->unit, pen->y - ends[1] * pen->unit,
                 pen->x + ends[2] * pen->unit, pen->y - ends[3] * pen->unit, 1.7 * pen->unit};
    pen->painter->line(pen->painter, line, pen->colour);
}

static void stroke_arc(const Pen *pen, const double arc[6]) {
    int steps = (int)(arc[5] - arc[4]) / ARC_STEP_DEGREES + 1;
    double ends[4] = {0};
    for (int i = 0; i <= steps; i++) {
        double angle = (arc[4] + (arc[5] - arc[4]) * i / steps) * M_PI / 180;
        ends[0] = ends[2];
        ends[1] = ends[3];
        ends[2] = arc[0] + arc[2] * cos(angle);
        ends[3] = arc[1] + arc[3] * sin(angle);
        if (i > 0)
            stroke(pen, ends);
    }
}

static void draw_path(const Pen *pen, const char *path) {
    while (*path) {
        bool arc = *path++ == 'a';
        double numbers[6] = {0};
        for (int i = 0; i < (arc ? 6 : 4); i++) {
            char *end;
            numbers[i] = strtod(path, &end);
            path = end + (*end == ' ');
        }
        (arc ? stroke_arc : stroke)(pen, numbers);
    }
}

void stroke_font_draw(Painter *painter, Label label, Colour colour) {
    Pen pen = {painter, colour, label.x + 1, label.y - 1, (double)label.size / EM};
    for (const char *c = label.text; *c; c++) {
        draw_path(&pen, glyph_for(*c)->path);
        pen.x += (glyph_for(*c)->width + GAP) * pen.unit;
    }
}

int stroke_font_width(Label label) {
    int width = 0;
    for (const char *c = label.text; *c; c++)
        width += glyph_for(*c)->width + GAP;
    return width * label.size / EM;
}
