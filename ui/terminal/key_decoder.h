/* Turns the bytes that a terminal sends into events: keys, mouse reports and pastes. The bytes of
 * one event may come in any number of reads, and one read may hold any number of events. It is told
 * the time, in seconds, and knows neither curses nor a clock. */
#ifndef RETROLIFE_UI_TERMINAL_KEY_DECODER_H
#define RETROLIFE_UI_TERMINAL_KEY_DECODER_H

#include "ui/terminal/keys.h"

#include <stddef.h>

enum { DECODER_BYTES = 4096, DECODER_KEYS = 16, PASTE_TEXT = 1 << 21 };

typedef struct {
    const char *bytes;
    int key;
} KeySequence;

/* Zeroed, apart from the first two, it is ready for use. */
typedef struct {
    double escape_delay; /* after which Esc is taken for a key, and not the start of a sequence */
    KeySequence
        terminal_keys[DECODER_KEYS]; /* beside the standard ones; unused ones have no bytes */

    char bytes[DECODER_BYTES];
    size_t first, end; /* of those not yet decoded */
    double last_arrival;
    double last_gap;   /* before that, if it carried on a sequence that had begun; else 0 */
    bool after_escape; /* the last thing was an Esc that waited out its delay */
    bool late; /* the first byte is that Esc again, since more of a sequence may have come */
    bool button_down;
    bool pasting, after_return;
    char paste[PASTE_TEXT];
    size_t paste_length;
} KeyDecoder;

enum { DECODER_MOST_FED = DECODER_BYTES / 2 };

/* Only once key_decoder_next has returned false. */
void key_decoder_feed(KeyDecoder *decoder, const char *bytes, size_t count, double now);
/* False if there is no whole event yet. */
bool key_decoder_next(KeyDecoder *decoder, double now, Event *event);
/* How long until key_decoder_next should be asked again though nothing comes; negative for never.
 */
double key_decoder_wait(const KeyDecoder *decoder, double now);

#endif
