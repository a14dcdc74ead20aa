/* Searches the target's box for a new orphan, which takes the target's place. */
#include "solver/orphan/discovery.h"
#include "ui/model/transition.h"
#include "ui/work/task.h"

#include <math.h>

static void free_data(void *data) {
    discovery_free(data);
}

static bool wanted(const Model *model, TaskKey *key) {
    (void)key;
    return model->state->status.phase == SEARCH_DISCOVERING;
}

/* After an undo, the search goes on from the orphan that it had found. */
static void prepare(Model *model, Task *task) {
    const State *state = model->state;
    Discovery *discovery = task->data;
    if (model->config->discovery_work > 0) {
        task->time_limit = INFINITY;
        task->work_limit = model->config->discovery_work;
    }
    discovery->tried = state->status.discovering.tried;
    if (state->status.discovering.cells > 0)
        state_discovered(state, model_catalogue(model), &discovery->orphans);
}

static void show(void *context, const Discovery *discovery) {
    discovery_copy(task_lock(context), discovery);
    task_publish(context);
}

static void run(WorkerContext *context, Question question) {
    LOCAL_DISCOVERY(discovery);
    discovery_copy(&discovery, context->task->data);
    question.run.seed += (uint64_t)discovery.tried << 32;
    discovery_run(context->cache, &question, &discovery, show);
}

static void apply(Model *model, const Task *task) {
    transition_take_discovery(model, task->data);
    if (task->done)
        transition_stop(model);
}

const TaskKind TASK_DISCOVER = {wanted, prepare, run, apply, sizeof(Discovery), free_data};
