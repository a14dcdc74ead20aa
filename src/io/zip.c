#include "io/zip.h"

#include "life/memory.h"

#include <archive.h>
#include <archive_entry.h>
#include <errno.h>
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

static bool is_member(const char *path, const char *member) {
    const char *slash = strrchr(path, '/');
    return strcmp(path, member) == 0 || (slash && strcmp(slash + 1, member) == 0);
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

static bool seek_member(Zip *zip, const char *member, Error *error) {
    char listing[LISTING_SIZE] = "";
    struct archive_entry *entry;
    int status;
    for (int count = 1; (status = archive_read_next_header(zip->archive, &entry)) == ARCHIVE_OK ||
                        status == ARCHIVE_WARN;
         count++) {
        if (count > MOST_MEMBERS)
            return ERROR_AT(error, zip->name, 0, "more files than the limit of %d", MOST_MEMBERS);
        const char *path =
            archive_entry_filetype(entry) == AE_IFREG ? archive_entry_pathname(entry) : NULL;
        bool found = path && is_member(path, member);
        if (!found && !skip_member(zip, entry, error))
            return false;
        if (!path)
            continue;
        char *text = found ? zip->name : listing;
        size_t used = strlen(text);
        snprintf(text + used, (found ? ERROR_TEXT : LISTING_SIZE) - used, "%s%s",
                 found  ? "/"
                 : used ? ", "
                        : "",
                 path);
        if (found)
            return true;
    }
    if (status != ARCHIVE_EOF)
        return damaged(zip, error);
    return ERROR_AT(error, zip->name, 0,
                    "no %s in the zip; --member picks another file (it holds %s)", member,
                    *listing ? listing : "none");
}

Zip *zip_open(const char *name, FILE *file, Chunk head, const char *member, Error *error) {
    Zip *zip = memory_new(1, sizeof *zip);
    snprintf(zip->name, sizeof zip->name, "%s", name);
    zip->file = file;
    zip->head = memory_clone(head.bytes, head.size);
    zip->head_size = head.size;
    zip->archive = memory_checked(archive_read_new());
    archive_read_support_format_zip_streamable(zip->archive);
    bool opened = archive_read_open(zip->archive, zip, NULL, supply, NULL) == ARCHIVE_OK;
    if (opened ? seek_member(zip, member ? member : "test.csv", error) : damaged(zip, error))
        return zip;
    zip_close(zip);
    return NULL;
}

void zip_close(Zip *zip) {
    if (!zip)
        return;
    archive_read_free(zip->archive);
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
