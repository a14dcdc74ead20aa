#include "ui/process/out_of_memory.h"

#include "config.h"
#include "life/memory.h"

#include <pthread.h>
#include <stdbool.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

/* Never touched, so it takes address space and no more. */
enum { RESERVE_BYTES = 8 << 20 };

/* In this time, other threads that are taking memory run out too, and stop. They would otherwise
 * take the reserve. */
static const struct timespec OTHERS_RUN_OUT = {.tv_nsec = 100000000};

/* Global, since any allocation may need it. */
static struct {
    pthread_mutex_t lock; /* the first thread to run out keeps it, so the others wait for the end */
    void *reserve;
    void (*save)(void *context);
    void *context;
} ending = {.lock = PTHREAD_MUTEX_INITIALIZER};

static _Thread_local bool holding;

void out_of_memory_hold(void) {
    pthread_mutex_lock(&ending.lock);
    holding = true;
}

void out_of_memory_release(void) {
    holding = false;
    pthread_mutex_unlock(&ending.lock);
}

static void end_program(void) {
    static const char MESSAGE[] = "retrolife: out of memory\n";
    if (!holding) {
        out_of_memory_hold();
        if (ending.save) {
            nanosleep(&OTHERS_RUN_OUT, NULL);
            free(ending.reserve);
            ending.save(ending.context);
        }
    }
    (void)!write(STDERR_FILENO, MESSAGE, sizeof MESSAGE - 1);
    _exit(1);
}

/* C++'s std::set_new_handler. Without a handler, CaDiCaL aborts when memory runs out. */
typedef void NewHandler(void);
NewHandler *set_new_handler(NewHandler *handler) __asm__("_ZSt15set_new_handlerPFvvE");

void out_of_memory_install(void) {
#if HAVE_CADICAL
    set_new_handler(end_program);
#endif
    memory_on_exhaustion(end_program);
    ending.reserve = malloc(RESERVE_BYTES);
}

void out_of_memory_save_with(void (*save)(void *context), void *context) {
    if (holding) /* `save` is running, and the program is about to end */
        return;
    out_of_memory_hold();
    ending.save = save;
    ending.context = context;
    out_of_memory_release();
}
