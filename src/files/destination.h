/* The one way in which the commands and the explorer write over a file. It refuses to write over
 * an input, waits for any other writer, and if rows of a Kaggle table would be lost or made worse,
 * keeps the old file as NAME.old and says so. A destination belongs to one thread at a time. */
#ifndef RETROLIFE_FILES_DESTINATION_H
#define RETROLIFE_FILES_DESTINATION_H

#include "files/journal.h"
#include "io/output_lock.h"
#include "life/memory.h"
#include "life/puzzle_set.h"

#include <stdatomic.h>
#include <stdio.h>

enum { MOST_INPUTS = 7 };

/* A destination borrows all that this points to. */
typedef struct {
    const char *path;                /* NULL or "-" for standard output */
    const char *inputs[MOST_INPUTS]; /* "-" is standard input; unused ones are NULL */
    const PuzzleSet *puzzles;        /* to judge the rows of a submission by, or NULL */
    /* A batch has a journal beside its output, and keeps any old file that is not a submission. */
    JournalLocking journal;
    const atomic_bool
        *cancelled; /* ends the wait for another writer; if NULL, there is no waiting */
    /* What the user should hear of, as a line without its end. */
    void (*notice)(void *context, const char *text);
    void *context;
    bool disposable; /* the file can be made again at any time, so the old one is never kept */
} DestinationRequest;

typedef struct Destination Destination;

/* The checks of destination_open that change nothing, for before any long reading. */
bool destination_check(const DestinationRequest *request, Error *error);
/* Whether two paths name one output, which need not exist yet. */
bool destination_paths_clash(const char *a, const char *b);
/* Holds the lock until destination_close. */
Destination *destination_open(const DestinationRequest *request, Error *error);
/* Drops whatever has been begun and not committed. */
void destination_close(Destination *destination);
OWNABLE(Destination, destination_close)

/* A stream for the whole new contents, or NULL. A file may be written any number of times. */
FILE *destination_begin(Destination *destination, Error *error);
bool destination_commit(Destination *destination, Error *error);
/* For a caller that has compared the files itself. The old one is kept if there is a `loss`. */
bool destination_commit_judged(Destination *destination, const Error *loss, Error *error);
/* Says that the new rows are likeliest starts, which a replay cannot judge. */
void destination_forbid_replay(Destination *destination);

const DestinationRequest *destination_request(const Destination *destination);
/* Whether writing would replace a file that is there. */
bool destination_exists(const Destination *destination);
/* The name of a file beside it, such as "OUT.journal", which the caller frees. NULL for a stream.
 */
char *destination_beside(const Destination *destination, const char *ending);
/* Whether a batch has written here: its journal lies beside the file. */
bool destination_has_journal(const Destination *destination);
/* That journal's descriptor, which holds the lock. It is open to read and append. */
int destination_journal(const Destination *destination);
/* Opens that journal. `journal` gets NULL, and that is no error, if there is none. */
bool destination_open_journal(const Destination *destination, Journal **journal, Error *error);
/* Says that this start is known to have been made for the puzzle of this id. If the old file has
 * it, a better start may replace it there without a backup. */
void destination_release_row(Destination *destination, int64_t id, const Board *start);
/* The rows of the table that was there before the first write, as far as they can be read; or NULL.
 */
const PuzzleSet *destination_old_rows(Destination *destination);

#endif
