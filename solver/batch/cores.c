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

enum { QUOTA_TEXT = 128 };

/* Appends a small file's first line to `text`, which holds QUOTA_TEXT. */
static void append_line(const char *folder, const char *name, char *text) {
    char *path = memory_format("%s/%s", folder, name);
    FILE *file = fopen(path, "re");
    size_t used = strlen(text);
    if (file && fgets(text + used, (int)(QUOTA_TEXT - used), file))
        text[strcspn(text, "\n")] = ' ';
    if (file)
        fclose(file);
    free(path);
}

/* Version 2 has the quota and its period in one file, and version 1 in two. */
static int cores_of_group(const char *folder) {
    char text[QUOTA_TEXT + 1] = "";
    append_line(folder, "cpu.max", text);
    append_line(folder, "cpu.cfs_quota_us", text);
    append_line(folder, "cpu.cfs_period_us", text);
    const char *at = text;
    int quota;
    int period;
    return scan_int(&at, 1, INT_MAX, &quota) && scan_int(&at, 1, INT_MAX, &period)
               ? 1 + (quota - 1) / period
               : INT_MAX;
}

/* A container may see its own group as the root, so the root always counts. */
static int cores_up_to_root(const char *root, const char *hierarchy, const char *group) {
    int cores = INT_MAX;
    for (int length = (int)strlen(group); length >= 0; length--) {
        if (length > 0 && group[length] != '/' && group[length] != '\0')
            continue;
        char *folder = memory_format("%s%s%.*s", root, hierarchy, length, group);
        cores = int_min(cores, cores_of_group(folder));
        free(folder);
    }
    return cores;
}

/* A line is "0::GROUP" in version 2, and like "4:cpu,cpuacct:GROUP" in version 1. */
int cores_in_quota(const char *root, FILE *membership) {
    int cores = cores_of_group(root);
    for (char line[PATH_MAX]; membership && fgets(line, sizeof line, membership);) {
        line[strcspn(line, "\n")] = '\0';
        char *controllers = strchr(line, ':');
        char *group = controllers ? strchr(controllers + 1, ':') : NULL;
        if (!group)
            continue;
        char *list = memory_format(",%.*s,", (int)(group - controllers - 1), controllers + 1);
        bool version_2 = strcmp(list, ",,") == 0;
        if (version_2 || strstr(list, ",cpu,"))
            cores = int_min(cores, cores_up_to_root(root, version_2 ? "" : "/cpu", group + 1));
        free(list);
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
    FILE *membership = fopen("/proc/self/cgroup", "re");
    int quota = cores_in_quota("/sys/fs/cgroup", membership);
    if (membership)
        fclose(membership);
    return int_min(cores_allowed(), quota);
}
