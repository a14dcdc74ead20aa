#include "ui/work/scheduler.h"

#include "ui/model/alternative_queue.h"

void scheduler_serve(Scheduler *scheduler, Model *model) {
    worker_submit(scheduler->worker, NULL);
    *scheduler = (Scheduler){.model = model, .worker = scheduler->worker};
    model->requests.worker_knows = 0;
}

void scheduler_update(Scheduler *scheduler) {
    Model *model = scheduler->model;
    worker_want_map(scheduler->worker, model->view.map.shown);
    alternative_queue_serve(model);
    TaskKey key = task_most_needed(model);
    TaskKey held = scheduler->key;
    if (key.kind != held.kind || key.stamp != held.stamp || key.generation != held.generation) {
        worker_submit(scheduler->worker, key.kind ? task_new(model, key) : NULL);
        scheduler->key = key;
        scheduler->began = deadline_clock();
    }
    model->requests.busy_seconds = key.kind ? deadline_clock() - scheduler->began : -1;
}

static void take_results(void *context, const Task *task) {
    Scheduler *scheduler = context;
    task_apply(scheduler->model, task);
    if (task->done)
        scheduler->key = (TaskKey){0};
}

bool scheduler_collect(Scheduler *scheduler) {
    return worker_collect(scheduler->worker, take_results, scheduler);
}
