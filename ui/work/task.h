/* A copy of a question for the worker thread, what comes of it, and the code that answers it. */
#ifndef RETROLIFE_UI_WORK_TASK_H
#define RETROLIFE_UI_WORK_TASK_H

#include "life/packed.h"
#include "solver/analysis/alternatives.h"
#include "solver/analysis/conflict.h"
#include "solver/analysis/count.h"
#include "solver/analysis/forced.h"
#include "solver/orphan/orphan.h"
#include "ui/model/insight.h"
#include "ui/model/state.h"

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
    StartCount counted;
    double seconds;
    Chain chain;
    Conflict conflict;
    Orphans orphans;
    Forced forced;
    Maps maps;
    StepwiseProgress stepwise;
    Verdict verdict;
    SatResult result; /* of an alternative, or of forced cells */
    bool done;
    bool has_chain, has_conflict;
    bool dead_end, too_large;
    bool minimum_proved;
} Report;

/* What the worker thread keeps between tasks, and how it reaches the report: `edit` locks it and
 * returns it, and `publish` unlocks it. */
typedef struct WorkerContext {
    SolverCache *cache;
    Alternatives *alternatives;
    atomic_bool map_wanted; /* the main thread may change this at any time */
    const atomic_bool *cancelled;
    double paused, most_paused; /* this task's seconds in slow motion's pauses */
    Report *(*edit)(struct WorkerContext *worker_context);
    void (*publish)(struct WorkerContext *worker_context);
} WorkerContext;

/* Leaves marking the report done to the caller. */
void task_run(Task *task, WorkerContext *worker_context, const atomic_bool *cancelled);

#endif
