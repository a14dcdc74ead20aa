#include "ui/terminal/terminal.h"

#include "io/text.h"
#include "life/memory.h"
#include "solver/deadline.h"
#include "ui/process/signals.h"
#include "ui/terminal/key_decoder.h"
#include "ui/terminal/osc52.h"

#include <curses.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/select.h>
#include <termcap.h>
#include <termios.h>
#include <unistd.h>

enum { ESCAPE_DELAY_MS = 25 };

/* Reports of drags and of pastes, which curses does not ask for. */
#define DRAGS "\033[?1002"
#define PASTES "\033[?2004"

static const int FAULTS[] = {SIGABRT, SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGSYS};

struct Terminal {
    SCREEN *screen;
    FILE *keyboard;
    bool mouse, pastes;
    KeyDecoder decoder;
    sigset_t usual_mask; /* signals are let in only while waiting, so that none is missed */
};

/* For signal handlers, which can be given nothing. */
static volatile sig_atomic_t suspend_asked, resized;
static struct {
    struct termios modes;
    char leave[256];
} rescue;

static void note_signal(int number) {
    if (number == SIGTSTP)
        suspend_asked = 1;
    else
        resized = 1;
}

/* Curses cannot be called from a signal handler, so what it would send was worked out beforehand.
 */
void terminal_rescue(void) {
    if (write(STDOUT_FILENO, rescue.leave, strlen(rescue.leave)) >= 0)
        tcsetattr(STDOUT_FILENO, TCSANOW, &rescue.modes);
}

static void rescue_and_die(int number) {
    static const char LAST_WORDS[] =
        "\nretrolife: stopped by a fault; your edits will be there when you open the file again\n";
    terminal_rescue();
    (void)!write(STDERR_FILENO, LAST_WORDS, sizeof LAST_WORDS - 1);
    signal(number, SIG_DFL);
    raise(number);
}

static int add_to_rescue(int byte) {
    TEXT_APPEND(rescue.leave, "%c", byte);
    return byte;
}

/* A capability may hold padding marks, which only tputs understands. */
static void prepare_rescue(const Terminal *terminal) {
    static const char *const CAPABILITIES[] = {"sgr0", "cnorm", "rmkx", "rmcup"};
    snprintf(rescue.leave, sizeof rescue.leave, "%s%s",
             terminal->mouse ? DRAGS "l\033[?1006l\033[?1000l" : "",
             terminal->pastes ? PASTES "l" : "");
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
    handle(SIGWINCH, note_signal);
    handle(SIGPIPE, signals_note);
    signals_catch();
    signals_add_ending(&held);
    for (size_t i = 0; i < sizeof FAULTS / sizeof *FAULTS; i++)
        handle(FAULTS[i], rescue_and_die);
    pthread_sigmask(SIG_BLOCK, &held, &terminal->usual_mask);
}

static void request_reports(const Terminal *terminal, bool on) {
    if (terminal->mouse)
        fputs(on ? DRAGS "h" : DRAGS "l", stdout);
    if (terminal->pastes)
        fputs(on ? PASTES "h" : PASTES "l", stdout);
    fflush(stdout);
}

