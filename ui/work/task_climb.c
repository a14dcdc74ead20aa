/* Goes as far back as time allows. */
#include "solver/analysis/climb.h"
#include "ui/model/transition.h"
#include "ui/work/task.h"

typedef struct {
    Record record;
    bool fixed_margin;
    Summit summit; /* the main thread reads it only once the task is done */
} ClimbData;

static void free_data(void *data) {
    record_free(&((ClimbData *)data)->record);
}

static bool wanted(const Model *model, TaskKey *key) {
    (void)key;
    return model->state->status.phase == SEARCH_CLIMBING;
}

static void prepare(Model *model, Task *task) {
    ((ClimbData *)task->data)->fixed_margin = model->config->document->overrides.has_margin;
}

static void show_record(void *context, const Record *record) {
    ClimbData *data = task_lock(context);
    puzzle_copy(&data->record.puzzle, &record->puzzle);
    chain_copy(&data->record.chain, &record->chain);
    task_publish(context);
}

static void run(WorkerContext *context, Question question) {
    ClimbData *data = context->task->data;
    LOCAL(Record, record, record_free);
    Climb climb = {&context->task->work.pins, data->fixed_margin, .recorded = show_record};
    data->summit = climb_run(context->cache, &question, &climb, &record);
}

static void apply(Model *model, const Task *task) {
    const ClimbData *data = task->data;
    SearchUpdate update = {.done = task->done};
    if (data->record.chain.depth > 0) {
        update.puzzle = &data->record.puzzle;
        update.chain = &data->record.chain;
    }
    if (task->done) {
        update.seconds = task->seconds;
        update.proved_best = data->summit.proved;
        update.no_deeper = data->summit.claim;
        update.out_of_work = task_ran_out_of_work(task);
    }
    transition_take_update(model, &update);
    if (!task->done || !model->state->settings.proof_only)
        return;
    if (update.proved_best)
        MODEL_SAY(model, "the chain cannot go deeper, since the target has no parent %s",
                  claim_terms(&update.no_deeper).text);
    else
        MODEL_SAY(model, "the chain went no deeper, since %s", task_stop_reason(task));
}

const TaskKind TASK_CLIMB = {wanted, prepare, run, apply, sizeof(ClimbData), free_data};
