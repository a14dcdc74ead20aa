/* Writes a file so that the old one stays whole until the new one is: to a temporary file beside
 * it, which is then renamed. */
#ifndef RETROLIFE_IO_OUTPUT_H
#define RETROLIFE_IO_OUTPUT_H

#include "io/error.h"

#include <stdio.h>

typedef struct {
    FILE *stream;
    const char *name;
    char *destination; /* NULL when writing directly, to standard output, a device or a pipe */
    char *temporary;
    bool hasty; /* the opener may set this, to be safe from a crash but not from a power cut */
} Output;

/* NULL or "-" is standard output. Borrows `path`. */
bool output_open(Output *output, const char *path, Error *error);

/* One of these ends every output that was opened. */
bool output_commit(Output *output, Error *error);
void output_abandon(Output *output);

/* False for standard output, a device or a pipe. The file need not exist yet. */
bool output_is_file(const char *path);
/* Whether an output could be opened, for checking before long work. Changes nothing. */
bool output_check(const char *path, Error *error);

/* Whether writing `path` would overwrite the input `other` ("-" is standard input; NULL, nothing).
 */
bool output_would_replace(const char *path, const char *other);

#endif
