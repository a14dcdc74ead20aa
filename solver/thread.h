/* Starts a thread that is fit to run the solver. */
#ifndef RETROLIFE_SOLVER_THREAD_H
#define RETROLIFE_SOLVER_THREAD_H

#include <pthread.h>
#include <stdbool.h>

/* The thread gets a stack large enough for chains, and leaves signals to the main thread. */
bool thread_start(pthread_t *thread, void *(*run)(void *), void *context);

/* Makes a mutex that a thread may lock again while it already holds it. */
void thread_init_recursive(pthread_mutex_t *mutex);

static inline void thread_unlock(pthread_mutex_t **held) {
    pthread_mutex_unlock(*held);
}

/* Takes a lock, and holds it to the end of the scope. */
#define HOLD(mutex)                                                                                \
    __attribute__((cleanup(thread_unlock))) pthread_mutex_t *held = (mutex);                       \
    pthread_mutex_lock(held)

#endif
