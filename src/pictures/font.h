/* Words as a board, in the 5x7 font of data/font-5x7.txt if they are all ASCII. Other words are
 * drawn in the system's fonts. */
#ifndef RETROLIFE_PICTURES_FONT_H
#define RETROLIFE_PICTURES_FONT_H

#include "io/error.h"
#include "life/board.h"

/* Lines are centred. In the 5x7 font there is one dead column between characters, and two dead rows
 * between lines. */
bool font_draw(const char *words, Board *board, Error *error);

#endif
