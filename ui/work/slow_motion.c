#include "ui/work/slow_motion.h"

#include <math.h>
#include <time.h>

static const double SHARE_OF_TIME = 0.4;
/* In seconds. */
static const double LONGEST = 15;
static const double AFTER_BELIEFS = 0.04;

void slow_motion_begin(WorkerContext *context) {
    context->most_paused = fmin(SHARE_OF_TIME * context->task->time_limit, LONGEST);
}

bool slow_motion_is_on(const WorkerContext *context) {
    return context->paused < context->most_paused;
}

void slow_motion_pause(WorkerContext *context, double seconds) {
    double began = deadline_clock();
    if (!slow_motion_is_on(context))
        return;
    Deadline end =
        deadline_in(fmin(seconds, context->most_paused - context->paused), context->cancelled);
    while (!deadline_passed(end))
        nanosleep(&(struct timespec){0, 10000000}, NULL);
    context->paused = context->paused + deadline_clock() - began;
}

void slow_motion_believed(void *context, const BeliefSnapshot *snapshot) {
    WorkerContext *worker = context;
    if (!atomic_load(&worker->map_wanted))
        return;
    task_lock(worker);
    Maps *maps = &worker->task->maps;
    belief_read(snapshot, &maps->of[snapshot->generation]);
    maps->has[snapshot->generation] = true;
    task_publish(worker);
    if (snapshot->whole)
        slow_motion_pause(worker, AFTER_BELIEFS);
}
