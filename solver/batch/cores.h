/* How many threads are worth running. */
#ifndef RETROLIFE_SOLVER_BATCH_CORES_H
#define RETROLIFE_SOLVER_BATCH_CORES_H

#include <stdio.h>

/* The cores that the process may run on, or fewer if its container has a CPU quota. */
int cores_usable(void);

/* The tightest CPU quota of a process's control groups and those above them, in cores, rounded up;
 * INT_MAX if there is none. `root` is where the groups are mounted. `membership` has the text of
 * /proc/self/cgroup, or is NULL. */
int cores_in_quota(const char *root, FILE *membership);

#endif
