/* After a search that ends in the closest chain, looks for one pin that is in the way. */
#include "ui/work/task.h"

typedef struct {
    Stuck stuck;
    Chain earlier;
    Lift lift;
} LiftData;

static void free_data(void *data) {
    stuck_free(&((LiftData *)data)->stuck);
    chain_free(&((LiftData *)data)->earlier);
    lift_free(&((LiftData *)data)->lift);
}

static bool wanted(const Model *model, TaskKey *key) {
    return model->state->status.phase == SEARCH_ENDED && model->findings.stuck.behind.count > 0 &&
           model->view.lifting.tried != key->stamp;
}

static void prepare(Model *model, Task *task) {
    chain_copy(&((LiftData *)task->data)->earlier, &model->state->before);
    pins_copy(&((LiftData *)task->data)->stuck.behind, &model->findings.stuck.behind);
}

static void run(WorkerContext *context, Question question) {
    LiftData *data = context->task->data;
    stuck_try_lifting(context->cache, &question, &context->task->work.pins, &data->stuck,
                      &data->earlier, &data->lift);
}

static void apply(Model *model, const Task *task) {
    const Lift *lift = &((const LiftData *)task->data)->lift;
    LiftView *lifting = &model->view.lifting;
    lifting->tried = task->key.stamp;
    lifting->lift.found = lift->found;
    lifting->lift.pin = lift->pin;
    if (lift->found)
        chain_copy(&lifting->lift.chain, &lift->chain);
}

const TaskKind TASK_LIFT = {wanted, prepare, run, apply, sizeof(LiftData), free_data};
