#include "io/output.h"

#include "io/output_lock.h"
#include "io/path.h"
#include "io/text.h"
#include "life/memory.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_NAMES = 1000, MOST_LINKS = 40, NO_DESCRIPTOR = -1 };

static bool is_standard(const char *path) {
    return !path || strcmp(path, "-") == 0;
}

static bool same_file(const struct stat *a, const struct stat *b) {
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

/* The open descriptor that a path is another name for. Whoever opened it may be appending to it. */
static int descriptor_named(const char *path) {
    if (is_standard(path))
        return STDOUT_FILENO;
    int descriptor;
    const char *at = path;
    if ((scan_literal(&at, "/dev/fd/") || scan_literal(&at, "/proc/self/fd/")) &&
        scan_int(&at, 0, INT_MAX, &descriptor) && !*at)
        return descriptor;
    struct stat named;
    struct stat open;
    for (descriptor = STDOUT_FILENO; descriptor <= STDERR_FILENO; descriptor++)
        if (stat(path, &named) == 0 && fstat(descriptor, &open) == 0 && same_file(&named, &open))
            return descriptor;
    return NO_DESCRIPTOR;
}

/* With the last slash. */
static int folder_length(const char *path) {
    return (int)(path_base(path) - path);
}

static int open_folder_of(const char *file) {
    OWNED(char, folder) = memory_format("%.*s.", folder_length(file), file);
    return open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
}

char *output_file(const char *path) {
    struct stat status;
    if (descriptor_named(path) != NO_DESCRIPTOR ||
        (stat(path, &status) == 0 && !S_ISREG(status.st_mode)))
        return NULL;
    char *file = memory_format("%s", path);
    char link[PATH_MAX];
    ssize_t length;
    for (int i = 0; i < MOST_LINKS && (length = readlink(file, link, sizeof link)) > 0; i++) {
        char *next = memory_format("%.*s%.*s", *link == '/' ? 0 : folder_length(file), file,
                                   (int)length, link);
        free(file);
        file = next;
    }
    return file;
}

static bool fail(const Output *output, Error *error) {
    return ERROR_AT(error, output->name, 0, "cannot write: %s", strerror(errno));
}

/* The writer holds a lock on its temporary file, which is how output_remove_leftovers knows it. */
static FILE *create_locked(const char *name) {
    FILE *stream = fopen(name, "wbxe");
    struct stat status;
    if (!stream)
        return NULL;
    if (output_lock_descriptor(fileno(stream)) != EWOULDBLOCK &&
        (fstat(fileno(stream), &status) != 0 || status.st_nlink > 0))
        return stream;
    fclose(stream); /* it was taken for a leftover before it was locked */
    errno = EEXIST;
    return NULL;
}

static FILE *open_temporary(Output *output) {
    FILE *stream = NULL;
    errno = EEXIST;
    for (int i = 0; !stream && errno == EEXIST && i < MOST_NAMES; i++) {
        char *name = memory_format("%.*s.retrolife-%ld-%d.tmp", folder_length(output->file),
                                   output->file, (long)getpid(), i);
        stream = create_locked(name);
        if (stream)
            output->temporary = name;
        else
            free(name);
    }
    return stream;
}

/* Only root may give a file away, but any member of its group can keep that. */
static void copy_ownership(int descriptor, const struct stat *old) {
    if (fchown(descriptor, old->st_uid, old->st_gid) != 0)
        (void)!fchown(descriptor, (uid_t)-1, old->st_gid);
    fchmod(descriptor, old->st_mode & 0777);
}

static FILE *open_file(Output *output) {
    struct stat old;
    if (stat(output->file, &old) != 0)
        return errno == ENOENT ? open_temporary(output) : NULL;
    FILE *stream = access(output->file, W_OK) == 0 ? open_temporary(output) : NULL;
    if (stream)
        copy_ownership(fileno(stream), &old);
    return stream;
}

static FILE *open_stream(const char *path) {
    int descriptor = descriptor_named(path);
    if (descriptor == NO_DESCRIPTOR)
        return fopen(path, "wbe");
    if (descriptor == STDOUT_FILENO)
        return stdout;
    int copy = dup(descriptor);
    FILE *stream = copy < 0 ? NULL : fdopen(copy, "wb");
    if (!stream && copy >= 0)
        close(copy);
    return stream;
}

bool output_open(Output *output, const char *path, Error *error) {
    *output =
        (Output){.name = is_standard(path) ? "standard output" : path, .file = output_file(path)};
    output->stream = output->file ? open_file(output) : open_stream(path);
    if (output->stream)
        return true;
    fail(output, error);
    output_abandon(output);
    return false;
}

bool output_flush(Output *output, Error *error) {
    return (fflush(output->stream) == 0 && !ferror(output->stream) &&
            (!output->temporary || output->skip_sync || fsync(fileno(output->stream)) == 0)) ||
           fail(output, error);
}

/* A new name is safe from a power cut only once its folder is synced. Some file systems cannot. */
static bool sync_folder_of(const char *file) {
    int folder = open_folder_of(file);
    bool synced = folder < 0 || fsync(folder) == 0 || errno == EINVAL;
    if (folder >= 0)
        close(folder);
    return synced;
}

bool output_commit(Output *output, Error *error) {
    bool good = output_flush(output, error);
    if (good && output->temporary) {
        good = rename(output->temporary, output->file) == 0 || fail(output, error);
        if (good) {
            free(output->temporary);
            output->temporary = NULL;
            good = output->skip_sync || sync_folder_of(output->file) || fail(output, error);
        }
    }
    output_abandon(output);
    return good;
}

void output_sync(const char *file) {
    int descriptor = open(file, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return;
    if (fsync(descriptor) == 0)
        sync_folder_of(file);
    close(descriptor);
}

void output_abandon(Output *output) {
    if (output->temporary)
        unlink(output->temporary);
    if (output->stream && output->stream != stdout)
        fclose(output->stream);
    free(output->temporary);
    free(output->file);
    *output = (Output){0};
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
           same_file(&written, &read);
}

static void remove_unless_locked(int folder, const char *name) {
    int descriptor = openat(folder, name, O_WRONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    if (descriptor < 0)
        return;
    struct stat locked;
    struct stat named;
    if (output_lock_descriptor(descriptor) == 0 && fstat(descriptor, &locked) == 0 &&
        fstatat(folder, name, &named, 0) == 0 && same_file(&locked, &named))
        unlinkat(folder, name, 0);
    close(descriptor);
}

void output_remove_leftovers(const char *file) {
    int folder = open_folder_of(file);
    if (folder < 0)
        return;
    DIR *entries = memory_checked(fdopendir(folder));
    for (const struct dirent *entry; (entry = readdir(entries));)
        if (*entry->d_name == '.' && fnmatch(".retrolife-[0-9]*-[0-9]*.tmp", entry->d_name, 0) == 0)
            remove_unless_locked(folder, entry->d_name);
    closedir(entries);
}
