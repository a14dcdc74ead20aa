/* A copy of a question for the worker thread, and the table of the kinds of task. */
#ifndef RETROLIFE_UI_WORK_TASK_H
#define RETROLIFE_UI_WORK_TASK_H

#include "solver/analysis/alternatives.h"
#include "solver/likeliest/estimator.h"
#include "solver/state/solver_cache.h"
#include "ui/model/model.h"

typedef struct TaskKind TaskKind;

/* Tells one task from another. While the model wants the same key, the task in hand goes on. */
typedef struct {
    const TaskKind *kind; /* NULL for no task */
    int stamp;            /* the model's question or revision */
    int generation;
} TaskKey;

/* Owns all that it points to, but for the catalogue. */
typedef struct {
    TaskKey key;
    Workspace work;
    PinMap pins; /* the workspace's */
    SearchStatus status;
    Method method;
    bool wants_closest;
    double time_limit;
    int64_t work_limit;
    const Catalogue *catalogue; /* or NULL */

    /* The results so far. The main thread reads them after a task_publish and when the task is
     * done, so whatever it may read early is written between task_lock and task_publish. */
    void *data; /* the kind's own, zeroed at first */
    Maps maps;
    bool done;
    double seconds;
} Task;

/* What the worker thread keeps between tasks. A task's question has it as its context. */
typedef struct WorkerContext {
    Task *task; /* in hand */
    SolverCache *cache;
    Estimator *estimator; /* NULL until it is needed */
    Alternatives *alternatives;
    atomic_bool map_wanted; /* the main thread may change this at any time */
    const atomic_bool *cancelled;
    _Atomic double paused;
    double most_paused; /* this task's seconds in slow motion's pauses */
    void (*lock)(struct WorkerContext *context);
    void (*publish)(struct WorkerContext *context);
} WorkerContext;

/* Returns the data of the task in hand, for the worker to change. */
static inline void *task_lock(WorkerContext *context) {
    context->lock(context);
    return context->task->data;
}

/* Ends that, and lets the main thread know. */
static inline void task_publish(WorkerContext *context) {
    context->publish(context);
}

struct TaskKind {
    /* Whether the model needs such a task. If so, it may change the key's stamp, which is the
     * question at first, and its generation. */
    bool (*wanted)(const Model *model, TaskKey *key);
    /* Fills in the task's data, on the main thread. May be NULL. */
    void (*prepare)(Model *model, Task *task);
    /* On the worker thread. */
    void (*run)(WorkerContext *context, Question question);
    /* Takes the results so far into the model, on the main thread. A later call replaces an earlier
     * one. */
    void (*apply)(Model *model, const Task *task);
    size_t data_size;
    void (*free_data)(void *data); /* what it points to; may be NULL */
};

/* The kinds, the most urgent first. Each is defined in a file ui/work/task_*.c. */
#define TASK_KINDS(X)                                                                              \
    X(DISCOVER)                                                                                    \
    X(TARGET_ORPHANS)                                                                              \
    X(ALTERNATIVE)                                                                                 \
    X(DISTINCT)                                                                                    \
    X(DIFFERENT)                                                                                   \
    X(PAST)                                                                                        \
    X(SEARCH)                                                                                      \
    X(EXPLAIN)                                                                                     \
    X(MINIMISE)                                                                                    \
    X(CLIMB)                                                                                       \
    X(COUNT)                                                                                       \
    X(ORPHANS)                                                                                     \
    X(REMEDIES)                                                                                    \
    X(MAP)                                                                                         \
    X(FORCED)

#define DECLARE_TASK_KIND(NAME) extern const TaskKind TASK_##NAME;
TASK_KINDS(DECLARE_TASK_KIND)

/* The most urgent task that the model needs. */
TaskKey task_most_needed(const Model *model);
Task *task_new(Model *model, TaskKey key);
void task_free(Task *task);
/* For a task that is done and did not finish its search: "time ran out", or the like for work. */
const char *task_stop_reason(const Task *task);
bool task_ran_out_of_work(const Task *task);
/* Runs the context's task, and leaves marking it done to the caller. */
void task_run(WorkerContext *context);
void task_apply(Model *model, const Task *task);

#endif
