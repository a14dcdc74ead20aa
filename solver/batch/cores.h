/* How many threads are worth running. */
#ifndef RETROLIFE_SOLVER_BATCH_CORES_H
#define RETROLIFE_SOLVER_BATCH_CORES_H

/* The cores that the process may run on, or fewer if its container has a CPU quota. */
int cores_usable(void);

/* The tightest `cpu.max` of a control group and those above it, in cores, rounded up; INT_MAX if
 * there is none. `root` is where the groups are mounted, and `group` starts with a slash. */
int cores_in_quota(const char *root, const char *group);

#endif
