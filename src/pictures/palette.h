/* Pixels as places in a table of up to 256 colours, for GIF. */
#ifndef RETROLIFE_PICTURES_PALETTE_H
#define RETROLIFE_PICTURES_PALETTE_H

#include "pictures/painter.h"

#include <stddef.h>

enum { PALETTE_COLOURS = 256 };

typedef struct {
    uint8_t colours[PALETTE_COLOURS][3];
    int count;
} Palette;

/* Fills an empty palette, and a place for each pixel. Flat areas keep their colours exactly, and
 * the smooth edges of text get near ones. */
void palette_reduce(Palette *palette, const Colour *pixels, size_t count, uint8_t *places);

#endif
