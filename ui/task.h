/* A copy of a question for the worker thread, what comes of it, and the code that answers it. */
#ifndef RETROLIFE_UI_TASK_H
#define RETROLIFE_UI_TASK_H

#include "life/packed.h"
#include "solver/alternatives.h"
#include "solver/conflict.h"
#include "solver/count.h"
#include "solver/forced.h"
#include "solver/orphan.h"
#include "ui/insight.h"
#include "ui/state.h"

typedef enum {
    TASK_NONE,
    TASK_STATE, /* whatever the state needs */
    TASK_ALTERNATIVE,
    TASK_COUNT,
    TASK_HUNT,
    TASK_FORCED,
    TASK_MAP,
} TaskKind;

/* Owns all that it points to, but for the catalogue. */
typedef struct {
    TaskKind kind;
    Workspace work;
    Standing standing;
    PinMap pins; /* the workspace's */
    Marks conflict;
    Method method;
    double seconds;
    int generation;
    const Catalogue *catalogue; /* or NULL */

    bool new_sequence;
    PackedBoards **shown; /* the sound parts of alternatives that the worker may not know of */
    size_t shown_count;
} Task;

void task_free(Task *task);

/* All that is known so far: a later report replaces an earlier one. Only the parts that belong to
 * the task's kind mean anything. */
typedef struct {
    Census census;
    double seconds;
    Chain chain;
    Conflict conflict;
    Orphans orphans;
    Forced forced;
    Maps maps;
    Trail trail;
    Verdict verdict;
    SatResult result; /* of an alternative, or of forced cells */
    bool done;
    bool has_chain, has_conflict;
    bool dead_end, too_large;
    bool minimum_proved;
} Report;

/* What the worker thread keeps between tasks, and how it reaches the report: `edit` locks it and
 * returns it, and `publish` unlocks it. */
typedef struct Desk {
    Solver *solver;
    Alternatives *alternatives;
    atomic_bool map_wanted; /* the main thread may change this at any time */
    const atomic_bool *cancelled;
    double paused, most_paused; /* this task's seconds in slow motion's pauses */
    Report *(*edit)(struct Desk *desk);
    void (*publish)(struct Desk *desk);
} Desk;

/* Leaves marking the report done to the caller. */
void task_run(Task *task, Desk *desk, const atomic_bool *cancelled);

#endif
