/* Boards and shapes as rows of O (live), . (dead) and ? (free). */
#ifndef RETROLIFE_FORMATS_BOARD_ROWS_H
#define RETROLIFE_FORMATS_BOARD_ROWS_H

#include "io/text.h"
#include "life/shape.h"

#include <stdio.h>

/* `fixed` may be NULL if no cell is free. */
void board_rows_write(FILE *stream, const Board *live, const Board *fixed);

/* Reads exactly the rows and columns of `box`. Free cells are refused if `fixed` is NULL. */
bool board_rows_read(Text *text, Box box, Board *live, Board *fixed);

#endif
