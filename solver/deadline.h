/* When work must stop: at a time, or when another thread says so. A plain value. */
#ifndef RETROLIFE_SOLVER_DEADLINE_H
#define RETROLIFE_SOLVER_DEADLINE_H

#include <stdatomic.h>
#include <stdbool.h>

typedef struct {
    double at;                    /* on deadline_clock */
    const atomic_bool *cancelled; /* may be NULL */
} Deadline;

/* Wall seconds since some fixed moment. */
double deadline_clock(void);
/* CPU time used so far. */
double deadline_process_seconds(void);
double deadline_thread_seconds(void);

Deadline deadline_in(double seconds, const atomic_bool *cancelled);
bool deadline_passed(Deadline deadline);
/* Passes once `share` of the time now left has gone. */
Deadline deadline_share(Deadline deadline, double share);

#endif
