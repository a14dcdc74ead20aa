/* A picture as a board. */
#ifndef RETROLIFE_PICTURES_PICTURE_INPUT_H
#define RETROLIFE_PICTURES_PICTURE_INPUT_H

#include "io/source.h"
#include "life/board.h"

/* Zeroed, a dark pixel is a live cell, or a dark block of pixels if the picture is drawn in blocks.
 */
typedef struct {
    int width; /* in cells, to scale to; or 0 */
    bool dither, invert;
} PictureReading;

/* A picture with this comment near its start is never taken to be drawn in blocks. */
#define PICTURE_UNSCALED_COMMENT "# a pixel to a cell"

/* Reads the whole source, which holds a picture, into a board of up to `most_side` cells a side. */
bool picture_input_read(Source *source, PictureReading reading, int most_side, Board *board,
                        Error *error);

#endif
