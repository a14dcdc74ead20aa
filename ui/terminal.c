#include "ui/terminal.h"

#include "life/box.h"
#include "life/memory.h"

#include <curses.h>
#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/select.h>
#include <termcap.h>
#include <termios.h>
#include <unistd.h>

enum { ESCAPE_DELAY_MS = 25 };

/* Reports of drags, which curses does not ask for. */
static const char DRAGS_ON[] = "\033[?1002h";
static const char DRAGS_OFF[] = "\033[?1002l";

static const int ENDING_SIGNALS[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
static const int FATAL_SIGNALS[] = {SIGABRT, SIGSEGV, SIGBUS, SIGFPE, SIGILL};

struct Terminal {
    SCREEN *screen;
    FILE *keyboard;
    bool mouse;
    sigset_t usual_mask; /* signals are let in only while waiting, so that none is missed */
};

/* For signal handlers, which can be given nothing. */
static volatile sig_atomic_t ending_signal, suspend_asked;
static struct {
    struct termios modes;
    char leave[256];
} rescue;

static void note_signal(int number) {
    if (number == SIGTSTP)
        suspend_asked = 1;
    else
        ending_signal = number;
}

/* Curses cannot be called from here, so what it would send was worked out beforehand. */
static void rescue_and_die(int number) {
    static const char LAST_WORDS[] = "\nretrolife: stopped by a fault, or for lack of memory; the "
                                     "next start offers any unsaved work\n";
    if (write(STDOUT_FILENO, rescue.leave, strlen(rescue.leave)) >= 0)
        tcsetattr(STDOUT_FILENO, TCSANOW, &rescue.modes);
    (void)!write(STDERR_FILENO, LAST_WORDS, sizeof LAST_WORDS - 1);
    signal(number, SIG_DFL);
    raise(number);
}

static int add_to_rescue(int byte) {
    size_t used = strlen(rescue.leave);
    snprintf(rescue.leave + used, sizeof rescue.leave - used, "%c", byte);
    return byte;
}

/* A capability may hold padding marks, which only tputs understands. */
static void prepare_rescue(bool mouse) {
    static const char *const CAPABILITIES[] = {"sgr0", "cnorm", "rmkx", "rmcup"};
    snprintf(rescue.leave, sizeof rescue.leave, "%s",
             mouse ? "\033[?1002l\033[?1006l\033[?1000l" : "");
    for (size_t i = 0; i < sizeof CAPABILITIES / sizeof *CAPABILITIES; i++) {
        const char *sequence = tigetstr(CAPABILITIES[i]);
        if (sequence)
            tputs(sequence, 1, add_to_rescue);
    }
}

static void handle(int number, void (*handler)(int)) {
    struct sigaction action = {.sa_handler = handler};
    sigemptyset(&action.sa_mask);
    sigaction(number, &action, NULL);
}

/* Before curses starts, since it takes over any signal that is still at its default. */
static void catch_signals(Terminal *terminal) {
    sigset_t held;
    sigemptyset(&held);
    sigaddset(&held, SIGWINCH);
    sigaddset(&held, SIGTSTP);
    handle(SIGTSTP, note_signal);
    for (size_t i = 0; i < sizeof ENDING_SIGNALS / sizeof *ENDING_SIGNALS; i++) {
        sigaddset(&held, ENDING_SIGNALS[i]);
        handle(ENDING_SIGNALS[i], note_signal);
    }
    for (size_t i = 0; i < sizeof FATAL_SIGNALS / sizeof *FATAL_SIGNALS; i++)
        handle(FATAL_SIGNALS[i], rescue_and_die);
    pthread_sigmask(SIG_BLOCK, &held, &terminal->usual_mask);
}

static void report_drags(const Terminal *terminal, bool on) {
    if (terminal->mouse)
        fputs(on ? DRAGS_ON : DRAGS_OFF, stdout);
    fflush(stdout);
}

static bool start_curses(Terminal *terminal, Error *error) {
    /* Exported sizes would stop curses from following the window. */
    unsetenv("LINES");
    unsetenv("COLUMNS");
    const char *name = getenv("TERM");
    terminal->screen = newterm(NULL, stdout, terminal->keyboard);
    if (!terminal->screen || !tigetstr("cup"))
        return ERROR_AT(error, NULL, 0, "the explorer cannot draw on this terminal (TERM=%.60s)",
                        name ? name : "");
    cbreak();
    noecho();
    keypad(stdscr, TRUE);
    nodelay(stdscr, TRUE);
    set_escdelay(ESCAPE_DELAY_MS);
    mouseinterval(0);
    terminal->mouse = mousemask(ALL_MOUSE_EVENTS | REPORT_MOUSE_POSITION, NULL) != 0;
    prepare_rescue(terminal->mouse);
    refresh();
    report_drags(terminal, true);
    return true;
}

Terminal *terminal_open(Error *error) {
    FILE *keyboard = isatty(STDIN_FILENO) ? stdin : fopen("/dev/tty", "r");
    if (!keyboard || tcgetattr(STDOUT_FILENO, &rescue.modes) != 0) {
        if (keyboard && keyboard != stdin)
            fclose(keyboard);
        error_format(error, NULL, 0,
                     "the explorer needs a terminal; in a script, use retrolife solve");
        return NULL;
    }
    Terminal *terminal = memory_new(1, sizeof *terminal);
    terminal->keyboard = keyboard;
    catch_signals(terminal);
    if (start_curses(terminal, error))
        return terminal;
    terminal_close(terminal);
    return NULL;
}

void terminal_close(Terminal *terminal) {
    report_drags(terminal, false);
    if (terminal->screen) {
        endwin();
        delscreen(terminal->screen);
    }
    if (terminal->keyboard != stdin)
        fclose(terminal->keyboard);
    rescue.leave[0] = '\0';
    for (size_t i = 0; i < sizeof ENDING_SIGNALS / sizeof *ENDING_SIGNALS; i++)
        handle(ENDING_SIGNALS[i], SIG_DFL);
    pthread_sigmask(SIG_SETMASK, &terminal->usual_mask, NULL);
    free(terminal);
}

static void suspend(Terminal *terminal) {
    suspend_asked = 0;
    report_drags(terminal, false);
    endwin();
    sigset_t held;
    handle(SIGTSTP, SIG_DFL);
    pthread_sigmask(SIG_SETMASK, &terminal->usual_mask, &held);
    raise(SIGTSTP);
    pthread_sigmask(SIG_SETMASK, &held, NULL);
    handle(SIGTSTP, note_signal);
    refresh();
    report_drags(terminal, true);
}

void terminal_wait(Terminal *terminal, int other, double seconds) {
    int keyboard = fileno(terminal->keyboard);
    fd_set readable;
    FD_ZERO(&readable);
    FD_SET(keyboard, &readable);
    FD_SET(other, &readable);
    struct timespec limit = {(time_t)seconds, (long)((seconds - (double)(time_t)seconds) * 1e9)};
    pselect(int_max(keyboard, other) + 1, &readable, NULL, NULL, seconds < 0 ? NULL : &limit,
            &terminal->usual_mask);
    struct termios modes;
    if (tcgetattr(keyboard, &modes) != 0 && !ending_signal)
        ending_signal = SIGHUP;
    if (suspend_asked)
        suspend(terminal);
}

int terminal_ending_signal(void) {
    return ending_signal;
}
