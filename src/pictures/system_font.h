/* Words of any script as a board, in the system's fonts. Only a build with Pango has this. */
#ifndef RETROLIFE_PICTURES_SYSTEM_FONT_H
#define RETROLIFE_PICTURES_SYSTEM_FONT_H

#include "io/error.h"
#include "life/board.h"

typedef bool SizeCheck(Box box, Error *error);

/* Lines are centred, and the board is just large enough for the ink. `check_size` may refuse
 * a board before it is drawn. */
bool system_font_draw(const char *words, SizeCheck *check_size, Board *board, Error *error);

#endif
