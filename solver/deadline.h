/* When work must stop: at a time, after an amount of work, or when another thread says so. A plain
 * value. */
#ifndef RETROLIFE_SOLVER_DEADLINE_H
#define RETROLIFE_SOLVER_DEADLINE_H

#include "solver/meter.h"

#include <stdbool.h>

typedef struct {
    double at;     /* on deadline_clock; for a limit in CPU time, the soonest that it can pass */
    double cpu_at; /* on the CPU clock of the thread that made it, which alone may use it; else 0 */
    const atomic_bool *cancelled; /* by the asker; may be NULL */
    const atomic_bool *overtaken; /* by another thread of the same search; may be NULL */
    Meter *meter;                 /* counts the work that is done under it; may be NULL */
    const Meter *limited;         /* it passes when this has counted `most_work`; or NULL */
    int64_t most_work;
} Deadline;

/* Wall seconds since some fixed moment. */
double deadline_clock(void);
/* CPU time used so far. */
double deadline_process_seconds(void);
double deadline_thread_seconds(void);

Deadline deadline_in(double seconds, const atomic_bool *cancelled);
/* Counts only the CPU time of this thread, so that a busy machine makes no result worse. */
Deadline deadline_in_cpu(double seconds, const atomic_bool *cancelled);
/* Counts its work on `meter`. Unless `work` is 0, it also passes after that much more work. Only
 * one thread at a time works under such a deadline, so the search stops at the same step on any
 * machine. */
Deadline deadline_with_work(Deadline deadline, Meter *meter, int64_t work);
/* INT64_MAX if work is not limited. */
int64_t deadline_work_left(Deadline deadline);
/* On the deadline's own clock. */
double deadline_seconds_left(Deadline deadline);
bool deadline_passed(Deadline deadline);
/* Passes once `share` of the time or the work now left has gone. */
Deadline deadline_share(Deadline deadline, double share);

#endif
