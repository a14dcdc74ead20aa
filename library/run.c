/* Runs a question on a thread of its own. The host's thread may have a small stack, and is left
 * free to call the callback and to take signals. */
#include "library/handle.h"

#include "solver/thread.h"

#include <time.h>

enum { NANOSECONDS = 1000000000, CALLS_A_SECOND = 50 };

typedef struct {
    retrolife *handle;
    HandleWork *work;
    retrolife_status status;

    pthread_mutex_t lock;
    pthread_cond_t changed;
    bool over;
} Running;

void retrolife_watch(retrolife *handle, retrolife_callback *callback, void *context) {
    if (!handle)
        return;
    handle->callback = callback;
    handle->context = context;
}

static void *do_work(void *context) {
    Running *running = context;
    running->status = running->work(running->handle);
    HOLD(&running->lock);
    running->over = true;
    pthread_cond_signal(&running->changed);
    return NULL;
}

/* True once the work is over. */
static bool wait_a_little(Running *running) {
    struct timespec until;
    clock_gettime(CLOCK_REALTIME, &until);
    until.tv_nsec += NANOSECONDS / CALLS_A_SECOND;
    until.tv_sec += until.tv_nsec / NANOSECONDS;
    until.tv_nsec %= NANOSECONDS;
    HOLD(&running->lock);
    if (!running->over)
        pthread_cond_timedwait(&running->changed, &running->lock, &until);
    return running->over;
}

static void call_back(retrolife *handle) {
    if (handle->callback && handle->callback(handle->context, atomic_load(&handle->done)))
        atomic_store(&handle->cancelled, true);
}

retrolife_status handle_run(retrolife *handle, HandleWork *work) {
    atomic_store(&handle->cancelled, false);
    atomic_store(&handle->done, 0);
    call_back(handle);
    Running running = {handle, work, .lock = PTHREAD_MUTEX_INITIALIZER,
                       .changed = PTHREAD_COND_INITIALIZER};
    pthread_t thread;
    if (!thread_start(&thread, do_work, &running))
        return HANDLE_ERROR(handle, "cannot start a search thread");
    for (bool over = false; !over; call_back(handle))
        over = wait_a_little(&running);
    pthread_join(thread, NULL);
    pthread_cond_destroy(&running.changed);
    pthread_mutex_destroy(&running.lock);
    return running.status;
}
