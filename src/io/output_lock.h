/* Keeps two runs from writing one file at once.
 *
 * A batch replaces its output many times, so it locks the journal beside it. Other writers lock
 * that journal if there is one, and the output itself. The lock leaves no file of its own. */
#ifndef RETROLIFE_IO_OUTPUT_LOCK_H
#define RETROLIFE_IO_OUTPUT_LOCK_H

#include "io/error.h"

typedef struct {
    int journal, file; /* descriptors, or -1 */
    int failure; /* if the file system has no locks, the errno that says so; the run goes on */
} OutputLock;

#define OUTPUT_UNLOCKED ((OutputLock){-1, -1, 0})

typedef enum { LOCK_TAKEN, LOCK_BUSY, LOCK_FAILED } LockResult;
typedef enum { JOURNAL_IF_PRESENT, JOURNAL_CREATED } JournalLocking;

/* Never waits. The error is set for LOCK_FAILED. */
LockResult output_lock_try(OutputLock *lock, const char *file, const char *journal,
                           JournalLocking use, Error *error);
void output_lock_release(OutputLock *lock);

/* Locks any file that is open for writing, until it is closed. The file can still be read through
 * other descriptors. Never waits. Returns 0, EWOULDBLOCK if another holds the lock, or an errno. */
int output_lock_descriptor(int descriptor);

#endif
