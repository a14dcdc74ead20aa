/* Lets people watch a search: reports its beliefs, and pauses after each step at first. For the
 * worker thread. */
#ifndef RETROLIFE_UI_WORK_SLOW_MOTION_H
#define RETROLIFE_UI_WORK_SLOW_MOTION_H

#include "ui/work/task.h"

/* Allows the task in hand to pause, leaving most of its time for work. */
void slow_motion_begin(WorkerContext *context);
/* Whether pauses are still being made. */
bool slow_motion_is_on(const WorkerContext *context);
void slow_motion_pause(WorkerContext *context, double seconds);

/* A Question's `believed`. */
void slow_motion_believed(void *context, const BeliefSnapshot *snapshot);

#endif
