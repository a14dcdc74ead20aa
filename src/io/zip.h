/* One member of a zip, unpacked as it is read, through libarchive. */
#ifndef RETROLIFE_IO_ZIP_H
#define RETROLIFE_IO_ZIP_H

#include "io/chunk.h"
#include "io/error.h"

#include <stdio.h>

typedef struct Zip Zip;

/* `head` is what has been read of `file` so far. The member is an exact path, or else the
 * shallowest file of that name; NULL means test.csv. Borrows `file`. */
Zip *zip_open(const char *name, FILE *file, Chunk head, const char *member, Error *error);
void zip_close(Zip *zip);

/* "archive.zip/test.csv" */
const char *zip_name(const Zip *zip);

/* Fills the buffer unless the member ends first. */
bool zip_read(Zip *zip, char *buffer, size_t capacity, size_t *size, Error *error);

#endif
