/* In place of src/io/compression.c, in a build without libarchive: nothing ever opens. */
#include "io/compression.h"

#include <stdlib.h>

Unpacker *unpacker_open_stream(const char *name, FILE *file, Chunk head, Error *error) {
    (void)file, (void)head;
    error_format(error, name, 0,
                 "compressed, but this retrolife was built without libarchive; unpack it first");
    return NULL;
}

Unpacker *unpacker_open_zip(const char *name, FILE *file, Chunk head, const char *member,
                            Error *error) {
    (void)member;
    return unpacker_open_stream(name, file, head, error);
}

void unpacker_close(Unpacker *unpacker) {
    (void)unpacker;
}

const char *unpacker_name(const Unpacker *unpacker) {
    (void)unpacker;
    abort();
}

bool unpacker_read(Unpacker *unpacker, char *buffer, size_t capacity, size_t *size, Error *error) {
    (void)unpacker, (void)buffer, (void)capacity, (void)size, (void)error;
    abort();
}

FILE *gzip_stream(FILE *file) {
    (void)file;
    return NULL;
}
