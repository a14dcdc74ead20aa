#include "io/source.h"

#include "io/zip.h"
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
    Zip *zip;
    Chunk head;
    bool head_read;
    char buffer[CHUNK_SIZE + 1];
};

static bool fill(Source *source, Chunk *chunk, Error *error) {
    size_t size = 0;
    if (source->zip) {
        if (!zip_read(source->zip, source->buffer, CHUNK_SIZE, &size, error))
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

static bool read_head(Source *source, const char *member, Error *error) {
    static const char BYTE_ORDER_MARK[] = "\xef\xbb\xbf";
    Chunk *head = &source->head;
    if (!fill(source, head, error))
        return false;
    if (starts_with(*head, "PK\3\4") || starts_with(*head, "PK\5\6")) {
        source->zip = zip_open(source->name, source->file, *head, member, error);
        if (!source->zip || !fill(source, head, error))
            return false;
    } else if (member) {
        return ERROR_AT(error, source->name, 0, "not a zip, so it has no member %s", member);
    }
    if (memchr(head->bytes, '\0', head->size))
        return ERROR_AT(error, source_name(source), 1,
                        "binary or UTF-16, not plain text; save it as UTF-8");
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
    zip_close(source->zip);
    if (source->file != stdin)
        fclose(source->file);
    free(source);
}

const char *source_name(const Source *source) {
    return source->zip ? zip_name(source->zip) : source->name;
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