/* Curses' own decoder loses mouse reports that come together, and knows nothing of pastes. */
static void learn_keys(KeyDecoder *decoder) {
    static const KeySequence CAPABILITIES[] = {
        {"kcuu1", PRESS_UP},    {"kcud1", PRESS_DOWN},  {"kcub1", PRESS_LEFT},
        {"kcuf1", PRESS_RIGHT}, {"kpp", PRESS_PAGE_UP}, {"knp", PRESS_PAGE_DOWN},
        {"khome", PRESS_HOME},  {"kend", PRESS_END},    {"kf1", PRESS_F1},
        {"kent", PRESS_ENTER},
    };
    decoder->escape_delay = (getenv("ESCDELAY") ? get_escdelay() : ESCAPE_DELAY_MS) / 1000.0;
    KeySequence *next = decoder->terminal_keys;
    for (size_t i = 0; i < sizeof CAPABILITIES / sizeof *CAPABILITIES; i++) {
        const char *bytes = tigetstr(CAPABILITIES[i].bytes);
        if (bytes && bytes[0] == PRESS_ESCAPE && bytes[1])
            *next++ = (KeySequence){bytes, CAPABILITIES[i].key};
    }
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
    typeahead(-1);
    terminal->mouse = mousemask(ALL_MOUSE_EVENTS | REPORT_MOUSE_POSITION, NULL) != 0;
    terminal->pastes =
        strncmp(tigetstr("cup"), "\033[", 2) == 0; /* others would print the request */
    prepare_rescue(terminal);
    learn_keys(&terminal->decoder);
    refresh();
    request_reports(terminal, true);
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
    request_reports(terminal, false);
    if (terminal->screen) {
        endwin();
        delscreen(terminal->screen);
    }
    if (terminal->keyboard != stdin)
        fclose(terminal->keyboard);
    rescue.leave[0] = '\0';

    pthread_sigmask(SIG_SETMASK, &terminal->usual_mask, NULL);
    free(terminal);
}

static void suspend(Terminal *terminal) {
    suspend_asked = 0;
    request_reports(terminal, false);
    endwin();
    sigset_t held;
    handle(SIGTSTP, SIG_DFL);
    pthread_sigmask(SIG_SETMASK, &terminal->usual_mask, &held);
    raise(SIGTSTP);
    pthread_sigmask(SIG_SETMASK, &held, NULL);
    handle(SIGTSTP, note_signal);
    resized = 1;
    refresh();
    request_reports(terminal, true);
}

void terminal_wait(Terminal *terminal, int other, double seconds) {
    int keyboard = fileno(terminal->keyboard);
    double for_keys = key_decoder_wait(&terminal->decoder, deadline_clock());
    seconds = for_keys >= 0 && (seconds < 0 || for_keys < seconds) ? for_keys : seconds;
    fd_set readable;
    FD_ZERO(&readable);
    FD_SET(keyboard, &readable);
    FD_SET(other, &readable);
    struct timespec limit = {(time_t)seconds, (long)((seconds - (double)(time_t)seconds) * 1e9)};
    /* pselect lets no signal in if input is waiting, as it may always be. */
    sigset_t held;
    pthread_sigmask(SIG_SETMASK, &terminal->usual_mask, &held);
    pthread_sigmask(SIG_SETMASK, &held, NULL);
    if (!signals_received() && !suspend_asked && !resized)
        pselect(int_max(keyboard, other) + 1, &readable, NULL, NULL, seconds < 0 ? NULL : &limit,
                &terminal->usual_mask);
    struct termios modes;
    if (tcgetattr(keyboard, &modes) != 0)
        signals_note(SIGHUP);
    if (suspend_asked)
        suspend(terminal);
}

void terminal_copy(const Terminal *terminal, const char *text) {
    if (terminal->pastes)
        osc52_write(stdout, text);
    fflush(stdout);
}

static void follow_window(void) {
    resized = 0;
    struct winsize size;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row > 0 && size.ws_col > 0)
        resize_term(size.ws_row, size.ws_col);
}

bool terminal_read(Terminal *terminal, Event *event) {
    if (resized) {
        follow_window();
        *event = (Event){.kind = EVENT_RESIZE};
        return true;
    }
    KeyDecoder *decoder = &terminal->decoder;
    /* Bytes that came while the program was busy were in time, so nothing expires before they are
     * read. */
    if (key_decoder_next(decoder, decoder->last_arrival, event))
        return true;
    struct pollfd keyboard = {fileno(terminal->keyboard), POLLIN, 0};
    char bytes[DECODER_MOST_FED];
    ssize_t count = poll(&keyboard, 1, 0) > 0 ? read(keyboard.fd, bytes, sizeof bytes) : 0;
    double now = deadline_clock();
    key_decoder_feed(decoder, bytes, count > 0 ? (size_t)count : 0, now);
    return key_decoder_next(decoder, now, event);
}
