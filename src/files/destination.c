#include "files/destination.h"

#include "config.h"
#include "files/document.h"
#include "files/lost_rows.h"
#include "io/compression.h"
#include "io/output.h"
#include "io/path.h"
#include "life/memory.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

static const struct timespec LOCK_RETRY = {0, 20000000};

/* A file, read as a Kaggle table. */
typedef struct {
    Document *document; /* NULL if it is no such table */
    bool whole;
    Error fault; /* unless it is whole */
} TableFile;

struct Destination {
    DestinationRequest request;
    char *file; /* NULL for a stream */
    OutputLock lock;
    Output output;
    FILE *packing; /* in front of the output's stream, for a name that ends in .gz; or NULL */
    bool no_replay;
    bool old_read;
    bool old_at_risk; /* there was an old file, and it has not been kept */
    TableFile old;
    bool *released; /* for each of its rows; or NULL */
};

static void tell(const Destination *destination, const Error *message) {
    destination->request.notice(destination->request.context, message->text);
}

bool destination_check(const DestinationRequest *request, Error *error) {
    for (int i = 0; i < MOST_INPUTS; i++)
        if (output_would_replace(request->path, request->inputs[i]))
            return ERROR_AT(error, request->path, 0,
                            "this is an input, and will not be overwritten");
    if (!HAVE_LIBARCHIVE && format_path_is_gzip(request->path))
        return ERROR_AT(error, request->path, 0,
                        "this retrolife was built without libarchive, so it writes no .gz");
    return output_check(request->path, error);
}

/* The name that a file will have, with its folder made absolute. NULL for a stream. */
static char *full_name(const char *path) {
    OWNED(char, file) = output_file(path);
    if (!file)
        return NULL;
    const char *name = path_base(file);
    OWNED(char, folder) = memory_format("%.*s.", (int)(name - file), file);
    OWNED(char, real) = realpath(folder, NULL);
    return memory_format("%s/%s", real ? real : folder, name);
}

bool destination_paths_clash(const char *a, const char *b) {
    OWNED(char, first) = full_name(a);
    OWNED(char, second) = full_name(b);
    return first && second && strcmp(first, second) == 0;
}

char *destination_beside(const Destination *destination, const char *ending) {
    return destination->file ? memory_format("%s.%s", destination->file, ending) : NULL;
}

static void tell_of_no_lock(const Destination *destination) {
    static atomic_flag told = ATOMIC_FLAG_INIT;
    Error message;
    error_format(&message, destination->request.path, 0,
                 "cannot lock (%s); make sure that no other run writes this file at the same time",
                 strerror(destination->lock.failure));
    if (!atomic_flag_test_and_set(&told))
        tell(destination, &message);
}

static bool take_lock(Destination *destination, Error *error) {
    const DestinationRequest *request = &destination->request;
    OWNED(char, journal) = destination_beside(destination, "journal");
    LockResult result;
    for (bool told = false;
         (result = output_lock_try(&destination->lock, destination->file, journal, request->journal,
                                   error)) == LOCK_BUSY;
         told = true) {
        if (!request->cancelled || atomic_load(request->cancelled)) {
            error_format(error, request->path, 0, "not written: another run is writing this");
            break;
        }
        Error message;
        error_format(&message, request->path, 0,
                     "another run is writing this; waiting for it to end");
        if (!told)
            tell(destination, &message);
        nanosleep(&LOCK_RETRY, NULL);
    }
    if (result == LOCK_TAKEN && destination->lock.failure)
        tell_of_no_lock(destination);
    return result == LOCK_TAKEN;
}

Destination *destination_open(const DestinationRequest *request, Error *error) {
    if (!destination_check(request, error))
        return NULL;
    Destination *destination = memory_new(1, sizeof *destination);
    *destination = (Destination){*request, output_file(request->path), .lock = OUTPUT_UNLOCKED};
    if (!destination->file)
        return destination;
    output_remove_leftovers(destination->file);
    if (take_lock(destination, error))
        return destination;
    destination_close(destination);
    return NULL;
}

