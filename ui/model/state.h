/* Everything about one puzzle that undo restores. */
#ifndef RETROLIFE_UI_MODEL_STATE_H
#define RETROLIFE_UI_MODEL_STATE_H

#include "formats/workspace.h"
#include "solver/analysis/conflict.h"

/* The work that a state still waits for. It is part of the state, so that undoing to one whose
 * search never ended starts that search again. */
typedef enum {
    NEED_NOTHING,
    NEED_SEARCH,
    NEED_DEEPEN,  /* older generations behind the kept ones if possible, else any chain */
    NEED_REBUILD, /* older generations behind the kept ones, or nothing */
    NEED_EXPLAIN, /* a minimal conflict */
    NEED_MINIMISE,
} Need;

typedef enum { MINIMUM_UNTRIED, MINIMUM_UNPROVED, MINIMUM_PROVED } Minimum;

/* How the chain in view stands. */
typedef struct {
    Verdict verdict;
    Need need;
    int kept;
    int attempt;    /* added to the seed, so that searching again finds something else */
    int doublings;  /* of the time limit */
    double seconds; /* that the search took; 0 for a chain from a file */
    bool stopped;
    bool dead_end;  /* proved: the oldest board leads no further back */
    bool too_large; /* the search gave up at once, since its formula would not fit in memory */
    Minimum minimum;

    int sequence;    /* of alternatives; 0 if none has begun */
    int alternative; /* its place in that, from 0 */
    int came_from;   /* the alternative that was in view when it was asked for */
    int varied;      /* the generation that it is an alternative for */
} Standing;

/* Zeroed before first use; release it with state_free. */
typedef struct {
    Workspace work;
    Chain before;      /* the chain that changes are marked against; depth 0 for none */
    Conflict conflict; /* it has no pins if there is none */
    Standing standing;
    int edit; /* tells one set of the user's edits from another */
} State;

void state_free(State *state);
void state_clear_conflict(State *state);
bool state_has_toggles(const State *state);

/* A state packed for keeping. It leaves out what all states of a puzzle share: id, edges, file. */
typedef struct Snapshot Snapshot;

Snapshot *snapshot_take(const State *state);
void snapshot_restore(const Snapshot *snapshot, State *state);
void snapshot_free(Snapshot *snapshot);

const Standing *snapshot_standing(const Snapshot *snapshot);
const Pins *snapshot_pins(const Snapshot *snapshot);
int snapshot_delta(const Snapshot *snapshot);
int snapshot_edit(const Snapshot *snapshot);
void snapshot_chain(const Snapshot *snapshot, Chain *chain);

#endif
