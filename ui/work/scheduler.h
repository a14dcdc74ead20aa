/* Keeps the worker on whatever the model most needs, and brings the results back to it. */
#ifndef RETROLIFE_UI_WORK_SCHEDULER_H
#define RETROLIFE_UI_WORK_SCHEDULER_H

#include "ui/work/worker.h"

/* Borrows the worker; the rest starts zeroed. */
typedef struct {
    Model *model;
    Worker *worker;
    TaskKey key; /* of the task in hand */
    double began;
} Scheduler;

/* Borrows the model, and drops any work for the one before. */
void scheduler_serve(Scheduler *scheduler, Model *model);
/* Call after anything has changed the model. */
void scheduler_update(Scheduler *scheduler);
/* True if the model changed. */
bool scheduler_collect(Scheduler *scheduler);

#endif
