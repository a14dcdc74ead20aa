/* The parts of a file's path. */
#ifndef RETROLIFE_IO_PATH_H
#define RETROLIFE_IO_PATH_H

#include <string.h>

/* What follows the last slash, or the whole path. */
static inline const char *path_base(const char *path) {
    return strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
}

#endif
