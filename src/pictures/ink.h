/* How much ink each pixel of a picture has, from 0 to 255, and the ways to make cells of that. Ink
 * is life. */
#ifndef RETROLIFE_PICTURES_INK_H
#define RETROLIFE_PICTURES_INK_H

#include "life/board.h"

/* Borrows its amounts, which are row by row. */
typedef struct {
    int width, height;
    const uint8_t *amounts;
} Ink;

/* Each cell gets the mean of the pixels that it covers, and is alive if that is more than half; or,
 * with dithering, about as often as the mean says. */
void ink_to_cells(Ink ink, Box box, bool dither, Board *board);

/* If the picture is drawn in equal blocks of more than one pixel, gives a cell for each. */
bool ink_blocks_to_cells(Ink ink, int most_side, Board *board);

#endif
