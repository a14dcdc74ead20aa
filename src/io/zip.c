#include "io/zip.h"

#include "life/memory.h"

#include <archive.h>
#include <archive_entry.h>
#include <errno.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>

enum {
    BLOCK_SIZE = 1 << 16,
    LISTING_SIZE = 300,
    MOST_MEMBERS = 10000,
    MOST_SKIPPED_MEGABYTES = 512
};

struct Zip {
    struct archive *archive;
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
    Zip *zip = context;
    size_t size = zip->head_size;
    zip->head_size = 0;
    *bytes = size ? zip->head : zip->block;
    if (!size)
        size = fread(zip->block, 1, BLOCK_SIZE, zip->file);
    if (zip->copying)
        fwrite(*bytes, 1, size, zip->copy);
    if (!ferror(zip->file))
        return (la_ssize_t)size;
    archive_set_error(archive, errno, "%s", strerror(errno));
    return -1;
}

static bool damaged(Zip *zip, Error *error) {
    const char *cause = archive_error_string(zip->archive);
    return ERROR_AT(error, zip->name, 0, "cannot unpack the zip: %s",
                    cause ? cause : "it is cut short");
}

/* libarchive jumps over a member whose size is given, and would unpack any other without limit. */
static bool skip_member(Zip *zip, struct archive_entry *entry, Error *error) {
    const void *bytes;
    size_t size;
    la_int64_t offset;
    int status = archive_entry_size_is_set(entry) ? ARCHIVE_EOF : ARCHIVE_OK;
    while (status == ARCHIVE_OK &&
           (status = archive_read_data_block(zip->archive, &bytes, &size, &offset)) == ARCHIVE_OK) {
        zip->skipped += (int64_t)size;
        if (zip->skipped >> 20 >= MOST_SKIPPED_MEGABYTES)
            return ERROR_AT(error, zip->name, 0, "its other files unpack past the limit of %d MB",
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
static int next_header(Zip *zip, struct archive_entry **entry, const char **path) {
    locale_t usual = uselocale(zip->utf8);
    int status = archive_read_next_header(zip->archive, entry);
    status = status == ARCHIVE_WARN ? ARCHIVE_OK : status;
    *path = status == ARCHIVE_OK && archive_entry_filetype(*entry) == AE_IFREG
                ? archive_entry_pathname(*entry)
                : NULL;
    uselocale(usual);
    return status;
}

/* Reads from the start up to the file with exactly this path. */
static bool seek_path(Zip *zip, const char *member, Candidates *candidates, Error *error) {
    archive_read_free(zip->archive);
    zip->archive = memory_checked(archive_read_new());
    zip->skipped = 0;
    archive_read_support_format_zip_streamable(zip->archive);
    int status = archive_read_open(zip->archive, zip, NULL, supply, NULL);
    struct archive_entry *entry;
    const char *path;
    for (int count = 1;
         status == ARCHIVE_OK && (status = next_header(zip, &entry, &path)) == ARCHIVE_OK;
         count++) {
        if (count > MOST_MEMBERS)
            return ERROR_AT(error, zip->name, 0, "more files than the limit of %d", MOST_MEMBERS);
        if (path && strcmp(path, member) == 0) {
            size_t used = strlen(zip->name);
            snprintf(zip->name + used, ERROR_TEXT - used, "/%s", path);
            return true;
        }
        if (path)
            consider(candidates, path, member);
        if (!skip_member(zip, entry, error))
            return false;
    }
    if (status != ARCHIVE_EOF)
        return damaged(zip, error);
    return ERROR_AT(error, zip->name, 0,
                    "no %s in the zip; --member picks another file (it holds %s)", member,
                    *candidates->listing ? candidates->listing : "none");
}

static bool rewind_file(Zip *zip, Error *error) {
    zip->copying = false;
    if (zip->copy) {
        zip->file = zip->copy;
        zip->start = 0;
    }
    return (fseeko(zip->file, zip->start, SEEK_SET) == 0 && !ferror(zip->file)) ||
           ERROR_AT(error, zip->name, 0, "cannot read the zip again: %s", strerror(errno));
}

/* An exact path wins, and then the shallowest file of that name, which takes a second pass. */
static bool seek_member(Zip *zip, const char *member, Error *error) {
    Candidates candidates = {0};
    if (seek_path(zip, member, &candidates, error))
        return true;
    if (*candidates.rival)
        return ERROR_AT(error, zip->name, 0, "it holds both %.300s and %s; --member picks one",
                        candidates.best, candidates.rival);
    return candidates.depth > 0 && rewind_file(zip, error) &&
           seek_path(zip, candidates.best, &(Candidates){0}, error);
}

Zip *zip_open(const char *name, FILE *file, Chunk head, const char *member, Error *error) {
    Zip *zip = memory_new(1, sizeof *zip);
    snprintf(zip->name, sizeof zip->name, "%s", name);
    zip->file = file;
    zip->head = memory_clone(head.bytes, head.size);
    zip->head_size = head.size;
    zip->utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
    off_t position = ftello(file);
    zip->start = position < 0 ? -1 : position - (off_t)head.size;
    zip->copy = position < 0 ? tmpfile() : NULL;
    zip->copying = zip->copy != NULL;
    bool found = seek_member(zip, member ? member : "test.csv", error);
    zip->copying = false;
    if (found)
        return zip;
    zip_close(zip);
    return NULL;
}

void zip_close(Zip *zip) {
    if (!zip)
        return;
    archive_read_free(zip->archive);
    if (zip->copy)
        fclose(zip->copy);
    if (zip->utf8)
        freelocale(zip->utf8);
    free(zip->head);
    free(zip);
}

const char *zip_name(const Zip *zip) {
    return zip->name;
}

bool zip_read(Zip *zip, char *buffer, size_t capacity, size_t *size, Error *error) {
    for (*size = 0; *size < capacity;) {
        la_ssize_t got = archive_read_data(zip->archive, buffer + *size, capacity - *size);
        if (got < 0)
            return damaged(zip, error);
        if (got == 0)
            break;
        *size += (size_t)got;
    }
    return true;
}
