/* What the explorer remembers of a puzzle that has been opened: its undo list and its alternatives.
 */
#ifndef RETROLIFE_UI_SHEET_H
#define RETROLIFE_UI_SHEET_H

#include "ui/state.h"

/* Of undo steps, and of alternatives to go back to, so that memory stays level. */
enum { SHEET_MOST_KEPT = 1000 };

typedef struct {
    Snapshot **items;
    size_t count, capacity;
} Snapshots;

/* Takes the snapshot, and puts it at `index`, which may be one past the end. */
void snapshots_put(Snapshots *list, size_t index, Snapshot *snapshot);
void snapshots_cut(Snapshots *list, size_t count);

typedef struct {
    Snapshots steps;
    size_t step;            /* the one in force */
    Snapshots alternatives; /* NULL for those no longer kept */
    int sequence;           /* that those belong to */
    int saved_edit;
    char *saved_as; /* the name that was typed, or NULL */
} Sheet;

Sheet *sheet_new(const State *first);
void sheet_free(Sheet *sheet);

static inline const Snapshot *sheet_current(const Sheet *sheet) {
    return sheet->steps.items[sheet->step];
}

/* Nothing has been done but to look at it. */
static inline bool sheet_untouched(const Sheet *sheet) {
    return sheet->steps.count == 1 && sheet->saved_edit == 0 && !sheet->saved_as;
}

static inline bool sheet_unsaved(const Sheet *sheet) {
    return snapshot_edit(sheet_current(sheet)) != sheet->saved_edit;
}

/* A new undo step, which ends the redo list. If there are too many, the oldest but the first goes.
 */
void sheet_push(Sheet *sheet, const State *state);
/* A correction of the step in force. */
void sheet_amend(Sheet *sheet, const State *state);

#endif
