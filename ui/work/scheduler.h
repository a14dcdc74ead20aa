/* Keeps the worker on whatever the model most needs, and brings the results back to it. */
#ifndef RETROLIFE_UI_WORK_SCHEDULER_H
#define RETROLIFE_UI_WORK_SCHEDULER_H

#include "ui/model/model.h"
#include "ui/work/worker.h"

/* Tells one question from another. */
typedef struct {
    TaskKind kind;
    int stamp; /* of the state that it is about */
    int detail;
} TaskKey;

/* Borrows the worker; the rest starts zeroed. */
typedef struct {
    Model *model;
    Worker *worker;
    TaskKey key; /* in hand */
    double began;
    int sequence;      /* that the worker is known to hold, */
    size_t known;      /* and how many of its alternatives it is known to have seen */
    size_t being_told; /* the same, once the task in hand has run */
} Scheduler;

/* Borrows the model, and drops any work for the one before. */
void scheduler_serve(Scheduler *scheduler, Model *model);
/* Call after anything has changed the model. */
void scheduler_update(Scheduler *scheduler);
/* In ui/work/scheduler_reports.c. True if the model changed. */
bool scheduler_collect(Scheduler *scheduler);

#endif
