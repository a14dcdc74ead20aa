/* The bytes of an input, a chunk at a time: a file, standard input, a member of a zip, a compressed
 * file, or text built into the program. A source belongs to one thread. */
#ifndef RETROLIFE_IO_SOURCE_H
#define RETROLIFE_IO_SOURCE_H

#include "io/error.h"
#include "io/signature.h"
#include "life/memory.h"

#include <stddef.h>

typedef struct Source Source;

/* "-" is standard input. `member` picks a file in a zip; NULL means its test.csv. */
Source *source_open(const char *path, const char *member, Error *error);
/* These borrow what they read. */
Source *source_open_bytes(const char *name, Chunk bytes, Error *error);
Source *source_open_text(const char *name, const char *text, Error *error);
void source_close(Source *source);
OWNABLE(Source, source_close)

/* For messages. */
const char *source_name(const Source *source);

/* Text or a picture: anything else is unpacked or refused. */
Content source_content(const Source *source);

/* The first chunk, without any byte order mark, to tell the format by. The first read returns it.
 */
Chunk source_head(const Source *source);
bool source_read(Source *source, Chunk *chunk, Error *error);
/* With a NUL after them. The caller frees them. */
char *source_read_rest(Source *source, int most_megabytes, size_t *size, Error *error);

#endif
