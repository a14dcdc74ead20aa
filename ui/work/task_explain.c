/* Narrows impossible pins down to the fewest that are to blame. */
#include "ui/model/transition.h"
#include "ui/work/task.h"

typedef struct {
    Answer answer; /* the main thread reads it only once the task is done */
    Conflict conflict;
} ExplainData;

static void free_data(void *data) {
    ExplainData *explain = data;
    answer_free(&explain->answer);
    conflict_free(&explain->conflict);
}

static bool wanted(const Model *model, TaskKey *key) {
    (void)key;
    return model->state->status.phase == SEARCH_EXPLAINING;
}

static void prepare(Model *model, Task *task) {
    ExplainData *explain = task->data;
    explain->answer.verdict = task->status.verdict;
    marks_copy(&explain->answer.blamed, &model->state->conflict.cells);
    conflict_copy(&explain->conflict, &model->state->conflict);
}

static void show_conflict(void *context, const Conflict *conflict) {
    conflict_copy(&((ExplainData *)task_lock(context))->conflict, conflict);
    task_publish(context);
}

static void run(WorkerContext *context, Question question) {
    ExplainData *explain = context->task->data;
    LOCAL_CONFLICT(conflict);
    conflict_explain(context->cache, &question, &context->task->work.pins, &explain->answer,
                     &conflict, show_conflict);
    show_conflict(context, &conflict);
}

static void apply(Model *model, const Task *task) {
    const ExplainData *explain = task->data;
    SearchUpdate update = {.conflict = &explain->conflict, .done = task->done};
    if (task->done)
        update.verdict = explain->answer.verdict;
    transition_take_update(model, &update);
}

const TaskKind TASK_EXPLAIN = {wanted, prepare, run, apply, sizeof(ExplainData), free_data};
