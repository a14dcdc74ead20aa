#include "ui/jobs/export_job.h"

#include "life/memory.h"
#include "solver/thread.h"

#include <stdlib.h>

typedef struct ExportJob {
    struct ExportJob *next;
    ExportOrder *order;
    pthread_t thread;
    atomic_bool cancelled, waiting, ended;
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
    puzzle_set_free(&order->starts);
    free(order->checks);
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

static void keep_solved(const ExportJob *job, PuzzleSet *solved) {
    const ExportOrder *order = job->order;
    PinMap *pins = memory_new(2, sizeof *pins);
    pin_map_init(&pins[CHECK_UNDER_PINS], &order->workspace.pins, order->puzzles.space, MAX_DELTA);
    pin_map_init(&pins[CHECK_WITHOUT_PINS], &(Pins){0}, order->puzzles.space, MAX_DELTA);
    for (size_t i = 0; i < order->starts.count && !atomic_load(&job->cancelled); i++) {
        size_t index = 0;
        LOCAL_PUZZLE(puzzle);
        LOCAL_BOARD(start);
        LOCAL_CHAIN(chain);
        puzzle_set_find(&order->puzzles, order->starts.rows[i].id, &index);
        puzzle_set_get(&order->puzzles, index, &puzzle);
        puzzle_set_load(&order->starts, i, LAYER_START, &start);
        Verdict verdict = verdict_of_start(&puzzle, &pins[order->checks[i]], &start, &chain);
        if (verdict.outcome == OUTCOME_SOLVED)
            puzzle_set_store(solved, puzzle_set_add(solved, order->starts.rows[i]), LAYER_START,
                             &start);
    }
    pin_map_free(&pins[CHECK_UNDER_PINS]);
    pin_map_free(&pins[CHECK_WITHOUT_PINS]);
    free(pins);
}

static bool write_submission(const ExportJob *job, Destination *destination, Error *error) {
    ExportOrder *order = job->order;
    PuzzleSet solved = {.space = order->puzzles.space, .has[LAYER_START] = true};
    keep_solved(job, &solved);
    error_format(&order->success, NULL, 0, "wrote %s: %zu solved puzzle%s", order->path,
                 solved.count, solved.count == 1 ? "" : "s");
    bool good =
        (!atomic_load(&job->cancelled) ||
         ERROR_AT(error, order->path, 0, "stopped, and not written")) &&
        (solved.count > 0 || ERROR_AT(error, order->path, 0,
                                      "not written: none of the file's puzzles is solved yet")) &&
        export_submission(destination, order->workspace.from.edition, &solved, error);
    puzzle_set_free(&solved);
    return good;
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
    result->submission = order->checks != NULL;
    result->written =
        destination && (result->submission ? write_submission(job, destination, &result->message)
                                           : export_write(destination, &export, &result->message));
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
    snprintf(text, size,
             atomic_load(&job->waiting)
                 ? "another run is writing %.100s; waiting for it to end; Esc stops"
                 : "writing %.100s; Esc stops",
             job->order->path);
}

bool export_jobs_collect(ExportJobs *jobs, ExportResult *result) {
    for (ExportJob **link = &jobs->first; *link; link = &(*link)->next)
        if (atomic_load(&(*link)->ended)) {
            *result = finish(link);
            return true;
        }
    return false;
}
