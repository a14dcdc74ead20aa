#include "io/output_lock.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

void output_lock_release(OutputLock *lock) {
    if (lock->journal >= 0)
        close(lock->journal);
    if (lock->file >= 0)
        close(lock->file);
    *lock = OUTPUT_UNLOCKED;
}

static LockResult lock_journal(OutputLock *lock, const char *journal, JournalLocking use) {
    lock->journal =
        open(journal, O_RDWR | O_CLOEXEC | (use == JOURNAL_CREATED ? O_CREAT : 0), 0666);
    if (lock->journal >= 0 && flock(lock->journal, LOCK_EX | LOCK_NB) == 0)
        return LOCK_TAKEN;
    if (errno == EWOULDBLOCK)
        return LOCK_BUSY;
    return use == JOURNAL_CREATED ? LOCK_FAILED : LOCK_TAKEN;
}

/* A record lock, so that a script may hold flock(1) on the output while it runs this program. */
static LockResult lock_file(OutputLock *lock, const char *file) {
    lock->file = open(file, O_WRONLY | O_CLOEXEC);
    if (lock->file < 0)
        return LOCK_TAKEN;
    if (fcntl(lock->file, F_OFD_SETLK, &(struct flock){.l_type = F_WRLCK}) != 0)
        return errno == EAGAIN || errno == EACCES ? LOCK_BUSY : LOCK_TAKEN;
    struct stat status;
    bool replaced_meanwhile = fstat(lock->file, &status) == 0 && status.st_nlink == 0;
    return replaced_meanwhile ? LOCK_BUSY : LOCK_TAKEN;
}

LockResult output_lock_try(OutputLock *lock, const char *file, const char *journal,
                           JournalLocking use, Error *error) {
    *lock = OUTPUT_UNLOCKED;
    LockResult result = lock_journal(lock, journal, use);
    if (result == LOCK_FAILED)
        error_format(error, journal, 0, "cannot open and lock: %s", strerror(errno));
    if (result == LOCK_TAKEN)
        result = lock_file(lock, file);
    if (result != LOCK_TAKEN)
        output_lock_release(lock);
    return result;
}
