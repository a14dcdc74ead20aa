#include "ui/jobs/state_folder.h"

#include "life/memory.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

char *state_folder_path(const char *name, Error *error) {
    const char *state = getenv("XDG_STATE_HOME");
    const char *home = getenv("HOME");
    if (state && *state == '/')
        return memory_format("%s/retrolife/%s", state, name);
    if (home && *home)
        return memory_format("%s/.local/state/retrolife/%s", home, name);
    error_format(error, NULL, 0, "neither XDG_STATE_HOME nor HOME is set");
    return NULL;
}

void state_folder_make_parents(char *path) {
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(path, 0700);
        *slash = '/';
    }
}

void state_folder_find(const char *folder, const char *pattern, glob_t *found) {
    char *escaped = memory_new(2 * strlen(folder) + 1, 1);
    char *end = escaped;
    for (const char *c = folder; *c; c++) {
        if (strchr("*?[\\", *c))
            *end++ = '\\';
        *end++ = *c;
    }
    char *whole = memory_format("%s%s%s", escaped, *folder && end[-1] != '/' ? "/" : "", pattern);
    *found = (glob_t){0};
    glob(whole, 0, NULL, found);
    free(whole);
    free(escaped);
}

bool state_folder_remove(const char *name, Error *error) {
    OWNED(char, path) = state_folder_path(name, error);
    return path && (unlink(path) == 0 || errno == ENOENT ||
                    ERROR_AT(error, path, 0, "cannot remove: %s", strerror(errno)));
}
