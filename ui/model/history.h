/* What the explorer remembers of a puzzle that has been opened: its undo list and its alternatives.
 */
#ifndef RETROLIFE_UI_MODEL_HISTORY_H
#define RETROLIFE_UI_MODEL_HISTORY_H

#include "ui/model/state.h"

/* Of undo steps, and of alternatives to go back to, so that memory stays level. Of a large board
 * fewer are kept. */
enum { HISTORY_MOST_KEPT = 1000, HISTORY_MOST_MEGABYTES = 256 };

typedef struct {
    Snapshot **items;
    size_t count, capacity;
} Snapshots;

/* Takes the snapshot, and puts it at `index`, which may be one past the end. */
void snapshots_put(Snapshots *list, size_t index, Snapshot *snapshot);
void snapshots_cut(Snapshots *list, size_t count);

/* How the puzzle's edits stand in the state folder; see ui/model/remembered.h. */
typedef struct {
    struct EditSlot *slot; /* NULL until there is something to store */
    uint64_t hash;         /* of what the slot was last given; 0 for no edits */
    int other_versions;    /* that were found when these were recalled */
    bool alone;            /* they were opened without their puzzle's file */
    bool shown;            /* the puzzle has been in view */
    bool carried;          /* they began as a copy, made by a change of the table's edges */
} StoredEdits;

/* A table is read again when its edges change, and its row then gets a new history. This holds the
 * history on the other side of that change, and how to read the table for it. */
typedef struct {
    struct History *history; /* owned; NULL if there is no such change */
    Edges edges;
    Pins pins; /* of the command line */
} OtherEdges;

typedef struct History {
    Snapshots steps;
    size_t step;            /* the one in force */
    Snapshots alternatives; /* NULL for those no longer kept */
    int sequence;           /* that those belong to */
    int file_edit; /* the State.edit that the puzzle's file holds: 0, unless it was saved over */
    StoredEdits stored;
    OtherEdges earlier, later; /* before the first step, and after the last */
    char *saved_as;            /* the name that was typed, or NULL */
} History;

History *history_new(const State *first);
void history_free(History *history);
/* Leaves nothing to redo. */
void history_end_here(History *history);
/* Leaves nothing to undo or redo. */
void history_begin_here(History *history);

static inline const Snapshot *history_current(const History *history) {
    return history->steps.items[history->step];
}

static inline bool history_edited(const History *history) {
    return history_current(history)->edit != history->file_edit;
}

/* Nothing has been done but to look at it. */
static inline bool history_untouched(const History *history) {
    return history->steps.count == 1 && !history_edited(history) && !history->saved_as;
}

/* A new undo step, which ends the redo list. If there are too many, the oldest but the first goes.
 */
void history_push(History *history, const State *state);
/* A correction of the step in force. */
void history_amend(History *history, const State *state);

#endif
