/* Boards and shapes as rows of O (live), . (dead) and ? (free). */
#ifndef RETROLIFE_FORMATS_BOARD_ROWS_H
#define RETROLIFE_FORMATS_BOARD_ROWS_H

#include "io/text.h"
#include "life/shape.h"

#include <stdio.h>

/* `fixed` may be NULL if no cell is free. */
void board_rows_write(FILE *stream, const Board *live, const Board *fixed);
/* The same, and then a comment for the rule and one for the edges, unless they are the usual. */
void board_rows_write_with_terms(FILE *stream, const Board *live, const Board *fixed, Space space);

/* Reads exactly the rows and columns of `box`. Free cells are refused if `fixed` is NULL. */
bool board_rows_read(Text *text, Box box, Board *live, Board *fixed);

#endif
