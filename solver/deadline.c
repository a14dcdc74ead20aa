#include "solver/deadline.h"

#include <time.h>

static double seconds_on(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

double deadline_clock(void) {
    return seconds_on(CLOCK_MONOTONIC);
}

double deadline_process_seconds(void) {
    return seconds_on(CLOCK_PROCESS_CPUTIME_ID);
}

double deadline_thread_seconds(void) {
    return seconds_on(CLOCK_THREAD_CPUTIME_ID);
}

Deadline deadline_in(double seconds, const atomic_bool *cancelled) {
    return (Deadline){.at = deadline_clock() + seconds, .cancelled = cancelled};
}

Deadline deadline_in_cpu(double seconds, const atomic_bool *cancelled) {
    Deadline deadline = deadline_in(seconds, cancelled);
    deadline.cpu_at = seconds > 0 ? deadline_thread_seconds() + seconds : 0;
    return deadline;
}

Deadline deadline_with_work(Deadline deadline, Meter *meter, int64_t work) {
    deadline.meter = meter;
    deadline.limited = work > 0 ? meter : NULL;
    deadline.most_work = meter->work + work;
    return deadline;
}

int64_t deadline_work_left(Deadline deadline) {
    return deadline.limited ? deadline.most_work - deadline.limited->work : INT64_MAX;
}

double deadline_seconds_left(Deadline deadline) {
    return deadline.cpu_at > 0 ? deadline.cpu_at - deadline_thread_seconds()
                               : deadline.at - deadline_clock();
}

/* Reading the CPU clock takes a system call, so it is read only after the wall time `at` has
 * passed. */
bool deadline_passed(Deadline deadline) {
    return (deadline.cancelled && atomic_load(deadline.cancelled)) ||
           (deadline.overtaken && atomic_load(deadline.overtaken)) ||
           deadline_work_left(deadline) <= 0 ||
           (deadline_clock() >= deadline.at && deadline_seconds_left(deadline) <= 0);
}

Deadline deadline_share(Deadline deadline, double share) {
    double seconds = deadline_seconds_left(deadline) * share;
    Deadline part =
        (deadline.cpu_at > 0 ? deadline_in_cpu : deadline_in)(seconds, deadline.cancelled);
    deadline.at = part.at;
    deadline.cpu_at = part.cpu_at;
    if (deadline.limited)
        deadline.most_work -= (int64_t)((1 - share) * (double)deadline_work_left(deadline));
    return deadline;
}
