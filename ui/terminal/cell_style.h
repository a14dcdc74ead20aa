/* What there is to say about one cell on the screen, before it is given colours or a character. */
#ifndef RETROLIFE_UI_TERMINAL_CELL_STYLE_H
#define RETROLIFE_UI_TERMINAL_CELL_STYLE_H

#include <stdbool.h>

/* A cell shows the last of these that applies. */
typedef enum {
    MARK_NONE,
    MARK_MARGIN,  /* outside the pattern's own box */
    MARK_STALE,   /* in a board that no longer leads to the next */
    MARK_UNKNOWN, /* in a generation that is not found yet */
    MARK_PENDING, /* not yet known to be forced or free */
    MARK_DENSITY, /* of many cells */
    MARK_UNSET,   /* by the watched solver */
    MARK_CHANGED,
    MARK_DECIDED,
    MARK_BIRTH, /* born or died since the generation before */
    MARK_LIKELY,
    MARK_CONE, /* the inspected cell depends on it */
    MARK_FREE,
    MARK_FORCED,
    MARK_DONT_CARE, /* live or dead as it has come out */
    MARK_PREFERRED, /* by a soft pin, which the chain meets */
    MARK_UNMET,     /* live or dead as it has come out, against a soft pin */
    MARK_PINNED,    /* in some generations */
    MARK_PINNED_ALWAYS,
    MARK_TOGGLED,
    MARK_ORPHAN,
    MARK_UNTRUE, /* it differs between the start in view and the true start */
    MARK_BROKEN, /* against a hard pin */
    MARK_WRONG,  /* a cell of the target, which the chain gives the other state */
    MARK_BLAMED,
    MARK_COUNT,
} Mark;

/* Large cells have lines between them, or if they are too small for that, alternate in shade. */
typedef enum { GRID_NONE, GRID_EVEN, GRID_ODD, GRID_BETWEEN } GridPlace;

typedef struct {
    bool absent; /* the generation has no such cell */
    bool live;
    Mark mark;
    int percent; /* for MARK_LIKELY and MARK_DENSITY */
    bool cursor, selected;
    bool in_cursor_line; /* in line with the cursor */
    char letter;         /* its name, which a large cell shows; or 0 */
    GridPlace grid;      /* canvas_board sets it */
} CellStyle;

#endif
