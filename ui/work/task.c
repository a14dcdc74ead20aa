#include "ui/work/task.h"

#include "life/memory.h"

#include <math.h>
#include <stdlib.h>

#define TASK_KIND_ROW(NAME) &TASK_##NAME,
static const TaskKind *const KINDS[] = {TASK_KINDS(TASK_KIND_ROW)};

TaskKey task_most_needed(const Model *model) {
    for (size_t i = 0; i < sizeof KINDS / sizeof(TaskKind *); i++) {
        TaskKey key = {KINDS[i], model->question, 0};
        if (key.kind->wanted(model, &key))
            return key;
    }
    return (TaskKey){0};
}

Task *task_new(Model *model, TaskKey key) {
    const State *state = model->state;
    Task *task = memory_new(1, sizeof *task);
    task->key = key;
    workspace_copy(&task->work, &state->work);
    pin_map_copy(&task->pins, &model->findings.pins, state->work.puzzle.delta);
    task->status = state->status;
    task->method = state->settings.method;
    task->method.seed += (uint64_t)state->settings.attempt;
    task->time_limit = model->config->seconds * (1 << state->settings.doublings);
    task->work_limit =
        (int64_t)fmin((double)model->config->work * (1 << state->settings.doublings), 1e18);
    task->wants_closest = state->settings.closest && !state->settings.proof_only;
    task->catalogue = model_catalogue(model);
    task->data = key.kind->data_size ? memory_new(1, key.kind->data_size) : NULL;
    if (key.kind->prepare)
        key.kind->prepare(model, task);
    model->requests.time_limit = task->time_limit;
    return task;
}

bool task_ran_out_of_work(const Task *task) {
    return task->work_limit > 0 && task->seconds < task->time_limit;
}

const char *task_stop_reason(const Task *task) {
    return task_ran_out_of_work(task) ? "the work limit was reached" : "time ran out";
}

void task_free(Task *task) {
    if (!task)
        return;
    if (task->key.kind->free_data)
        task->key.kind->free_data(task->data);
    free(task->data);
    for (int g = 0; g <= MAX_DELTA; g++)
        likelihood_free(&task->maps.of[g]);
    workspace_free(&task->work);
    pin_map_free(&task->pins);
    free(task);
}

void task_run(WorkerContext *context) {
    const Task *task = context->task;
    context->paused = context->most_paused = 0;
    const Workspace *work = &task->work;
    LOCAL_PIN_MAP(soft);
    pin_map_init_soft(&soft, &work->pins, work->puzzle.space, work->puzzle.delta);
    Problem problem = {&work->puzzle, &task->pins, work->chain.depth > 0 ? &work->chain : NULL,
                       .soft = pin_map_if_any(&soft)};
    Meter meter = {0};
    Deadline deadline = deadline_in(task->time_limit, context->cancelled);
    Question question =
        question_new(problem, task->method, deadline_with_work(deadline, &meter, task->work_limit));
    question.run.catalogue = task->catalogue;
    question.run.context = context;
    task->key.kind->run(context, question);
}

void task_apply(Model *model, const Task *task) {
    for (int g = 1; g <= MAX_DELTA; g++)
        if (task->maps.has[g]) {
            model->view.map.maps.has[g] = true;
            likelihood_copy(&model->view.map.maps.of[g], &task->maps.of[g]);
        }
    task->key.kind->apply(model, task);
}
