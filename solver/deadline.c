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
    return (Deadline){deadline_clock() + seconds, cancelled};
}

bool deadline_passed(Deadline deadline) {
    return (deadline.cancelled && atomic_load(deadline.cancelled)) ||
           deadline_clock() >= deadline.at;
}

Deadline deadline_share(Deadline deadline, double share) {
    return deadline_in((deadline.at - deadline_clock()) * share, deadline.cancelled);
}
