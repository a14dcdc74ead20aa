/* The append-only record of a batch's attempts; man/retrolife.5 has the format. Open a batch's only
 * while holding the lock of its output. Any thread may append. */
#ifndef RETROLIFE_FILES_JOURNAL_H
#define RETROLIFE_FILES_JOURNAL_H

#include "io/error.h"
#include "life/board.h"

typedef struct Journal Journal;

typedef struct {
    int64_t id;
    uint64_t question; /* a hash of the puzzle, the pins and the method */
    double allowed;    /* the seconds for this puzzle, if they were all to be had; else 0 */
    double seconds;    /* of CPU time used */
    bool impossible;
    Board *start; /* borrowed */
    uint64_t
        made_for; /* a hash of the puzzle and pins that the start was found for; 0 if unknown */
    int warm_up;  /* if not 0, `start` is an ancestor of the start, so many generations older */
} JournalEntry;

/* The `question` of an entry that only records what a start was made for. */
enum { JOURNAL_NO_ATTEMPT = 0 };

/* Creates it if need be.  */
Journal *journal_open(const char *path, Error *error);
/* The same for a file that is open to read and append. It shares that open file, since on SMB a
 * lock forbids I/O through any other. The caller still closes `descriptor`. */
Journal *journal_share(int descriptor, const char *path, Error *error);
void journal_close(Journal *journal);

/* Calls `use` for each whole entry with a start of this size. An entry is `delivered` if the run
 * that made it, or a later one, came to its end. */
typedef void JournalUse(void *context, const JournalEntry *entry, bool delivered);
void journal_read(Journal *journal, Box box, JournalUse *use, void *context);
/* The same for one id, quickly. It takes every entry to be undelivered. */
void journal_read_id(Journal *journal, Box box, int64_t id, JournalUse *use, void *context);

/* Safe from a crash when these return, and from a power cut after the next journal_sync. That also
 * reports any write that has failed. */
void journal_append(Journal *journal, const JournalEntry *entry);
void journal_mark_delivered(Journal *journal);
bool journal_sync(Journal *journal, Error *error);
/* Reports that alone, without waiting for the disk. */
bool journal_check(Journal *journal, Error *error);

#endif
