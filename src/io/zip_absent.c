/* In place of src/io/zip.c, in a build without libarchive: no zip ever opens. */
#include "io/zip.h"

#include <stdlib.h>

Zip *zip_open(const char *name, FILE *file, Chunk head, const char *member, Error *error) {
    (void)file, (void)head, (void)member;
    error_format(error, name, 0,
                 "a zip, but this retrolife was built without libarchive; unpack it first");
    return NULL;
}

void zip_close(Zip *zip) {
    (void)zip;
}

const char *zip_name(const Zip *zip) {
    (void)zip;
    abort();
}

bool zip_read(Zip *zip, char *buffer, size_t capacity, size_t *size, Error *error) {
    (void)zip, (void)buffer, (void)capacity, (void)size, (void)error;
    abort();
}