static void abandon(Destination *destination) {
    if (destination->packing)
        fclose(destination->packing);
    destination->packing = NULL;
    output_abandon(&destination->output);
}

void destination_close(Destination *destination) {
    if (!destination)
        return;
    abandon(destination);
    output_lock_release(&destination->lock);
    document_free(destination->old.document);
    free(destination->released);
    free(destination->file);
    free(destination);
}

const DestinationRequest *destination_request(const Destination *destination) {
    return &destination->request;
}

bool destination_exists(const Destination *destination) {
    struct stat status;
    return destination->file && stat(destination->file, &status) == 0 && status.st_size > 0;
}

bool destination_has_journal(const Destination *destination) {
    return destination->lock.journal >= 0;
}

int destination_journal(const Destination *destination) {
    return destination->lock.journal;
}

bool destination_open_journal(const Destination *destination, Journal **journal, Error *error) {
    *journal = NULL;
    if (!destination_has_journal(destination))
        return true;
    OWNED(char, path) = destination_beside(destination, "journal");
    DestinationRequest beside = destination->request;
    beside.path = path;
    if (destination_check(&beside, error))
        *journal = journal_share(destination->lock.journal, path, error);
    return *journal != NULL;
}

void destination_forbid_replay(Destination *destination) {
    destination->no_replay = true;
}

static void read_table(const char *path, TableFile *table) {
    table->document = document_open_table(path, &table->fault);
    table->whole = table->document && document_load_all(table->document, &table->fault);
}

const PuzzleSet *destination_old_rows(Destination *destination) {
    if (!destination->old_read) {
        destination->old_read = true;
        destination->old_at_risk =
            !destination->request.disposable && destination_exists(destination);
        if (destination->old_at_risk)
            read_table(destination->file, &destination->old);
    }
    return destination->old.document ? &destination->old.document->set : NULL;
}

void destination_release_row(Destination *destination, int64_t id, const Board *start) {
    const PuzzleSet *old = destination_old_rows(destination);
    size_t row;
    if (!lost_rows_find_start(old, id, start, &row))
        return;
    if (!destination->released)
        destination->released = memory_new(old->count, sizeof(bool));
    destination->released[row] = true;
}

FILE *destination_begin(Destination *destination, Error *error) {
    abandon(destination);
    if (!output_open(&destination->output, destination->request.path, error))
        return NULL;
    if (!format_path_is_gzip(destination->request.path))
        return destination->output.stream;
    return destination->packing = gzip_stream(destination->output.stream);
}

static bool same_bytes(const char *a, const char *b) {
    FILE *files[] = {fopen(a, "rbe"), fopen(b, "rbe")};
    bool same = files[0] && files[1];
    for (int byte = 0; same && byte != EOF;)
        same = (byte = getc_unlocked(files[0])) == getc_unlocked(files[1]);
    for (int i = 0; i < 2; i++)
        if (files[i])
            fclose(files[i]);
    return same;
}

/* NAME.old for 1, then NAME.old2 and so on. The caller frees it. */
static char *backup_name(const Destination *destination, int number) {
    return number == 1 ? destination_beside(destination, "old")
                       : memory_format("%s.old%d", destination->file, number);
}

static void read_newest_backup(const Destination *destination, TableFile *table) {
    int count = 0;
    for (bool exists = true; exists; count += exists) {
        OWNED(char, name) = backup_name(destination, count + 1);
        exists = access(name, F_OK) == 0;
    }
    OWNED(char, name) = backup_name(destination, int_max(count, 1));
    read_table(name, table);
}

