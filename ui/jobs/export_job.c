#include "ui/jobs/export_job.h"

#include "life/memory.h"
#include "solver/batch/chance_file.h"
#include "solver/batch/report.h"
#include "solver/batch/results.h"
#include "solver/thread.h"
#include "ui/jobs/likeliest_rows.h"

#include <stdlib.h>
#include <time.h>

typedef struct ExportJob {
    struct ExportJob *next;
    ExportOrder *order;
    pthread_t thread;
    atomic_bool cancelled, waiting, ended;
    atomic_size_t estimated; /* rows of a likeliest submission */
    bool opened;
    Error notice; /* of an old file that was kept */
    ExportResult result;
} ExportJob;

struct ExportJobs {
    ExportJob *first;
};

ExportOrder *export_order_new(const char *path) {
    ExportOrder *order = memory_new(1, sizeof *order);
    order->path = memory_format("%s", path);
    return order;
}

static void order_free(ExportOrder *order) {
    free(order->path);
    for (int i = 0; i < MOST_INPUTS; i++)
        free(order->inputs[i]);
    puzzle_set_free(&order->puzzles);
    workspace_free(&order->workspace);
    marks_free(&order->orphans);
    free(order->title);
    sheet_free(order->sheet);
    chances_free(&order->numbers);
    pattern_sheet_free(&order->starts);
    start_list_free(&order->listed);
    proof_order_free(order->proof);
    puzzle_set_free(&order->starts_in_view);
    puzzle_set_free(&order->stored_starts);
    free(order);
}

/* Before the destination is open, all that it can say is that it is waiting. */
static void take_notice(void *context, const char *text) {
    ExportJob *job = context;
    if (job->opened)
        error_format(&job->notice, NULL, 0, "%s", text);
    else
        atomic_store(&job->waiting, true);
}

static bool write_submission(const ExportJob *job, Destination *destination, Error *error) {
    ExportOrder *order = job->order;
    OWNED(Results, results) = results_new(&order->puzzles, &order->workspace.pins, TIES_KEEP_FIRST);
    results_offer_all(results, &order->starts_in_view);
    LOCAL_BOARD(start);
    for (size_t i = 0; i < order->puzzles.count && !atomic_load(&job->cancelled); i++) {
        puzzle_set_load(&order->stored_starts, i, LAYER_START, &start);
        results_offer(results, i, &start);
        if (!row_result_is_exact(results_row(results, i)))
            results_offer_obvious(results, i);
    }
    Score score;
    results_score(results, &score);
    error_format(&order->success, NULL, 0,
                 "wrote %s: %zu solved puzzle%s of %zu; mean absolute error %.6f", order->path,
                 score.all.exact, plural(score.all.exact), score.all.boards,
                 score_error(score.all.wrong_cells, score.all.boards, score.cells));
    return (!atomic_load(&job->cancelled) ||
            ERROR_AT(error, order->path, 0, "stopped, and not written")) &&
           results_write(results, destination, order->workspace.from.edition, error);
}

static bool write_likeliest(ExportJob *job, Destination *destination, Error *error) {
    ExportOrder *order = job->order;
    size_t count = order->puzzles.count;
    LikeliestRows *rows =
        likeliest_rows_new((Batch){&order->puzzles, .pins = &order->workspace.pins});
    likeliest_rows_take(rows, &order->stored_starts);
    Rows all = {memory_new(count, sizeof(size_t)), count};
    for (size_t i = 0; i < count; i++)
        all.items[i] = i;
    bool good = likeliest_rows_run(rows, all, error);
    while (likeliest_rows_running(rows) && !atomic_load(&job->cancelled)) {
        nanosleep(&(struct timespec){0, 10000000}, NULL);
        atomic_store(&job->estimated, likeliest_rows_update(rows));
    }
    LOCAL(PuzzleSet, starts, puzzle_set_free);
    likeliest_rows_copy(rows, &starts);
    likeliest_rows_free(rows);
    error_format(&order->success, NULL, 0, "wrote %s: the likeliest past of %zu puzzle%s",
                 order->path, count, plural(count));
    destination_forbid_replay(destination);
    return good &&
           (starts.count == count || ERROR_AT(error, order->path, 0, "stopped, and not written")) &&
           export_submission(destination, order->workspace.from.edition, &starts, error);
}

