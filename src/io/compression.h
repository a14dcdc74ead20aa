/* Zip, gzip and xz, through libarchive and zlib: unpacked as they are read, and gzip packed as it
 * is written. */
#ifndef RETROLIFE_IO_COMPRESSION_H
#define RETROLIFE_IO_COMPRESSION_H

#include "io/chunk.h"
#include "io/error.h"

#include <stdio.h>

typedef struct Unpacker Unpacker;

/* `head` is what has been read of `file` so far. The member is an exact path, or else the
 * shallowest file of that name; NULL means test.csv. Borrows `file`. */
Unpacker *unpacker_open_zip(const char *name, FILE *file, Chunk head, const char *member,
                            Error *error);
/* The same for gzip or xz. */
Unpacker *unpacker_open_stream(const char *name, FILE *file, Chunk head, Error *error);
void unpacker_close(Unpacker *unpacker);

/* Of a zip, "archive.zip/test.csv". */
const char *unpacker_name(const Unpacker *unpacker);

/* Fills the buffer unless the data ends first. */
bool unpacker_read(Unpacker *unpacker, char *buffer, size_t capacity, size_t *size, Error *error);

/* A stream whose bytes go to `file` as gzip, the last of them when it is closed. Borrows `file`,
 * whose error flag shows any failed write. NULL in a build without libarchive. */
FILE *gzip_stream(FILE *file);

#endif
