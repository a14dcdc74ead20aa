/* A small typeface of lines and arcs, so that a raster picture needs no font file. */
#ifndef RETROLIFE_PICTURES_STROKE_FONT_H
#define RETROLIFE_PICTURES_STROKE_FONT_H

#include "pictures/painter.h"

/* Draws with the painter's `line`. */
void stroke_font_draw(Painter *painter, Label label, Colour colour);
int stroke_font_width(Label label);

#endif
