#include "ui/process/out_of_memory.h"

#include "life/memory.h"

#include <pthread.h>
#include <stdbool.h>
#include <stdlib.h>
#include <unistd.h>

/* Never touched, so it takes address space and no more. */
enum { RESERVE_BYTES = 4 << 20 };

/* Global, since any allocation may need it. */
static struct {
    pthread_mutex_t first; /* never unlocked: other threads that run out wait here for the end */
    void *reserve;
    void (*save)(void *context);
    void *context;
} ending = {.first = PTHREAD_MUTEX_INITIALIZER};

static void end_program(void) {
    static const char MESSAGE[] = "retrolife: out of memory\n";
    static _Thread_local bool saving;
    if (!saving) {
        saving = true;
        pthread_mutex_lock(&ending.first);
        free(ending.reserve);
        if (ending.save)
            ending.save(ending.context);
    }
    (void)!write(STDERR_FILENO, MESSAGE, sizeof MESSAGE - 1);
    _exit(1);
}

void out_of_memory_install(void) {
    memory_on_exhaustion(end_program);
    ending.reserve = malloc(RESERVE_BYTES);
}

void out_of_memory_save_with(void (*save)(void *context), void *context) {
    ending.save = save;
    ending.context = context;
}
