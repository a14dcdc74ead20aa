/* A piece of an input. */
#ifndef RETROLIFE_IO_CHUNK_H
#define RETROLIFE_IO_CHUNK_H

#include <stddef.h>

typedef struct {
    const char *bytes; /* followed by a NUL; good until the next read */
    size_t size;       /* 0 at the end */
} Chunk;

#endif
