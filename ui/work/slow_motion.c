#include "ui/work/slow_motion.h"

#include <math.h>
#include <time.h>

static const double SHARE_OF_TIME = 0.4;
/* In seconds. */
static const double LONGEST = 15;
static const double AFTER_BELIEFS = 0.04;
static const double AFTER_STEP = 0.35;
static const double AFTER_DEAD_END = 0.7;

void slow_motion_begin(WorkerContext *worker_context, double seconds,
                       const atomic_bool *cancelled) {
    worker_context->cancelled = cancelled;
    worker_context->paused = 0;
    worker_context->most_paused = fmin(SHARE_OF_TIME * seconds, LONGEST);
}

static void pause_for(WorkerContext *worker_context, double seconds) {
    double began = deadline_clock();
    if (worker_context->paused >= worker_context->most_paused)
        return;
    Deadline end = deadline_in(fmin(seconds, worker_context->most_paused - worker_context->paused),
                               worker_context->cancelled);
    while (!deadline_passed(end))
        nanosleep(&(struct timespec){0, 10000000}, NULL);
    worker_context->paused += deadline_clock() - began;
}

void slow_motion_believed(void *context, const BeliefSnapshot *snapshot) {
    WorkerContext *worker_context = context;
    if (!atomic_load(&worker_context->map_wanted))
        return;
    Maps *maps = &worker_context->edit(worker_context)->maps;
    belief_read(snapshot, &maps->of[snapshot->generation]);
    maps->has[snapshot->generation] = true;
    worker_context->publish(worker_context);
    if (snapshot->whole)
        pause_for(worker_context, AFTER_BELIEFS);
}

void slow_motion_stepped(void *context, const Chain *chain) {
    WorkerContext *worker_context = context;
    Report *report = worker_context->edit(worker_context);
    report->has_chain = true;
    chain_copy(&report->chain, chain);
    report->stepwise.stuck_at = 0;
    report->stepwise.slow = worker_context->paused < worker_context->most_paused;
    worker_context->publish(worker_context);
    pause_for(worker_context, AFTER_STEP);
}

void slow_motion_stuck(void *context, int generation, const Board *dead_end_cells) {
    WorkerContext *worker_context = context;
    StepwiseProgress *stepwise = &worker_context->edit(worker_context)->stepwise;
    stepwise->retreats++;
    stepwise->stuck_at = generation;
    board_copy(&stepwise->dead_end_cells, dead_end_cells);
    worker_context->publish(worker_context);
    pause_for(worker_context, AFTER_DEAD_END);
}
