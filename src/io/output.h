/* Writes a file so that the old one stays whole until the new one is: to a temporary file beside
 * it, which is then renamed. The user's files are written through files/destination.h, which adds
 * the checks against losing work. */
#ifndef RETROLIFE_IO_OUTPUT_H
#define RETROLIFE_IO_OUTPUT_H

#include "io/error.h"

#include <stdio.h>

typedef struct {
    FILE *stream;
    const char *name;
    char *file; /* NULL when writing directly, to a stream */
    char *temporary;
    bool skip_sync; /* the opener may set this, to be safe from a crash but not from a power cut */
} Output;

/* The file that a path leads to through any symbolic links, whether or not it exists; the caller
 * frees it. NULL for a stream: NULL, "-", a device, a pipe, or a descriptor that is already open.
 */
char *output_file(const char *path);

/* Borrows `path`. */
bool output_open(Output *output, const char *path, Error *error);
/* Puts all that was written in the temporary file, or reports why not. The output stays open. */
bool output_flush(Output *output, Error *error);
/* One of these ends every output that was opened. Abandoning it again does nothing. */
bool output_commit(Output *output, Error *error);
void output_abandon(Output *output);

/* Makes a file that was committed with `skip_sync` safe from a power cut, as far as it can. */
void output_sync(const char *file);

/* Whether an output could be opened, for checking before long work. Changes nothing. */
bool output_check(const char *path, Error *error);
/* Whether writing `path` would change the input `other` ("-" is standard input; NULL, nothing). */
bool output_would_replace(const char *path, const char *other);
/* Removes the temporary files beside `file` that no running process is writing. */
void output_remove_leftovers(const char *file);

#endif
