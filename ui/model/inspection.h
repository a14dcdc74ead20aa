/* The cell under the cursor: its window a generation earlier, and what the rule makes of that. */
#ifndef RETROLIFE_UI_MODEL_INSPECTION_H
#define RETROLIFE_UI_MODEL_INSPECTION_H

#include "solver/teach/forbidden.h"
#include "ui/model/model.h"

enum { INSPECTION_TEXT = 320 };

typedef struct {
    const char *obstacle; /* why there is nothing to show; or NULL */
    bool live;
    bool has_parent;
    unsigned window; /* bits, row by row */
    /* The cell is part of a conflict. The window then holds what the pins demand, and not a chain's
     * cells, and `unpinned` has a bit for each cell that they leave open. */
    bool in_conflict;
    unsigned unpinned;
    int window_generation;
    char fate[INSPECTION_TEXT], rule[INSPECTION_TEXT];
} Inspection;

Inspection inspect_cursor(const Model *model);
/* The part of that for a cell that is to blame for a conflict. False if the cell is not. */
bool inspect_conflict(const Model *model, Inspection *inspection);

/* The clause that forbids a picture, with the window's cells called a to i: "a or b is dead, or c
 * is alive". Each letter that makes it true of the inspected window stands between backticks. */
void inspection_clause(const Inspection *inspection, WindowPicture picture,
                       char text[INSPECTION_TEXT]);

#endif
