#include "io/output.h"

#include "life/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { SUFFIX_ROOM = 48, MOST_NAMES = 1000 };

static bool is_standard(const char *path) {
    return !path || strcmp(path, "-") == 0;
}

static bool fail(Output *output, Error *error) {
    error_format(error, output->name, 0, "cannot write: %s", strerror(errno));
    output_abandon(output);
    return false;
}

static FILE *open_temporary(Output *output, const struct stat *old) {
    const char *slash = strrchr(output->destination, '/');
    int folder = slash ? (int)(slash + 1 - output->destination) : 0;
    size_t size = (size_t)folder + SUFFIX_ROOM;
    char *name = memory_new(1, size);
    FILE *stream = NULL;
    errno = EEXIST;
    for (int i = 0; !stream && errno == EEXIST && i < MOST_NAMES; i++) {
        snprintf(name, size, "%.*s.retrolife-%ld-%d.tmp", folder, output->destination,
                 (long)getpid(), i);
        stream = fopen(name, "wbx");
    }
    if (!stream) {
        free(name);
        return NULL;
    }
    output->temporary = name;
    if (old)
        fchmod(fileno(stream), old->st_mode & 0777);
    return stream;
}

bool output_open(Output *output, const char *path, Error *error) {
    *output = (Output){.stream = stdout, .name = "standard output"};
    if (is_standard(path))
        return true;
    *output = (Output){.name = path};
    struct stat old;
    if (stat(path, &old) != 0) {
        output->destination = memory_clone(path, strlen(path) + 1);
        output->stream = errno == ENOENT ? open_temporary(output, NULL) : NULL;
    } else if (!S_ISREG(old.st_mode)) {
        output->stream = fopen(path, "wb");
    } else if (access(path, W_OK) == 0) {
        output->destination = realpath(path, NULL); /* so that a link stays a link */
        output->stream = output->destination ? open_temporary(output, &old) : NULL;
    }
    return output->stream || fail(output, error);
}

bool output_commit(Output *output, Error *error) {
    if (fflush(output->stream) != 0 || ferror(output->stream) ||
        (output->temporary && !output->hasty && fsync(fileno(output->stream)) != 0))
        return fail(output, error);
    FILE *stream = output->stream;
    output->stream = NULL;
    if ((stream != stdout && fclose(stream) != 0) ||
        (output->temporary && rename(output->temporary, output->destination) != 0))
        return fail(output, error);
    free(output->temporary);
    free(output->destination);
    return true;
}

void output_abandon(Output *output) {
    if (output->stream && output->stream != stdout)
        fclose(output->stream);
    if (output->temporary)
        unlink(output->temporary);
    free(output->temporary);
    free(output->destination);
    *output = (Output){0};
}

bool output_is_file(const char *path) {
    struct stat old;
    return !is_standard(path) && (stat(path, &old) != 0 || S_ISREG(old.st_mode));
}

bool output_check(const char *path, Error *error) {
    struct stat old;
    if (!is_standard(path) && stat(path, &old) == 0 && S_ISFIFO(old.st_mode))
        return true; /* opening and closing a pipe would end it for its reader */
    Output output;
    if (!output_open(&output, path, error))
        return false;
    output_abandon(&output);
    return true;
}

bool output_would_replace(const char *path, const char *other) {
    struct stat written;
    struct stat read;
    return !is_standard(path) && other && stat(path, &written) == 0 && S_ISREG(written.st_mode) &&
           (is_standard(other) ? fstat(STDIN_FILENO, &read) : stat(other, &read)) == 0 &&
           written.st_dev == read.st_dev && written.st_ino == read.st_ino;
}
