#include "solver/deadline.h"

#include <time.h>

double deadline_clock(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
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
