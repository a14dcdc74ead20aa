/* A picture as a board. */
#ifndef RETROLIFE_PICTURES_PICTURE_INPUT_H
#define RETROLIFE_PICTURES_PICTURE_INPUT_H

#include "io/source.h"
#include "life/board.h"

/* Zeroed, the figure is alive and the background is dead, and a cell is a pixel or a block. */
typedef struct {
    int width; /* in cells, to scale to; or 0 */
    bool dither, invert;
} PictureReading;

/* A PBM with this comment near its start has a pixel to each cell, and comments with its terms. */
#define PICTURE_UNSCALED_COMMENT "# a pixel to a cell"

/* Zeroed before use, and released with picture_input_free. */
typedef struct {
    Board board;
    char *pattern;  /* RLE in place of the board, if this program wrote the picture; or NULL */
    char *comments; /* those of a PBM that this program wrote; or NULL */
    char note[128]; /* how it was read, if that took any judgement */
} PictureInput;

/* Reads the whole source, which holds a picture, into a board of up to `most_side` cells a side. */
bool picture_input_read(Source *source, PictureReading reading, int most_side, PictureInput *input,
                        Error *error);
void picture_input_free(PictureInput *input);

#endif
