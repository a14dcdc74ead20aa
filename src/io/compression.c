#include "io/compression.h"

#include "config.h"
#include "life/memory.h"

#include <archive.h>
#include <archive_entry.h>
#include <errno.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

enum {
    BLOCK_SIZE = 1 << 16,
    LISTING_SIZE = 300,
    MOST_MEMBERS = 10000,
    MOST_SKIPPED_MEGABYTES = 512
};

struct Unpacker {
    struct archive *archive;
    bool is_zip;
    z_stream *gzip; /* in place of the archive, since libarchive does not check a gzip's CRC */
    FILE *file;
    off_t start; /* of the zip in that file, or -1 if it cannot be rewound */
    FILE *copy;  /* of what has been read of such a file, while the member is being chosen */
    bool copying;
    locale_t utf8;
    char *head; /* given to libarchive first, since a pipe cannot be rewound */
    size_t head_size;
    int64_t skipped; /* bytes unpacked only to get past them */
    char name[ERROR_TEXT];
    char block[BLOCK_SIZE];
};

static la_ssize_t supply(struct archive *archive, void *context, const void **bytes) {
    Unpacker *unpacker = context;
    size_t size = unpacker->head_size;
    unpacker->head_size = 0;
    *bytes = size ? unpacker->head : unpacker->block;
    if (!size)
        size = fread(unpacker->block, 1, BLOCK_SIZE, unpacker->file);
    if (unpacker->copying)
        fwrite(*bytes, 1, size, unpacker->copy);
    if (!ferror(unpacker->file))
        return (la_ssize_t)size;
    archive_set_error(archive, errno, "%s", strerror(errno));
    return -1;
}

static bool damaged(Unpacker *unpacker, Error *error) {
    const char *cause = archive_error_string(unpacker->archive);
    return ERROR_AT(error, unpacker->name, 0, "cannot unpack %s: %s",
                    unpacker->is_zip ? "the zip" : "it", cause ? cause : "it is cut short");
}

/* libarchive jumps over a member whose size is given, and would unpack any other without limit. */
static bool skip_member(Unpacker *unpacker, struct archive_entry *entry, Error *error) {
    const void *bytes;
    size_t size;
    la_int64_t offset;
    int status = archive_entry_size_is_set(entry) ? ARCHIVE_EOF : ARCHIVE_OK;
    while (status == ARCHIVE_OK && (status = archive_read_data_block(
                                        unpacker->archive, &bytes, &size, &offset)) == ARCHIVE_OK) {
        unpacker->skipped += (int64_t)size;
        if (unpacker->skipped >> 20 >= MOST_SKIPPED_MEGABYTES)
            return ERROR_AT(error, unpacker->name, 0,
                            "its other files unpack past the limit of %d MB",
                            MOST_SKIPPED_MEGABYTES);
    }
    return true; /* a fault that matters shows at the next header */
}

/* The files whose names match, though in some folder. */
typedef struct {
    int depth; /* of the shallowest; 0 while there is none */
    char best[ERROR_TEXT];
    char rival[LISTING_SIZE];   /* another as shallow, or empty */
    char listing[LISTING_SIZE]; /* of all the files */
} Candidates;

static void consider(Candidates *candidates, const char *path, const char *member) {
    size_t used = strlen(candidates->listing);
    snprintf(candidates->listing + used, LISTING_SIZE - used, "%s%s", used ? ", " : "", path);
    const char *name = path;
    int depth = 0;
    for (const char *slash; (slash = strchr(name, '/')); name = slash + 1)
        depth++;
    if (strcmp(name, member) != 0 || (candidates->depth > 0 && depth > candidates->depth))
        return;
    snprintf(candidates->rival, LISTING_SIZE, "%s", depth == candidates->depth ? path : "");
    if (depth != candidates->depth)
        snprintf(candidates->best, ERROR_TEXT, "%s", path);
    candidates->depth = depth;
}

/* libarchive gives names in the locale's character set, or not at all if that cannot hold them. */
static int next_header(Unpacker *unpacker, struct archive_entry **entry, const char **path) {
    locale_t usual = uselocale(unpacker->utf8);
    int status = archive_read_next_header(unpacker->archive, entry);
    status = status == ARCHIVE_WARN ? ARCHIVE_OK : status;
    *path = status == ARCHIVE_OK && archive_entry_filetype(*entry) == AE_IFREG
                ? archive_entry_pathname(*entry)
                : NULL;
    uselocale(usual);
    return status;
}

