/* A small typeface of lines and arcs, so that a raster picture needs no font file. */
#ifndef RETROLIFE_IO_STROKE_FONT_H
#define RETROLIFE_IO_STROKE_FONT_H

#include "io/painter.h"

/* Draws with the painter's `line`. */
void stroke_font_draw(Painter *painter, Label label, Colour colour);
int stroke_font_width(Label label);

#endif
