/* One row of a plain grid, as a program or a spreadsheet writes it. */
#ifndef RETROLIFE_FORMATS_GRID_ROW_H
#define RETROLIFE_FORMATS_GRID_ROW_H

#include "formats/pattern_file.h"

typedef struct {
    int cells;
    bool separated;     /* by something other than spaces */
    bool digits, marks; /* it has cells such as 0, 1.0 or True; or such as . and O */
    bool dead_marks;
    bool spells_dead;  /* it has a dead cell that is not just an empty field */
    bool ends_empty;   /* in a field that is not counted among its cells */
    const char *fault; /* the first word that is no cell; or NULL */
    int fault_length;
} GridRow;

/* Reads the text from `at` to `end`, in which cells may be run together or separated. Unless
 * `pattern` is NULL they go there, as row `number`. */
GridRow grid_row_read(const char *at, const char *end, int number, Pattern *pattern);
/* The same for a whole line, whose cells go nowhere. */
GridRow grid_row_look_at(const char *line);

bool grid_row_is_comment(const char *line);
/* Skips comments, and counts the empty lines on the way. NULL at the end. */
const char *grid_row_next(Text *text, int *blanks);

#endif