static bool write_order(ExportJob *job, Destination *destination, const Export *export,
                        Error *error) {
    if (job->order->likeliest)
        return write_likeliest(job, destination, error);
    if (job->order->numbers.alive)
        return chance_file_write_grid(destination, &job->order->numbers, error);
    if (job->order->submission)
        return write_submission(job, destination, error);
    if (job->order->proof)
        return proof_order_write(job->order->proof, destination, job->order->path,
                                 export->cancelled, error);
    if (job->order->starts.count > 0 || job->order->listed.count > 0) {
        FILE *stream = destination_begin(destination, error);
        if (stream && job->order->listed.count > 0)
            start_list_write(stream, &job->order->listed, &job->order->workspace);
        else if (stream)
            pattern_sheet_write(stream, &job->order->starts);
        return stream && destination_commit(destination, error);
    }
    if (!job->order->sheet)
        return export_write(destination, export, error);
    Drawing drawing = sheet_drawing(job->order->sheet);
    drawing.cancelled = export->cancelled;
    return export_drawing(destination, export->format, &drawing, error);
}

static void carry_out(ExportJob *job, const atomic_bool *cancelled) {
    ExportOrder *order = job->order;
    ExportResult *result = &job->result;
    DestinationRequest request = {order->path,
                                  .puzzles = order->puzzles.count ? &order->puzzles : NULL,
                                  .cancelled = cancelled, .notice = take_notice, .context = job};
    for (int i = 0; i < MOST_INPUTS; i++)
        request.inputs[i] = order->inputs[i];
    Export export = order->export;
    export.workspace = &order->workspace;
    export.orphans = &order->orphans;
    export.title = order->title;
    export.cancelled = cancelled;

    Destination *destination = destination_open(&request, &result->message);
    job->opened = true;
    atomic_store(&job->waiting, false);
    result->submission = order->submission;
    result->written = destination && write_order(job, destination, &export, &result->message);
    destination_close(destination);
    if (result->written)
        error_format(&result->message, NULL, 0, "%s%s%s", order->success.text,
                     *job->notice.text ? "; " : "", job->notice.text);
    result->message_is_warning = !result->written || order->success_is_warning || *job->notice.text;
}

ExportResult export_order_run(ExportOrder *order) {
    ExportJob job = {.order = order};
    carry_out(&job, NULL);
    order_free(order);
    return job.result;
}

static void *run_job(void *context) {
    ExportJob *job = context;
    carry_out(job, &job->cancelled);
    atomic_store(&job->ended, true);
    return NULL;
}

ExportJobs *export_jobs_new(void) {
    return memory_new(1, sizeof(ExportJobs));
}

/* Waits for the job that `link` points to, and takes it out of the list. */
static ExportResult finish(ExportJob **link) {
    ExportJob *job = *link;
    pthread_join(job->thread, NULL);
    ExportResult result = job->result;
    *link = job->next;
    order_free(job->order);
    free(job);
    return result;
}

void export_jobs_free(ExportJobs *jobs) {
    export_jobs_cancel(jobs);
    while (jobs->first)
        finish(&jobs->first);
    free(jobs);
}

bool export_jobs_start(ExportJobs *jobs, ExportOrder *order) {
    ExportJob *job = memory_new(1, sizeof *job);
    job->order = order;
    job->next = jobs->first;
    if (thread_start(&job->thread, run_job, job)) {
        jobs->first = job;
        return true;
    }
    order_free(order);
    free(job);
    return false;
}

void export_jobs_cancel(ExportJobs *jobs) {
    for (ExportJob *job = jobs->first; job; job = job->next)
        atomic_store(&job->cancelled, true);
}

/* The newest job is the last to be cancelled. */
bool export_jobs_running(const ExportJobs *jobs) {
    return jobs->first && !atomic_load(&jobs->first->cancelled);
}

bool export_jobs_pending(const ExportJobs *jobs) {
    return jobs->first != NULL;
}

void export_jobs_describe(const ExportJobs *jobs, char *text, size_t size) {
    const ExportJob *job = jobs->first;
    if (job->order->likeliest && !atomic_load(&job->waiting)) {
        snprintf(text, size, "writing %.100s: %zu of %zu likeliest pasts are done",
                 job->order->path, atomic_load(&job->estimated), job->order->puzzles.count);
        return;
    }
    snprintf(text, size,
             atomic_load(&job->waiting)
                 ? "another run is writing %.100s, so this one is waiting for it to end"
                 : "writing %.100s",
             job->order->path);
}

/* The oldest comes first, so that the message which stays is about the newest. */
bool export_jobs_collect(ExportJobs *jobs, ExportResult *result) {
    ExportJob **oldest = NULL;
    for (ExportJob **link = &jobs->first; *link; link = &(*link)->next)
        oldest = atomic_load(&(*link)->ended) ? link : oldest;
    if (oldest)
        *result = finish(oldest);
    return oldest != NULL;
}
