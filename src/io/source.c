#include "io/source.h"

#include "io/compression.h"
#include "life/memory.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Large enough for a title and a header, and small enough to parse between two keys. */
enum { CHUNK_SIZE = 1 << 17 };

struct Source {
    char name[ERROR_TEXT];
    FILE *file;
    Unpacker *unpacker;
    Content content;
    Chunk head;
    bool head_read;
    char buffer[CHUNK_SIZE + 1];
};

static bool fill(Source *source, Chunk *chunk, Error *error) {
    size_t size = 0;
    if (source->unpacker) {
        if (!unpacker_read(source->unpacker, source->buffer, CHUNK_SIZE, &size, error))
            return false;
    } else {
        size = fread(source->buffer, 1, CHUNK_SIZE, source->file);
        if (ferror(source->file))
            return ERROR_AT(error, source->name, 0, "%s", strerror(errno));
    }
    source->buffer[size] = '\0';
    *chunk = (Chunk){source->buffer, size};
    return true;
}

static bool starts_with(Chunk chunk, const char *mark) {
    return strncmp(chunk.bytes, mark, strlen(mark)) == 0;
}

static bool is_packed(Signature signature) {
    return signature.content == CONTENT_ZIP || signature.content == CONTENT_COMPRESSED;
}

static bool read_head(Source *source, const char *member, Error *error) {
    static const char BYTE_ORDER_MARK[] = "\xef\xbb\xbf";
    Chunk *head = &source->head;
    if (!fill(source, head, error))
        return false;
    Signature signature = signature_of(*head);
    if (member && signature.content != CONTENT_ZIP)
        return ERROR_MISUSE(error, source->name, "not a zip, so --member does not apply");
    if (is_packed(signature)) {
        source->unpacker = signature.content == CONTENT_ZIP
                               ? unpacker_open_zip(source->name, source->file, *head, member, error)
                               : unpacker_open_stream(source->name, source->file, *head, error);
        if (!source->unpacker || !fill(source, head, error))
            return false;
        signature = signature_of(*head);
    }
    if (is_packed(signature))
        return ERROR_AT(error, source_name(source), 0,
                        "it holds another compressed file; unpack it first");
    if (signature.content == CONTENT_UNREAD)
        return ERROR_AT(error, source_name(source), 1, "%s", signature.refusal);
    source->content = signature.content;
    if (starts_with(*head, BYTE_ORDER_MARK))
        *head =
            (Chunk){head->bytes + strlen(BYTE_ORDER_MARK), head->size - strlen(BYTE_ORDER_MARK)};
    return true;
}

static Source *open_stream(const char *name, FILE *file, const char *member, Error *error) {
    if (!file) {
        error_format(error, name, 0, "%s", strerror(errno));
        return NULL;
    }
    Source *source = memory_new(1, sizeof *source);
    snprintf(source->name, sizeof source->name, "%s", name);
    source->file = file;
    if (read_head(source, member, error))
        return source;
    source_close(source);
    return NULL;
}

Source *source_open(const char *path, const char *member, Error *error) {
    if (strcmp(path, "-") == 0)
        return open_stream("standard input", stdin, member, error);
    return open_stream(path, fopen(path, "rb"), member, error);
}

Source *source_open_bytes(const char *name, Chunk bytes, Error *error) {
    return open_stream(name, fmemopen((char *)bytes.bytes, bytes.size, "r"), NULL, error);
}

Source *source_open_text(const char *name, const char *text, Error *error) {
    return source_open_bytes(name, (Chunk){text, strlen(text)}, error);
}

void source_close(Source *source) {
    if (!source)
        return;
    unpacker_close(source->unpacker);
    if (source->file != stdin)
        fclose(source->file);
    free(source);
}

const char *source_name(const Source *source) {
    return source->unpacker ? unpacker_name(source->unpacker) : source->name;
}

Content source_content(const Source *source) {
    return source->content;
}

Chunk source_head(const Source *source) {
    return source->head;
}

bool source_read(Source *source, Chunk *chunk, Error *error) {
    if (source->head_read)
        return fill(source, chunk, error);
    source->head_read = true;
    *chunk = source->head;
    return true;
}

char *source_read_rest(Source *source, int most_megabytes, size_t *size, Error *error) {
    char *bytes = NULL;
    size_t capacity = 0;
    *size = 0;
    for (Chunk chunk; source_read(source, &chunk, error);) {
        if (*size + chunk.size > (size_t)most_megabytes << 20) {
            error_format(error, source_name(source), 0,
                         "larger than the limit of %d MB for this kind of file", most_megabytes);
            break;
        }
        bytes = memory_reserve(bytes, &capacity, *size + chunk.size + 1, 1);
        memcpy(bytes + *size, chunk.bytes, chunk.size + 1);
        *size += chunk.size;
        if (chunk.size == 0)
            return bytes;
    }
    free(bytes);
    return NULL;
}