/* Reads from the start up to the file with exactly this path. */
static bool seek_path(Unpacker *unpacker, const char *member, Candidates *candidates,
                      Error *error) {
    archive_read_free(unpacker->archive);
    unpacker->archive = memory_checked(archive_read_new());
    unpacker->skipped = 0;
    archive_read_support_format_zip_streamable(unpacker->archive);
    int status = archive_read_open(unpacker->archive, unpacker, NULL, supply, NULL);
    struct archive_entry *entry;
    const char *path;
    for (int count = 1;
         status == ARCHIVE_OK && (status = next_header(unpacker, &entry, &path)) == ARCHIVE_OK;
         count++) {
        if (count > MOST_MEMBERS)
            return ERROR_AT(error, unpacker->name, 0, "more files than the limit of %d",
                            MOST_MEMBERS);
        if (path && strcmp(path, member) == 0) {
            size_t used = strlen(unpacker->name);
            snprintf(unpacker->name + used, ERROR_TEXT - used, "/%s", path);
            return true;
        }
        if (path)
            consider(candidates, path, member);
        if (!skip_member(unpacker, entry, error))
            return false;
    }
    if (status != ARCHIVE_EOF)
        return damaged(unpacker, error);
    if (strstr(candidates->listing, "[Content_Types].xml") ||
        strstr(candidates->listing, "mimetype"))
        return ERROR_AT(error, unpacker->name, 0,
                        "an Excel or OpenDocument file, which is not read; save it as CSV");
    return ERROR_AT(error, unpacker->name, 0,
                    "no %s in the zip; --member picks another file (it holds %s)", member,
                    *candidates->listing ? candidates->listing : "none");
}

static bool rewind_file(Unpacker *unpacker, Error *error) {
    unpacker->copying = false;
    if (unpacker->copy) {
        unpacker->file = unpacker->copy;
        unpacker->start = 0;
    }
    return (fseeko(unpacker->file, unpacker->start, SEEK_SET) == 0 && !ferror(unpacker->file)) ||
           ERROR_AT(error, unpacker->name, 0, "cannot read the zip again: %s", strerror(errno));
}

/* An exact path wins, and then the shallowest file of that name, which takes a second pass. */
static bool seek_member(Unpacker *unpacker, const char *member, Error *error) {
    Candidates candidates = {0};
    if (seek_path(unpacker, member, &candidates, error))
        return true;
    if (*candidates.rival)
        return ERROR_AT(error, unpacker->name, 0, "it holds both %.300s and %s; --member picks one",
                        candidates.best, candidates.rival);
    return candidates.depth > 0 && rewind_file(unpacker, error) &&
           seek_path(unpacker, candidates.best, &(Candidates){0}, error);
}

static Unpacker *unpacker_new(const char *name, FILE *file, Chunk head) {
    Unpacker *unpacker = memory_new(1, sizeof *unpacker);
    snprintf(unpacker->name, sizeof unpacker->name, "%s", name);
    unpacker->file = file;
    unpacker->head = memory_clone(head.bytes, head.size);
    unpacker->head_size = head.size;
    return unpacker;
}

Unpacker *unpacker_open_stream(const char *name, FILE *file, Chunk head, Error *error) {
    Unpacker *unpacker = unpacker_new(name, file, head);
    if (*head.bytes == '\x1f') {
        enum { GZIP_HEADER = 16 };
        z_stream *gzip = unpacker->gzip = memory_new(1, sizeof *gzip);
        memory_checked(inflateInit2(gzip, MAX_WBITS + GZIP_HEADER) == Z_OK ? gzip : NULL);
        gzip->next_in = (Bytef *)unpacker->head;
        gzip->avail_in = (uInt)head.size;
        return unpacker;
    }
    struct archive *archive = unpacker->archive = memory_checked(archive_read_new());
    archive_read_support_filter_xz(archive);
    archive_read_support_format_raw(archive);
    struct archive_entry *entry;
    if ((archive_read_open(archive, unpacker, NULL, supply, NULL) == ARCHIVE_OK &&
         archive_read_next_header(archive, &entry) == ARCHIVE_OK) ||
        damaged(unpacker, error))
        return unpacker;
    unpacker_close(unpacker);
    return NULL;
}

Unpacker *unpacker_open_zip(const char *name, FILE *file, Chunk head, const char *member,
                            Error *error) {
    Unpacker *unpacker = unpacker_new(name, file, head);
    unpacker->is_zip = true;
    unpacker->utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
    off_t position = ftello(file);
    unpacker->start = position < 0 ? -1 : position - (off_t)head.size;
    unpacker->copy = position < 0 ? tmpfile() : NULL;
    unpacker->copying = unpacker->copy != NULL;
    bool found = seek_member(unpacker, member ? member : "test.csv", error);
    unpacker->copying = false;
    if (found)
        return unpacker;
    unpacker_close(unpacker);
    return NULL;
}

