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
    WorkerContext context; /* first, so that the context's callbacks can find the rest */
    pthread_t thread;
    int pipe[2];
    atomic_bool cancelled; /* the running task is no longer asked; set only under the lock */

    pthread_mutex_t lock; /* guards all below */
    pthread_cond_t changed;
    Task *next;
    bool closing;
    bool unread;
    double last_wake;
};

static void lock_results(WorkerContext *context) {
    pthread_mutex_lock(&((Worker *)context)->lock);
}

static void publish_results(WorkerContext *context) {
    Worker *worker = (Worker *)context;
    double now = deadline_clock();
    worker->unread = !atomic_load(&worker->cancelled);
    /* A write fails only if the pipe is full, and then the main loop is about to wake anyway. */
    if (worker->unread && (context->task->done || now - worker->last_wake > WAKE_INTERVAL) &&
        write(worker->pipe[1], "", 1) == 1)
        worker->last_wake = now;
    pthread_mutex_unlock(&worker->lock);
}

/* Frees the last task, of which nothing more will be heard. False when it is time to end. */
static bool wait_for_task(Worker *worker) {
    pthread_mutex_lock(&worker->lock);
    while (!worker->next && !worker->closing)
        pthread_cond_wait(&worker->changed, &worker->lock);
    Task *last = worker->context.task;
    worker->context.task = worker->next;
    worker->next = NULL;
    atomic_store(&worker->cancelled, false);
    pthread_mutex_unlock(&worker->lock);
    task_free(last);
    return worker->context.task != NULL;
}

static void *work(void *argument) {
    Worker *worker = argument;
    WorkerContext *context = &worker->context;
    while (wait_for_task(worker)) {
        double began = deadline_clock();
        task_run(context);
        task_lock(context);
        context->task->done = true;
        context->task->seconds = deadline_clock() - began - context->paused;
        task_publish(context);
    }
    return NULL;
}

static void release(Worker *worker) {
    close(worker->pipe[0]);
    close(worker->pipe[1]);
    alternatives_free(worker->context.alternatives);
    estimator_free(worker->context.estimator);
    solver_cache_free(worker->context.cache);
    free(worker);
}

Worker *worker_new(Error *error) {
    Worker *worker = memory_new(1, sizeof *worker);
    worker->context = (WorkerContext){.cache = solver_cache_new(kernel_fastest()),
                                      .cancelled = &worker->cancelled,
                                      .lock = lock_results,
                                      .publish = publish_results};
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

void worker_submit(Worker *worker, Task *task) {
    pthread_mutex_lock(&worker->lock);
    Task *unstarted = worker->next;
    worker->next = task;

    worker->unread = false;
    atomic_store(&worker->cancelled, true);
    pthread_cond_signal(&worker->changed);
    pthread_mutex_unlock(&worker->lock);
    task_free(unstarted);
}

void worker_free(Worker *worker) {
    worker_submit(worker, NULL);
    pthread_mutex_lock(&worker->lock);
    worker->closing = true;
    pthread_cond_signal(&worker->changed);
    pthread_mutex_unlock(&worker->lock);
    pthread_join(worker->thread, NULL);
    release(worker);
}

void worker_want_map(Worker *worker, bool wanted) {
    atomic_store(&worker->context.map_wanted, wanted);
}

int worker_descriptor(const Worker *worker) {
    return worker->pipe[0];
}

bool worker_collect(Worker *worker, void (*use)(void *context, const Task *task), void *context) {
    char wakes[64];
    while (read(worker->pipe[0], wakes, sizeof wakes) > 0)
        continue;
    HOLD(&worker->lock);
    bool unread = worker->unread;
    worker->unread = false;
    if (unread)
        use(context, worker->context.task);
    return unread;
}
