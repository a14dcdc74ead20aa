#include "batch/resume.h"

#include "batch/report.h"
#include "batch/solution.h"
#include "io/output.h"
#include "life/memory.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* In seconds. */
static const double SYNC_INTERVAL = 0.5;
static const double OUTPUT_INTERVAL = 120;

struct Resume {
    Batch *batch;
    const char *path;
    Edition edition;
    ResumeNotice *notice;
    double next_sync, next_output;
};

static void tell(const Resume *resume, const Error *message) {
    resume->notice(message->text);
}

char *resume_name_beside(const char *path, Beside which) {
    static const char *const ENDINGS[BESIDE_COUNT] = {"journal", "report"};
    if (!output_is_file(path))
        return NULL;
    char *real = realpath(path, NULL); /* so that every name for the output shares one lock */
    char *name = memory_format("%s.%s", real ? real : path, ENDINGS[which]);
    free(real);
    return name;
}

/* It cannot be carried on from, but it may be all that somebody has. */
static bool set_aside(const Resume *resume, const Error *fault, Error *error) {
    char *real = realpath(resume->path, NULL);
    const char *path = real ? real : resume->path;
    char *aside = memory_format("%s.old", path);
    for (int number = 2; access(aside, F_OK) == 0; number++) {
        free(aside);
        aside = memory_format("%s.old%d", path, number);
    }
    bool moved =
        rename(path, aside) == 0 || ERROR_AT(error, aside, 0, "cannot write: %s", strerror(errno));
    if (moved) {
        Error message;
        error_format(&message, NULL, 0, "%.600s; it is kept as %s", fault->text,
                     strrchr(aside, '/') ? strrchr(aside, '/') + 1 : aside);
        tell(resume, &message);
    }
    free(aside);
    free(real);
    return moved;
}

static bool take_output(const Resume *resume, Error *error) {
    struct stat status;
    if (stat(resume->path, &status) != 0 || status.st_size == 0)
        return true;
    Error fault;
    Document *old = document_open(resume->path, (Overrides){.delta = 1}, &fault);
    bool fits = old && solution_check_submission(old, resume->batch->puzzles->space, &fault);
    bool whole = fits && document_load_all(old, &fault) &&
                 (!old->set.has[LAYER_TARGET] || ERROR_AT(&fault, old->name, 0, "a training file"));
    size_t strangers = fits ? ledger_offer_all(resume->batch->ledger, &old->set) : 0;
    document_free(old);
    if (strangers > 0) {
        Error message;
        error_format(&message, resume->path, 0, "keeping %zu row%s with no puzzle in this file",
                     strangers, strangers == 1 ? "" : "s");
        tell(resume, &message);
    }
    return whole || set_aside(resume, &fault, error);
}

/* What was delivered lives on in the output alone, so that deleting that starts afresh. */
static void take_entry(void *context, const JournalEntry *entry, bool delivered) {
    const Batch *batch = context;
    size_t index;
    if (!puzzle_set_find(batch->puzzles, entry->id, &index))
        return;
    if (!delivered)
        ledger_offer(batch->ledger, index, &entry->start);
    if (entry->question == batch_question(batch, index) &&
        ledger_account(batch->ledger, index).has_start)
        ledger_charge(batch->ledger, index,
                      (Account){.attempts = 1,
                                .seconds = entry->seconds,
                                .allowed = delivered ? 0 : entry->allowed,
                                .impossible = entry->impossible && !delivered});
}

static void tell_waiting(void *context) {
    const Resume *resume = context;
    Error message;
    error_format(&message, resume->path, 0, "another run is writing this; waiting for it to end");
    tell(resume, &message);
}

Resume *resume_open(Batch *batch, const char *path, Edition edition, ResumeNotice *notice,
                    Error *error) {
    Resume *resume = memory_new(1, sizeof *resume);
    *resume = (Resume){batch, path, edition, notice, 0, 0};
    char *name = resume_name_beside(path, BESIDE_JOURNAL);
    batch->journal = name ? journal_open(name, tell_waiting, resume, error) : NULL;
    bool good = !name || (batch->journal && take_output(resume, error));
    free(name);
    if (!good) {
        resume_close(resume);
        return NULL;
    }
    if (batch->journal)
        journal_read(batch->journal, space_target_box(batch->puzzles->space), take_entry, batch);
    for (size_t i = 0; i < batch->rows.count; i++)
        ledger_offer_obvious(batch->ledger, batch->rows.items[i]);
    return resume;
}

void resume_close(Resume *resume) {
    if (!resume)
        return;
    journal_close(resume->batch->journal);
    resume->batch->journal = NULL;
    free(resume);
}

bool resume_tick(Resume *resume, Error *error) {
    const Batch *batch = resume->batch;
    double now = deadline_clock();
    if (!batch->journal || now < resume->next_sync)
        return true;
    resume->next_sync = now + SYNC_INTERVAL;
    if (now < resume->next_output)
        return journal_sync(batch->journal, error);
    resume->next_output = now + OUTPUT_INTERVAL;
    return ledger_write(batch->ledger, resume->path, resume->edition, error);
}

bool resume_deliver(Resume *resume, bool complete, Error *error) {
    const Batch *batch = resume->batch;
    if (!ledger_write(batch->ledger, resume->path, resume->edition, error))
        return false;
    if (!batch->journal)
        return true;
    if (complete)
        journal_mark_delivered(batch->journal);
    char *name = resume_name_beside(resume->path, BESIDE_REPORT);
    bool good = report_write(name, batch->puzzles, batch->ledger, error);
    free(name);
    return good && journal_sync(batch->journal, error);
}
