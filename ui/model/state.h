/* Everything about one puzzle that undo restores. */
#ifndef RETROLIFE_UI_MODEL_STATE_H
#define RETROLIFE_UI_MODEL_STATE_H

#include "life/packed.h"
#include "solver/analysis/conflict.h"
#include "solver/orphan/orphan.h"
#include "ui/model/search_status.h"
#include "workspace/workspace.h"

typedef struct {
    Method method;
    int attempt;     /* added to the seed, so that searching again finds something else */
    int doublings;   /* of the time limit */
    bool closest;    /* is wanted even after a proof */
    bool proof_only; /* the chain in view is that closest one, and only an exact one replaces it */
} SearchSettings;

/* Where the chain stands among the alternatives that n and N walk through. */
typedef struct {
    int sequence;   /* 0 if none has begun */
    int number;     /* within the sequence, from 0 */
    int came_from;  /* the number of the one that was in view when this was asked for */
    int generation; /* that this is an alternative for; the chain was then exact back to there */
} AlternativePlace;

enum { HAPPENED_TEXT = 96 };

/* Zeroed before first use; release it with state_free. */
typedef struct {
    Workspace work;
    Chain before;      /* the chain that changes are marked against; depth 0 for none */
    Conflict conflict; /* it has no pins if there is none */
    SearchStatus status;
    SearchSettings settings;
    AlternativePlace alternative;
    int edit;                     /* tells one set of the user's edits from another */
    char happened[HAPPENED_TEXT]; /* what led to it, such as "pinned 4 cells dead in -2" */
} State;

void state_free(State *state);

bool state_has_toggles(const State *state);
/* The orphan that is the target of a state in SEARCH_DISCOVERING. `catalogue` may be NULL. */
void state_discovered(const State *state, const Catalogue *catalogue, Orphans *orphans);
/* How the predecessors differ from those of the chain before. */
typedef struct {
    int cells, newest, oldest;
} Changes;
Changes state_changes(const State *state);
/* About how large its snapshot is. */
size_t state_bytes(const State *state);

/* A state packed for keeping. It leaves out what all states of a puzzle share: its id and its file.
 */
typedef struct {
    SearchStatus status;
    SearchSettings settings;
    AlternativePlace alternative;
    int edit, delta;
    Space space;
    Cell origin;
    Target target;
    Pins pins, blamed;
    KeptChains kept;
    char happened[HAPPENED_TEXT];
    bool blame_minimal;
    PackedBoards *chain, *toggled, *before, *conflict;
} Snapshot;

Snapshot *snapshot_take(const State *state);
void snapshot_restore(const Snapshot *snapshot, State *state);
void snapshot_free(Snapshot *snapshot);

void snapshot_chain(const Snapshot *snapshot, Chain *chain);

#endif
