/* Finds the cells of one generation that are the same in every parent. */
#include "ui/work/task.h"

typedef struct {
    Forced cells;
    SatResult result; /* the main thread reads it only once the task is done */
} ForcedData;

static void free_data(void *data) {
    forced_free(&((ForcedData *)data)->cells);
}

static bool wanted(const Model *model, TaskKey *key) {
    const ForcedView *forced = &model->view.forced;
    key->stamp = model->revision;
    key->generation = int_max(model->view.focus, 1);
    bool known =
        forced->finished && forced->revision == key->stamp && forced->generation == key->generation;
    return forced->shown && !known && key->generation <= model->state->work.chain.depth + 1;
}

static void prepare(Model *model, Task *task) {
    forced_free(&model->view.forced.cells);
    model->view.forced = (ForcedView){
        .shown = true, .revision = task->key.stamp, .generation = task->key.generation};
    board_copy(&task->work.chain.board[0], &task->work.puzzle.target.live);
}

static void show_forced(void *context, const Forced *cells) {
    forced_copy(&((ForcedData *)task_lock(context))->cells, cells);
    task_publish(context);
}

static void run(WorkerContext *context, Question question) {
    const Task *task = context->task;
    LOCAL_FORCED(cells);
    ((ForcedData *)task->data)->result =
        forced_find(&question, &task->work.chain, task->key.generation, &cells, show_forced);
    show_forced(context, &cells);
}

static void apply(Model *model, const Task *task) {
    const ForcedData *forced = task->data;
    forced_copy(&model->view.forced.cells, &forced->cells);
    model->view.forced.finished = task->done;
    model->view.forced.result = task->done ? forced->result : SAT_UNKNOWN;
}

const TaskKind TASK_FORCED = {wanted, prepare, run, apply, sizeof(ForcedData), free_data};
