#include "ui/terminal/osc52.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

/* In bytes of text, of which base64 makes a third more. tmux drops a sequence of more than 1 MiB.
 * GNU screen keeps 768 bytes of a sequence, and prints the rest. */
enum { MOST_BYTES = 750000, SCREEN_PIECE = 180, SCREEN_MOST_BYTES = 540 };

/* TERM=screen may be GNU screen or tmux. Each sets a variable of its own, but ssh drops both. */
static bool may_be_screen(void) {
    const char *term = getenv("TERM");
    return term && strncmp(term, "screen", strlen("screen")) == 0 &&
           (getenv("STY") || !getenv("TMUX"));
}

static bool is_screen(void) {
    return may_be_screen() && getenv("STY") && !getenv("TMUX");
}

size_t osc52_most_bytes(void) {
    return may_be_screen() && !is_screen() ? SCREEN_MOST_BYTES : MOST_BYTES;
}

static void write_base64(FILE *stream, const char *text, size_t size) {
    static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (size_t at = 0; at < size; at += 3) {
        unsigned bits = 0;
        for (size_t i = 0; i < 3; i++)
            bits = bits << 8 | (at + i < size ? (unsigned char)text[at + i] : 0);
        for (size_t i = 0; i < 4; i++)
            fputc(at + i <= size ? DIGITS[bits >> (18 - 6 * i) & 63] : '=', stream);
    }
}

/* GNU screen passes on only what is wrapped in a device control string, which tmux ignores. */
static void write_through_screen(FILE *stream, const char *text, size_t size) {
    fputs("\033P\033]52;c;", stream);
    for (; size > SCREEN_PIECE; text += SCREEN_PIECE, size -= SCREEN_PIECE) {
        write_base64(stream, text, SCREEN_PIECE);
        fputs("\033\\\033P", stream);
    }
    write_base64(stream, text, size);
    fputs("\a\033\\", stream);
}

void osc52_write(FILE *stream, const char *text) {
    if (may_be_screen())
        write_through_screen(stream, text, strlen(text));
    if (is_screen())
        return;
    fputs("\033]52;c;", stream);
    write_base64(stream, text, strlen(text));
    fputc('\a', stream);
}
