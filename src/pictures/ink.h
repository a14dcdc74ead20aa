/* How much ink each pixel of a picture has, from 0 to 255, and the ways to make cells of that. Ink
 * is life. */
#ifndef RETROLIFE_PICTURES_INK_H
#define RETROLIFE_PICTURES_INK_H

#include "life/board.h"

/* Borrows its amounts, which are row by row. */
typedef struct {
    int width, height;
    uint8_t *amounts;
} Ink;

/* Amounts that differ by less are taken to be one shade. */
enum { INK_LEAST_CONTRAST = 32 };

/* Whether ink covers over three quarters of the border, and over a third of the picture but not all
 * of it. A thin frame round a drawing is thus not a background. */
bool ink_fills_background(Ink ink);
void ink_invert(Ink ink);

/* If the picture is squares between evenly spaced lines, leaves just one pixel of each square. */
bool ink_remove_grid(Ink *ink);

/* Each cell gets the mean of the pixels that it covers, and is alive if that is more than half; or,
 * with dithering, about as often as the mean says. */
void ink_to_cells(Ink ink, Box box, bool dither, Board *board);

/* If the picture is drawn in equal blocks of more than one pixel, gives a cell for each. */
bool ink_blocks_to_cells(Ink ink, int most_side, Board *board);

#endif
