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

/* This is a record lock, so that a script may hold flock(1) on the output while it runs this
 * program. It is on a byte far past the end, since SMB forbids others to read what is locked. */
int output_lock_descriptor(int descriptor) {
#ifdef F_OFD_SETLK
    struct flock far_byte = {.l_type = F_WRLCK, .l_start = (off_t)1 << 62, .l_len = 1};
    if (fcntl(descriptor, F_OFD_SETLK, &far_byte) == 0)
        return 0;
    return errno == EAGAIN || errno == EACCES ? EWOULDBLOCK : errno;
#else
    return flock(descriptor, LOCK_EX | LOCK_NB) == 0 ? 0 : errno;
#endif
}

static LockResult lock_journal(OutputLock *lock, const char *journal, JournalLocking use) {
    lock->journal =
        open(journal, O_RDWR | O_APPEND | O_CLOEXEC | (use == JOURNAL_CREATED ? O_CREAT : 0), 0666);
    if (lock->journal < 0)
        return use == JOURNAL_CREATED ? LOCK_FAILED : LOCK_TAKEN;
    lock->failure = flock(lock->journal, LOCK_EX | LOCK_NB) == 0 ? 0 : errno;
    return lock->failure == EWOULDBLOCK ? LOCK_BUSY : LOCK_TAKEN;
}

static LockResult lock_file(OutputLock *lock, const char *file) {
    lock->file = open(file, O_WRONLY | O_CLOEXEC);
    if (lock->file < 0)
        return LOCK_TAKEN;
    int failure = output_lock_descriptor(lock->file);
    if (failure == EWOULDBLOCK)
        return LOCK_BUSY;
    if (failure && lock->journal < 0)
        lock->failure = failure;
    struct stat status;
    bool replaced_meanwhile = fstat(lock->file, &status) == 0 && status.st_nlink == 0;
    return replaced_meanwhile ? LOCK_BUSY : LOCK_TAKEN;
}

LockResult output_lock_try(OutputLock *lock, const char *file, const char *journal,
                           JournalLocking use, Error *error) {
    *lock = OUTPUT_UNLOCKED;
    LockResult result = lock_journal(lock, journal, use);
    if (result == LOCK_FAILED)
        error_format(error, journal, 0, "cannot open: %s", strerror(errno));
    if (result == LOCK_TAKEN)
        result = lock_file(lock, file);
    if (result != LOCK_TAKEN)
        output_lock_release(lock);
    return result;
}