static LostRows count_losses(const Destination *destination, const PuzzleSet *old) {
    TableFile new;
    read_table(destination->output.temporary, &new);
    if (!new.document)
        return (LostRows){.lost = old->count};
    Replacement replacement = {old, &new.document->set, destination->request.puzzles,
                               .released = destination->released,
                               .no_replay = destination->no_replay};
    LostRows rows = lost_rows_count(&replacement);
    /* Changing one row after another must not leave a backup for each. */
    TableFile backup = {0};
    if (rows.unrecorded > 0 && rows.lost + rows.worse == 0)
        read_newest_backup(destination, &backup);
    if (backup.whole) {
        replacement.backup = &backup.document->set;
        rows = lost_rows_count(&replacement);
    }
    document_free(backup.document);
    document_free(new.document);
    return rows;
}

/* Whether the temporary file lacks something that the old one has, and if so, what. */
static bool loses_something(Destination *destination, Error *why) {
    const DestinationRequest *request = &destination->request;
    const PuzzleSet *old = destination_old_rows(destination);
    if (!destination->old_at_risk || (!old && request->journal != JOURNAL_CREATED))
        return false;
    if (!old)
        return !ERROR_AT(why, request->path, 0, "not a submission");
    if (!destination->old.whole) {
        *why = destination->old.fault;
        return !same_bytes(destination->file, destination->output.temporary);
    }
    LostRows rows = count_losses(destination, old);
    size_t count = rows.lost + rows.worse;
    if (count == 0) {
        error_format(why, request->path, 0,
                     "%zu row%s that may have been solved with other options would be lost",
                     rows.unrecorded, plural(rows.unrecorded));
        return rows.unrecorded > 0;
    }
    error_format(why, request->path, 0, "%zu row%s would be %s", count, plural(count),
                 !rows.worse  ? "lost"
                 : !rows.lost ? "made worse"
                              : "lost or made worse");
    return true;
}

static bool has_one_row(const TableFile *table) {
    return table->whole && table->document->set.count == 1;
}

/* A loop that writes one row after another to the same name must not leave a file for each. */
static bool may_be_replaced(const char *kept, const TableFile *newcomer) {
    if (access(kept, F_OK) != 0)
        return true;
    if (!has_one_row(newcomer))
        return false;
    TableFile table;
    read_table(kept, &table);
    bool one_row = has_one_row(&table);
    document_free(table.document);
    return one_row;
}

static bool keep_old(Destination *destination, const Error *why, Error *error) {
    char *kept = backup_name(destination, 1);
    for (int number = 2; !may_be_replaced(kept, &destination->old); number++) {
        free(kept);
        kept = backup_name(destination, number);
    }
    bool moved = rename(destination->file, kept) == 0 ||
                 ERROR_AT(error, kept, 0, "cannot write: %s", strerror(errno));
    if (moved) {
        Error message;
        error_format(&message, NULL, 0, "%.600s; the old file is backed up as %s", why->text,
                     path_base(kept));
        tell(destination, &message);
        destination->old_at_risk = false;
    }
    free(kept);
    return moved;
}

/* Ends the writing of the temporary file. */
static bool flush(Destination *destination, Error *error) {
    bool packed = !destination->packing || fclose(destination->packing) == 0 ||
                  ERROR_AT(error, destination->request.path, 0, "cannot write: compressing failed");
    destination->packing = NULL;
    return packed && output_flush(&destination->output, error);
}

static bool finish(Destination *destination, bool flushed, const Error *loss, Error *error) {
    if (flushed && (!loss || keep_old(destination, loss, error)))
        return output_commit(&destination->output, error);
    output_abandon(&destination->output);
    return false;
}

bool destination_commit(Destination *destination, Error *error) {
    Error why;
    bool flushed = flush(destination, error);
    bool loses = flushed && destination->output.temporary && loses_something(destination, &why);
    return finish(destination, flushed, loses ? &why : NULL, error);
}

bool destination_commit_judged(Destination *destination, const Error *loss, Error *error) {
    destination_old_rows(destination);
    return finish(destination, flush(destination, error), destination->old_at_risk ? loss : NULL,
                  error);
}
