/* When work must stop: at a time, or when another thread says so. A plain value. */
#ifndef RETROLIFE_SOLVER_DEADLINE_H
#define RETROLIFE_SOLVER_DEADLINE_H

#include <stdatomic.h>
#include <stdbool.h>

typedef struct {
    double at;     /* on deadline_clock; for a limit in CPU time, the soonest that it can pass */
    double cpu_at; /* on the CPU clock of the thread that made it, which alone may use it; else 0 */
    const atomic_bool *cancelled; /* by the asker; may be NULL */
    const atomic_bool *overtaken; /* by another thread of the same search; may be NULL */
} Deadline;

/* Wall seconds since some fixed moment. */
double deadline_clock(void);
/* CPU time used so far. */
double deadline_process_seconds(void);
double deadline_thread_seconds(void);

Deadline deadline_in(double seconds, const atomic_bool *cancelled);
/* Counts only the CPU time of this thread, so that a busy machine makes no result worse. */
Deadline deadline_in_cpu(double seconds, const atomic_bool *cancelled);
/* On the deadline's own clock. */
double deadline_seconds_left(Deadline deadline);
bool deadline_passed(Deadline deadline);
/* Passes once `share` of the time now left has gone. */
Deadline deadline_share(Deadline deadline, double share);

#endif
