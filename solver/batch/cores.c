#include "solver/batch/cores.h"

#include "config.h"
#include "io/text.h"
#include "life/box.h"
#include "life/memory.h"

#include <limits.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* The first line of a file that starts with `start`, less that and the line's end. */
static bool read_line(const char *path, const char *start, char rest[PATH_MAX]) {
    FILE *file = fopen(path, "re");
    char line[PATH_MAX];
    bool found = false;
    while (file && !found && fgets(line, sizeof line, file))
        found = strncmp(line, start, strlen(start)) == 0;
    if (file)
        fclose(file);
    if (found)
        snprintf(rest, PATH_MAX, "%.*s", (int)strcspn(line + strlen(start), "\n"),
                 line + strlen(start));
    return found;
}

int cores_in_quota(const char *root, const char *group) {
    int cores = INT_MAX;
    for (int length = (int)strlen(group); length >= 0; length--) {
        if (group[length] != '/' && group[length] != '\0')
            continue;
        char *path = memory_format("%s%.*s/cpu.max", root, length, group);
        char text[PATH_MAX];
        const char *at = text;
        int quota;
        int period;
        if (read_line(path, "", text) && scan_int(&at, 1, INT_MAX, &quota) &&
            scan_int(&at, 1, INT_MAX, &period))
            cores = int_min(cores, 1 + (quota - 1) / period);
        free(path);
    }
    return cores;
}

static int cores_allowed(void) {
#ifdef HAVE_SCHED_GETAFFINITY
    cpu_set_t cores;
    if (sched_getaffinity(0, sizeof cores, &cores) == 0)
        return CPU_COUNT(&cores);
#endif
    return int_max(1, (int)sysconf(_SC_NPROCESSORS_ONLN));
}

int cores_usable(void) {
    char group[PATH_MAX] = "/";
    read_line("/proc/self/cgroup", "0::", group);
    return int_min(cores_allowed(), cores_in_quota("/sys/fs/cgroup", group));
}