void unpacker_close(Unpacker *unpacker) {
    if (!unpacker)
        return;
    archive_read_free(unpacker->archive);
    if (unpacker->gzip)
        inflateEnd(unpacker->gzip);
    free(unpacker->gzip);
    if (unpacker->copy)
        fclose(unpacker->copy);
    if (unpacker->utf8)
        freelocale(unpacker->utf8);
    free(unpacker->head);
    free(unpacker);
}

const char *unpacker_name(const Unpacker *unpacker) {
    return unpacker->name;
}

/* A file may be several members end to end, and may be padded with zeros. */
static bool read_gzip(Unpacker *unpacker, Error *error) {
    z_stream *gzip = unpacker->gzip;
    while (gzip->avail_out > 0) {
        if (gzip->avail_in == 0) {
            gzip->next_in = (Bytef *)unpacker->block;
            gzip->avail_in = (uInt)fread(unpacker->block, 1, BLOCK_SIZE, unpacker->file);
        }
        if (ferror(unpacker->file))
            return ERROR_AT(error, unpacker->name, 0, "%s", strerror(errno));
        bool between_members = gzip->total_in == 0;
        if (between_members && gzip->avail_in == 0)
            break;
        if (between_members && *gzip->next_in == 0) {
            gzip->next_in++;
            gzip->avail_in--;
            continue;
        }
        int status = inflate(gzip, Z_NO_FLUSH);
        if (status == Z_STREAM_END)
            inflateReset(gzip);
        else if (status != Z_OK)
            return ERROR_AT(error, unpacker->name, 0, "cannot unpack it: it is %s",
                            status == Z_BUF_ERROR ? "cut short" : "damaged");
    }
    return true;
}

bool unpacker_read(Unpacker *unpacker, char *buffer, size_t capacity, size_t *size, Error *error) {
    if (unpacker->gzip) {
        unpacker->gzip->next_out = (Bytef *)buffer;
        unpacker->gzip->avail_out = (uInt)capacity;
        bool good = read_gzip(unpacker, error);
        *size = capacity - unpacker->gzip->avail_out;
        return good;
    }
    for (*size = 0; *size < capacity;) {
        la_ssize_t got = archive_read_data(unpacker->archive, buffer + *size, capacity - *size);
        if (got < 0)
            return damaged(unpacker, error);
        if (got == 0)
            break;
        *size += (size_t)got;
    }
    return true;
}

static ssize_t pack_bytes(void *archive, const char *bytes, size_t size) {
    return archive_write_data(archive, bytes, size) < 0 ? 0 : (ssize_t)size;
}

static int finish_packing(void *archive) {
    bool good = archive_write_close(archive) == ARCHIVE_OK;
    archive_write_free(archive);
    return good ? 0 : EOF;
}

#ifdef HAVE_FOPENCOOKIE
static FILE *open_packer(struct archive *archive) {
    return fopencookie(archive, "w",
                       (cookie_io_functions_t){.write = pack_bytes, .close = finish_packing});
}
#else /* as on macOS and OpenBSD */
static int pack_bytes_by_int(void *archive, const char *bytes, int size) {
    return pack_bytes(archive, bytes, (size_t)size) == size ? size : -1;
}

static FILE *open_packer(struct archive *archive) {
    return funopen(archive, NULL, pack_bytes_by_int, NULL, finish_packing);
}
#endif

/* A failure is left for the file's owner to find, who knows its cause. */
static la_ssize_t deliver(struct archive *archive, void *file, const void *bytes, size_t size) {
    (void)archive;
    fwrite(bytes, 1, size, file);
    return (la_ssize_t)size;
}

FILE *gzip_stream(FILE *file) {
    struct archive *archive = memory_checked(archive_write_new());
    struct archive_entry *entry = memory_checked(archive_entry_new());
    archive_entry_set_filetype(entry, AE_IFREG);
    archive_write_add_filter_gzip(archive);
    archive_write_set_filter_option(archive, NULL, "timestamp", NULL);
    archive_write_set_format_raw(archive);
    archive_write_set_bytes_per_block(archive, 0);
    archive_write_open(archive, file, NULL, deliver, NULL);
    archive_write_header(archive, entry); /* any fault so far shows at the first write */
    archive_entry_free(entry);
    return memory_checked(open_packer(archive));
}
