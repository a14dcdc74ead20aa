#include "ui/process/signals.h"

#include <stdbool.h>
#include <stddef.h>

static const int ENDING[] = {
    SIGINT, SIGTERM, SIGHUP,    SIGQUIT, SIGUSR1, SIGUSR2, SIGALRM, SIGVTALRM, SIGPROF, SIGXCPU,
#ifdef __linux__
    SIGIO,  SIGPWR,  SIGSTKFLT,
#endif
};

static atomic_int received;
static atomic_bool stop;

void signals_add_ending(sigset_t *set) {
    for (size_t i = 0; i < sizeof ENDING / sizeof *ENDING; i++)
        sigaddset(set, ENDING[i]);
#ifdef SIGRTMIN
    for (int number = SIGRTMIN; number <= SIGRTMAX; number++)
        sigaddset(set, number);
#endif
}

void signals_note(int number) {
    int none = 0;
    atomic_compare_exchange_strong(&received, &none, number);
    atomic_store(&stop, true);
}

void signals_catch(void) {
    sigset_t ending;
    sigemptyset(&ending);
    signals_add_ending(&ending);
    for (int number = 1; number < NSIG; number++) {
        struct sigaction before;
        if (sigismember(&ending, number) == 1 && sigaction(number, NULL, &before) == 0 &&
            before.sa_handler == SIG_DFL)
            sigaction(number, &(struct sigaction){.sa_handler = signals_note}, NULL);
    }
}

int signals_received(void) {
    return atomic_load(&received);
}

const atomic_bool *signals_stop_flag(void) {
    return &stop;
}

void signals_die_if_received(void) {
    int number = signals_received();
    if (!number)
        return;
    signal(number, SIG_DFL);
    raise(number);
}
