/* Pairs of numbers, which may be the rows of a narrow grid or the coordinates of live cells. */
#ifndef RETROLIFE_FORMATS_GRID_PAIRS_H
#define RETROLIFE_FORMATS_GRID_PAIRS_H

#include "formats/pattern_file.h"

typedef enum { PAIRS_NOT, PAIRS_COORDINATES, PAIRS_AMBIGUOUS } Pairs;

/* Whether the text's rows are coordinates, as in Life 1.06 without its header. */
Pairs grid_pairs_in(Text text);

/* Reads "[4, 2], (4, 3)]" as the x and y of live cells. False, with nothing read, if it is anything
 * else, or has only 0 and 1 as a grid does. */
bool grid_pairs_read_list(const char *list, Pattern *pattern);
/* Whether the line is two whole numbers with space between them. */
bool grid_pairs_scan(const char *line, int64_t *x, int64_t *y);

#endif
