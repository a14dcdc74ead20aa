#include "solver/batch/resume.h"

#include "life/memory.h"
#include "solver/batch/report.h"
#include "solver/thread.h"

#include <stdlib.h>

/* In seconds. */
static const double SYNC_INTERVAL = 0.5;
static const double OUTPUT_INTERVAL = 120;

struct Resume {
    Batch *batch;
    Destination *destination;
    Edition edition;
    char *report_path;
    pthread_mutex_t writing; /* recursive, since memory may run out in the middle of a write */
    double next_sync, next_output;
};

static void take_output(const Resume *resume) {
    const DestinationRequest *request = destination_request(resume->destination);
    const PuzzleSet *old = destination_old_rows(resume->destination);
    bool fits =
        old && old->has[LAYER_START] && old->space.width == resume->batch->puzzles->space.width;
    size_t unknown_rows = fits ? results_offer_all(resume->batch->results, old) : 0;
    if (unknown_rows > 0) {
        Error message;
        error_format(&message, request->path, 0, "keeping %zu row%s with no puzzle in this file",
                     unknown_rows, unknown_rows == 1 ? "" : "s");
        request->notice(request->context, message.text);
    }
}

/* Once a run has delivered its output, the starts come from the output alone. So deleting the
 * output starts afresh. The journal then only adds the ancestor of a start that the output still
 * has. */
static void take_entry(void *context, const JournalEntry *entry, bool delivered) {
    const Resume *resume = context;
    const Batch *batch = resume->batch;
    size_t index;
    if (!puzzle_set_find(batch->puzzles, entry->id, &index))
        return;
    LOCAL_CHAIN(past);
    LOCAL_BOARD(held);
    chain_from_start(&past, batch->puzzles->space, entry->warm_up, entry->start);
    const Board *start = &past.board[0];
    if (entry->made_for && entry->made_for == batch_puzzle(batch, index))
        destination_release_row(resume->destination, entry->id, start);
    if (delivered ? entry->warm_up > 0 && results_start(batch->results, index, &held) &&
                        board_equal(&held, start)
                  : entry->warm_up > 0 || entry->question != JOURNAL_NO_ATTEMPT)
        results_offer_ancestor(batch->results, index, entry->start, entry->warm_up);
    if (entry->question == batch_question(batch, index) &&
        results_row(batch->results, index).has_start)
        results_add_work(batch->results, index,
                         (RowResult){.attempts = 1,
                                     .seconds = entry->seconds,
                                     .allowed = delivered ? 0 : entry->allowed,
                                     .impossible = entry->impossible && !delivered});
}

static bool open_files_beside(Resume *resume, Error *error) {
    char *journal = destination_beside(resume->destination, "journal");
    DestinationRequest beside = *destination_request(resume->destination);
    beside.path = journal;
    bool good = destination_check(&beside, error);
    beside.path = resume->report_path;
    if (good && destination_check(&beside, error))
        resume->batch->journal =
            journal_share(destination_journal(resume->destination), journal, error);
    free(journal);
    return resume->batch->journal != NULL;
}

Resume *resume_open(Batch *batch, Destination *destination, Edition edition, Error *error) {
    Resume *resume = memory_new(1, sizeof *resume);
    *resume = (Resume){batch, destination, edition,
                       .report_path = destination_beside(destination, "report")};
    thread_init_recursive(&resume->writing);
    if (resume->report_path && !open_files_beside(resume, error)) {
        resume_close(resume);
        return NULL;
    }
    take_output(resume);
    if (batch->journal)
        journal_read(batch->journal, space_target_box(batch->puzzles->space), take_entry, resume);
    for (size_t i = 0; i < batch->rows.count; i++) {
        const PuzzleRow *row = &batch->puzzles->rows[batch->rows.items[i]];
        results_offer_obvious(batch->results, batch->rows.items[i]);
        /* Overwriting an earlier run's placeholder needs no backup. */
        const PinMap *pins = delta_pins_hard(results_pins(batch->results), row->delta);
        destination_release_row(destination, row->id, &pins->alive.at[row->delta]);
    }
    return resume;
}

void resume_close(Resume *resume) {
    if (!resume)
        return;
    journal_close(resume->batch->journal);
    resume->batch->journal = NULL;
    pthread_mutex_destroy(&resume->writing);
    free(resume->report_path);
    free(resume);
}

const char *resume_report_path(const Resume *resume) {
    return resume->report_path;
}

static bool write_output(Resume *resume, Error *error) {
    HOLD(&resume->writing);
    return results_write(resume->batch->results, resume->destination, resume->edition, error);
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
    return write_output(resume, error);
}

bool resume_deliver(Resume *resume, RunEnding ending, Error *error) {
    const Batch *batch = resume->batch;
    if (!write_output(resume, error))
        return false;
    if (!batch->journal)
        return true;
    if (ending == RUN_COMPLETE)
        journal_mark_delivered(batch->journal);
    DestinationRequest request = *destination_request(resume->destination);
    request.path = resume->report_path;
    request.journal = JOURNAL_IF_PRESENT;
    request.disposable = true;
    Destination *report = destination_open(&request, error);
    bool good = report && report_write(report, batch, error);
    destination_close(report);
    return good && journal_sync(batch->journal, error);
}
