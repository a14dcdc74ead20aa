/* When work must stop: at a time, after an amount of work, or when another thread says so. A plain
 * value. */
#ifndef RETROLIFE_SOLVER_DEADLINE_H
#define RETROLIFE_SOLVER_DEADLINE_H

#include "solver/meter.h"

#include <stdbool.h>

typedef struct {
    double at; /* when it passes, on deadline_clock; for a CPU limit, the soonest possible */
    /* A limit on the CPU clock of the thread that made the deadline, or 0 for none. If it is set,
     * only that thread may use the deadline. */
    double cpu_at;
    const atomic_bool *cancelled; /* by the asker; may be NULL */
    const atomic_bool *overtaken; /* by another thread of the same search; may be NULL */
    Meter *meter;                 /* counts the work that is done under it; may be NULL */
    /* The deadline passes when this meter reaches `most_work`; or NULL. */
    const Meter *limited;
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
/* Returns a deadline that counts its work on `meter`. Unless `work` is 0, the deadline also passes
 * after that much more work. Only one thread at a time may work under a limit on work, so that the
 * search stops at the same step on any machine. */
Deadline deadline_with_work(Deadline deadline, Meter *meter, int64_t work);
/* INT64_MAX if work is not limited. */
int64_t deadline_work_left(Deadline deadline);
/* CPU seconds for a deadline from deadline_in_cpu, and otherwise wall seconds. */
double deadline_seconds_left(Deadline deadline);
bool deadline_passed(Deadline deadline);
/* An earlier deadline, which passes once `share` of the remaining time or work has gone. With 10 s
 * left, a share of 0.3 gives 3 s. */
Deadline deadline_share(Deadline deadline, double share);

#endif
