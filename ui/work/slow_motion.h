/* Lets people watch a search: reports its beliefs and dead ends, and pauses after each at first.
 * These are a Question's callbacks, for the worker thread, with its Desk as their context. */
#ifndef RETROLIFE_UI_WORK_SLOW_MOTION_H
#define RETROLIFE_UI_WORK_SLOW_MOTION_H

#include "ui/work/task.h"

/* For a task with this many seconds, most of which are left for work. */
void slow_motion_begin(WorkerContext *worker_context, double seconds, const atomic_bool *cancelled);

void slow_motion_believed(void *context, const BeliefSnapshot *snapshot);
void slow_motion_stepped(void *context, const Chain *chain);
void slow_motion_stuck(void *context, int generation, const Board *dead_end_cells);

#endif
