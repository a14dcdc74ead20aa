#include "files/journal.h"

#include "io/text.h"
#include "life/memory.h"
#include "life/space.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <math.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char FIRST_LINE[] = "retrolife journal 1\n";
static const char DELIVERED[] = "delivered";
static const char DIGITS[] = "0123456789abcdef";

/* Of a line, besides its board. */
enum { FIELDS_TEXT = 200, SUFFIX_TEXT = 24 };

struct Journal {
    char name[ERROR_TEXT];
    FILE *file;         /* read as a stream, and written through its descriptor */
    atomic_int failure; /* the errno of a write that failed */
};

/* One write, so that the lines of several threads do not mix. */
static void append_text(Journal *journal, const char *text) {
    ssize_t written = write(fileno(journal->file), text, strlen(text));
    if (written != (ssize_t)strlen(text))
        atomic_store(&journal->failure, written < 0 ? errno : ENOSPC);
}

/* A crash may have cut the last line short, even the first. */
static bool begin(Journal *journal, Error *error) {
    char line[sizeof FIRST_LINE] = "";
    rewind(journal->file);
    size_t size = fread(line, 1, strlen(FIRST_LINE), journal->file);
    if (size < strlen(FIRST_LINE) && memcmp(line, FIRST_LINE, size) == 0)
        append_text(journal, FIRST_LINE + size);
    else if (strncmp(line, FIRST_LINE, strlen(FIRST_LINE) - 1) != 0 ||
             (line[size - 1] == '\r' ? fgetc(journal->file) : line[size - 1]) != '\n')
        return ERROR_AT(error, journal->name, 1,
                        "not a journal that this retrolife reads; move it out of the way");
    else if (fseek(journal->file, -1, SEEK_END) == 0 && fgetc(journal->file) != '\n')
        append_text(journal, "\n");
    return journal_check(journal, error);
}

/* Takes the file, which is NULL if opening it failed. */
static Journal *journal_new(FILE *file, const char *path, Error *error) {
    int failure = errno;
    Journal *journal = memory_new(1, sizeof *journal);
    snprintf(journal->name, sizeof journal->name, "%s", path);
    journal->file = file;
    if (!journal->file)
        error_format(error, path, 0, "cannot open: %s", strerror(failure));
    else if (begin(journal, error))
        return journal;
    journal_close(journal);
    return NULL;
}

Journal *journal_open(const char *path, Error *error) {
    return journal_new(fopen(path, "a+e"), path, error);
}

Journal *journal_share(int descriptor, const char *path, Error *error) {
    int copy = fcntl(descriptor, F_DUPFD_CLOEXEC, 0);
    return journal_new(copy < 0 ? NULL : memory_checked(fdopen(copy, "a+")), path, error);
}

void journal_close(Journal *journal) {
    if (journal && journal->file)
        fclose(journal->file);
    free(journal);
}

static int digit_count(Box box) {
    return (box_area(box) + 3) / 4;
}

static bool scan_seconds(const char **at, double *seconds) {
    char *end;
    *seconds = strtod(*at, &end);
    bool found = end != *at && *seconds >= 0 && isfinite(*seconds);
    *at = end;
    return found;
}

static bool scan_entry(const char *at, Box box, JournalEntry *entry) {
    if (!scan_number(&at, &entry->id))
        return false;
    char *end;
    entry->question = strtoull(at, &end, 16);
    at = end;
    if (!scan_seconds(&at, &entry->allowed) || !scan_seconds(&at, &entry->seconds))
        return false;
    entry->impossible = scan_word(&at, "impossible");
    scan_spaces(&at);
    if (strspn(at, DIGITS) != (size_t)digit_count(box))
        return false;
    board_init(entry->start, box);
    for (int digit = 0; digit < digit_count(box); digit++)
        for (int bits = at[digit] - (at[digit] < 'a' ? '0' : 'a' - 10); bits; bits &= bits - 1)
            board_set(entry->start, box_cell(box, 4 * digit + 3 - __builtin_ctz((unsigned)bits)),
                      true);
    at += digit_count(box);
    entry->made_for = 0;
    if (scan_word(&at, "for")) {
        entry->made_for = strtoull(at, &end, 16);
        at = end;
    }
    int64_t warm_up = 0;
    if (scan_word(&at, "before") &&
        !(scan_number(&at, &warm_up) && warm_up > 0 && warm_up < MAX_DELTA))
        return false;
    entry->warm_up = (int)warm_up;
    return true;
}

void journal_read(Journal *journal, Box box, JournalUse *use, void *context) {
    int size = digit_count(box) + FIELDS_TEXT;
    OWNED(char, line) = memory_new((size_t)size, 1);
    size_t last_delivery = 0;
    rewind(journal->file);
    for (size_t number = 0; fgets(line, size, journal->file); number++)
        if (strncmp(line, DELIVERED, strlen(DELIVERED)) == 0)
            last_delivery = number;
    rewind(journal->file);
    for (size_t number = 0; fgets(line, size, journal->file); number++) {
        LOCAL_BOARD(start);
        JournalEntry entry = {.start = &start};
        if (scan_entry(line, box, &entry))
            use(context, &entry, number < last_delivery);
    }
}

void journal_read_id(Journal *journal, Box box, int64_t id, JournalUse *use, void *context) {
    int size = digit_count(box) + FIELDS_TEXT;
    OWNED(char, line) = memory_new((size_t)size, 1);
    char start[FIELDS_TEXT];
    size_t length = (size_t)snprintf(start, sizeof start, "%" PRId64 " ", id);
    LOCAL_BOARD(board);
    for (rewind(journal->file); fgets(line, size, journal->file);) {
        JournalEntry entry = {.start = &board};
        if (strncmp(line, start, length) == 0 && scan_entry(line, box, &entry))
            use(context, &entry, false);
    }
}

void journal_append(Journal *journal, const JournalEntry *entry) {
    Box box = entry->start->box;
    OWNED(char, line) = memory_new((size_t)digit_count(box) + FIELDS_TEXT, 1);
    char *at = line + snprintf(line, FIELDS_TEXT, "%" PRId64 " %016" PRIx64 " %.17g %.4g %s",
                               entry->id, entry->question, entry->allowed, entry->seconds,
                               entry->impossible ? "impossible " : "");
    for (int digit = 0; digit < digit_count(box); digit++) {
        int bits = 0;
        for (int i = 0; i < 4; i++)
            bits = 2 * bits + board_get(entry->start, box_cell(box, 4 * digit + i));
        *at++ = DIGITS[bits];
    }
    if (entry->made_for)
        at += snprintf(at, SUFFIX_TEXT, " for %016" PRIx64, entry->made_for);
    if (entry->warm_up > 0)
        at += snprintf(at, SUFFIX_TEXT, " before %d", entry->warm_up);
    memcpy(at, "\n", 2);
    append_text(journal, line);
}

void journal_mark_delivered(Journal *journal) {
    char line[sizeof DELIVERED + 1];
    snprintf(line, sizeof line, "%s\n", DELIVERED);
    append_text(journal, line);
}

bool journal_check(Journal *journal, Error *error) {
    int failure = atomic_load(&journal->failure);
    return !failure || ERROR_AT(error, journal->name, 0, "cannot write: %s", strerror(failure));
}

bool journal_sync(Journal *journal, Error *error) {
    if (fsync(fileno(journal->file)) != 0)
        atomic_store(&journal->failure, errno);
    return journal_check(journal, error);
}
