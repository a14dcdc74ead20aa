#include "ui/work/worker.h"

#include "life/memory.h"
#include "solver/thread.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Progress wakes the main loop no more often than this; what comes between is seen at its next
 * tick. */
static const double WAKE_INTERVAL = 0.04;

struct Worker {
    WorkerContext worker_context; /* first, so that the desk's callbacks can find the rest */
    pthread_t thread;
    int pipe[2];
    atomic_bool cancelled; /* the running task is no longer asked; set only under the lock */

    pthread_mutex_t lock; /* guards all below */
    pthread_cond_t changed;
    Task *next;
    bool closing;
    bool unread;
    double last_wake;
    Report report;
};

static Report *edit_report(WorkerContext *worker_context) {
    Worker *worker = (Worker *)worker_context;
    pthread_mutex_lock(&worker->lock);
    return &worker->report;
}

static void publish_report(WorkerContext *worker_context) {
    Worker *worker = (Worker *)worker_context;
    double now = deadline_clock();
    worker->unread = !atomic_load(&worker->cancelled);
    /* A write fails only if the pipe is full, and then the main loop is about to wake anyway. */
    if (worker->unread && (worker->report.done || now - worker->last_wake > WAKE_INTERVAL) &&
        write(worker->pipe[1], "", 1) == 1)
        worker->last_wake = now;
    pthread_mutex_unlock(&worker->lock);
}

static Task *wait_for_task(Worker *worker) {
    pthread_mutex_lock(&worker->lock);
    while (!worker->next && !worker->closing)
        pthread_cond_wait(&worker->changed, &worker->lock);
    Task *task = worker->next;
    worker->next = NULL;
    atomic_store(&worker->cancelled, false);
    Report *report = &worker->report;
    report->done = report->has_chain = report->has_conflict = false;
    report->dead_end = report->too_large = report->minimum_proved = false;
    report->orphans.count = 0;
    report->stepwise.retreats = report->stepwise.stuck_at = 0;
    report->stepwise.slow = true;
    memset(report->maps.has, 0, sizeof report->maps.has);

    pthread_mutex_unlock(&worker->lock);
    return task;
}

static void *work(void *context) {
    Worker *worker = context;
    for (Task *task; (task = wait_for_task(worker)); task_free(task)) {
        double began = deadline_clock();
        task_run(task, &worker->worker_context, &worker->cancelled);
        Report *report = edit_report(&worker->worker_context);
        report->done = true;
        report->seconds = deadline_clock() - began - worker->worker_context.paused;
        publish_report(&worker->worker_context);
    }
    return NULL;
}

static void release(Worker *worker) {
    close(worker->pipe[0]);
    close(worker->pipe[1]);
    conflict_free(&worker->report.conflict);
    chain_free(&worker->report.chain);
    orphans_free(&worker->report.orphans);
    forced_free(&worker->report.forced);
    board_free(&worker->report.stepwise.dead_end_cells);
    for (int g = 0; g <= MAX_DELTA; g++)
        likelihood_free(&worker->report.maps.of[g]);
    alternatives_free(worker->worker_context.alternatives);
    solver_cache_free(worker->worker_context.cache);
    free(worker);
}

Worker *worker_new(Error *error) {
    Worker *worker = memory_new(1, sizeof *worker);
    worker->worker_context = (WorkerContext){.cache = solver_cache_new(kernel_fastest()),
                                             .edit = edit_report,
                                             .publish = publish_report};
    worker->pipe[0] = worker->pipe[1] = -1;
    pthread_mutex_init(&worker->lock, NULL);
    pthread_cond_init(&worker->changed, NULL);
    if (pipe(worker->pipe) == 0 && fcntl(worker->pipe[0], F_SETFL, O_NONBLOCK) == 0 &&
        fcntl(worker->pipe[1], F_SETFL, O_NONBLOCK) == 0 &&
        thread_start(&worker->thread, work, worker))
        return worker;
    error_format(error, NULL, 0, "cannot start the search thread: %s", strerror(errno));
    release(worker);
    return NULL;
}

static void hand_over(Worker *worker, Task *task, bool closing) {
    pthread_mutex_lock(&worker->lock);
    Task *unstarted = worker->next;
    worker->next = task;
    worker->closing = closing;
    worker->unread = false;
    atomic_store(&worker->cancelled, true);
    pthread_cond_signal(&worker->changed);
    pthread_mutex_unlock(&worker->lock);
    task_free(unstarted);
}

void worker_submit(Worker *worker, Task *task) {
    hand_over(worker, task, false);
}

void worker_free(Worker *worker) {
    hand_over(worker, NULL, true);
    pthread_join(worker->thread, NULL);
    release(worker);
}

void worker_want_map(Worker *worker, bool wanted) {
    atomic_store(&worker->worker_context.map_wanted, wanted);
}

int worker_descriptor(const Worker *worker) {
    return worker->pipe[0];
}

bool worker_collect(Worker *worker, void (*use)(void *context, const Report *report),
                    void *context) {
    char wakes[64];
    while (read(worker->pipe[0], wakes, sizeof wakes) > 0)
        continue;
    pthread_mutex_lock(&worker->lock);
    bool unread = worker->unread;
    worker->unread = false;
    if (unread)
        use(context, &worker->report);
    pthread_mutex_unlock(&worker->lock);
    return unread;
}
