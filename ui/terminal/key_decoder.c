#include "ui/terminal/key_decoder.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* In seconds: between two bytes of a sequence that has plainly begun, and within a paste. */
static const double SEQUENCE_GAP = 0.5;
static const double PASTE_GAP = 10;
static const double TYPING_GAP = 0.12; /* between two keys that a person types, at the least */

static const char PASTE_START[] = "\033[200~";
static const char PASTE_END[] = "\033[201~";

enum { LONGEST_SEQUENCE = 64, INCOMPLETE = 0 };

/* A mouse report's button number, and the flags that are added to it. */
enum {
    LEFT = 0,
    RIGHT = 2,
    RELEASED = 3,
    BUTTON_BITS = 3,
    MOTION = 32,
    WHEEL = 64,
    EXTRA_BUTTONS = 128
};

/* After Esc. Those with O are sent in application mode, which has the keypad's keys too. */
static const KeySequence STANDARD_KEYS[] = {
    {"[A", PRESS_UP},    {"[B", PRESS_DOWN},     {"[C", PRESS_RIGHT},
    {"[D", PRESS_LEFT},  {"[H", PRESS_HOME},     {"[F", PRESS_END},
    {"OA", PRESS_UP},    {"OB", PRESS_DOWN},     {"OC", PRESS_RIGHT},
    {"OD", PRESS_LEFT},  {"OH", PRESS_HOME},     {"OF", PRESS_END},
    {"[1~", PRESS_HOME}, {"[4~", PRESS_END},     {"[7~", PRESS_HOME},
    {"[8~", PRESS_END},  {"[5~", PRESS_PAGE_UP}, {"[6~", PRESS_PAGE_DOWN},
    {"OP", PRESS_F1},    {"[11~", PRESS_F1},     {"OM", PRESS_ENTER},
    {"OX", '='},         {"[Z", PRESS_BACK_TAB},
};

static size_t waiting(const KeyDecoder *decoder) {
    return decoder->end - decoder->first;
}

/* Whether the waiting bytes agree with a sequence, as far as they go. */
static bool agrees(const KeyDecoder *decoder, const char *sequence) {
    size_t length = strlen(sequence);
    return memcmp(&decoder->bytes[decoder->first], sequence,
                  length < waiting(decoder) ? length : waiting(decoder)) == 0;
}

void key_decoder_feed(KeyDecoder *decoder, const char *bytes, size_t count, double now) {
    if (count == 0)
        return;
    memmove(decoder->bytes, &decoder->bytes[decoder->first], waiting(decoder));
    decoder->end -= decoder->first;
    decoder->first = 0;
    if (decoder->after_escape &&
        now - decoder->last_arrival < decoder->escape_delay + SEQUENCE_GAP &&
        (*bytes == '[' || *bytes == 'O')) {
        decoder->bytes[decoder->end++] = PRESS_ESCAPE;
        decoder->late = true;
    }
    decoder->after_escape = false;
    memcpy(&decoder->bytes[decoder->end], bytes, count);
    decoder->end += count;
    decoder->bytes[decoder->end] = '\0';
    decoder->last_gap = decoder->end > count + 1 ? now - decoder->last_arrival : 0;
    decoder->last_arrival = now;
}

static double longest_gap(const KeyDecoder *decoder) {
    if (decoder->pasting)
        return PASTE_GAP;
    return waiting(decoder) == 1 ? decoder->escape_delay
                                 : fmax(decoder->escape_delay, SEQUENCE_GAP);
}

double key_decoder_wait(const KeyDecoder *decoder, double now) {
    if (waiting(decoder) == 0 && !decoder->pasting)
        return -1;
    return fmax(0, decoder->last_arrival + longest_gap(decoder) - now);
}

static bool go_on_pasting(KeyDecoder *decoder, double now, Event *event) {
    for (; waiting(decoder) > 0 && !agrees(decoder, PASTE_END); decoder->first++) {
        char byte = decoder->bytes[decoder->first];
        /* Terminals send a line end as a carriage return. */
        bool skipped = byte == '\0' || (byte == '\n' && decoder->after_return);
        decoder->after_return = byte == '\r';
        if (!skipped && decoder->paste_length + 1 < PASTE_TEXT)
            decoder->paste[decoder->paste_length++] = byte == '\r' ? '\n' : byte;
    }
    bool ended = waiting(decoder) >= strlen(PASTE_END);
    if (!ended && key_decoder_wait(decoder, now) > 0)
        return false;
    decoder->first = ended ? decoder->first + strlen(PASTE_END) : decoder->end;
    decoder->pasting = false;
    decoder->paste[decoder->paste_length] = '\0';
    *event = (Event){EVENT_PASTE,
                     .text = decoder->paste_length + 1 < PASTE_TEXT ? decoder->paste : NULL};
    return true;
}

/* Of the sequence that starts with this Esc, by the grammar of ECMA-48 and the common departures
 * from it. 1 if the Esc starts none. */
static size_t standard_length(const char *bytes, size_t count) {
    if (count < 2)
        return INCOMPLETE;
    if (bytes[1] != '[' && bytes[1] != 'O')
        return 1;
    if (bytes[1] == '[' && count > 2 && (bytes[2] == 'M' || bytes[2] == '[')) {
        size_t fixed =
            bytes[2] == 'M' ? 6 : 4; /* an old mouse report; a Linux console's F1 to F5 */
        return count < fixed ? INCOMPLETE : fixed;
    }
    size_t length = 2 + strspn(bytes + 2, "0123456789:;<=>?");
    if (length >= LONGEST_SEQUENCE)
        return length;
    if (length == count)
        return INCOMPLETE;
    if ((bytes[length] >= '@' && bytes[length] <= '~') || (bytes[length] == '$' && length > 2))
        return length + 1;
    return length == 2 ? 1 : length;
}

/* 0 for a key that the explorer does not use. */
static int standard_key(const char *bytes, size_t length) {
    for (size_t i = 0; i < sizeof STANDARD_KEYS / sizeof *STANDARD_KEYS; i++)
        if (strlen(STANDARD_KEYS[i].bytes) == length - 1 &&
            memcmp(bytes + 1, STANDARD_KEYS[i].bytes, length - 1) == 0)
            return STANDARD_KEYS[i].key;
    /* The keypad's * + , - . / and digits. */
    return length == 3 && bytes[1] == 'O' && bytes[2] >= 'j' && bytes[2] <= 'y'
               ? bytes[2] - 'j' + '*'
               : 0;
}

/* Rows and columns count from 1. */
static Event mouse_event(KeyDecoder *decoder, int button, int col, int row) {
    Event event = {EVENT_OTHER, .at = {row - 1, col - 1}};
    int which = button & BUTTON_BITS;
    if (button & EXTRA_BUTTONS)
        return event;
    if (button & WHEEL)
        return which < 2 ? (Event){.key = which == 0 ? PRESS_WHEEL_UP : PRESS_WHEEL_DOWN} : event;
    if (button & MOTION || which == RELEASED)
        event.kind = decoder->button_down ? EVENT_DRAG : EVENT_OTHER;
    else if (which == LEFT || which == RIGHT)
        event.kind = which == LEFT ? EVENT_CLICK : EVENT_RIGHT_CLICK;
    if (!(button & MOTION))
        decoder->button_down = which == LEFT;
    return event;
}

static Event sequence_event(KeyDecoder *decoder, const char *bytes, size_t length) {
    const unsigned char *raw = (const unsigned char *)bytes;
    if (length == 6 && bytes[1] == '[' && bytes[2] == 'M')
        return mouse_event(decoder, raw[3] - ' ', raw[4] - ' ', raw[5] - ' ');
    if (bytes[2] == '<' && (bytes[length - 1] == 'M' || bytes[length - 1] == 'm')) {
        int numbers[3] = {0};
        char *at = (char *)bytes + 2;
        for (int i = 0; i < 3 && (*at == '<' || *at == ';'); i++)
            numbers[i] = (int)(strtoul(at + 1, &at, 10) & 0xffff);
        return mouse_event(decoder, numbers[0] | (bytes[length - 1] == 'm' ? RELEASED : 0),
                           numbers[1], numbers[2]);
    }
    int key = standard_key(bytes, length);
    bool function_key =
        bytes[1] == 'O' ||
        (bytes[length - 1] == '~' && !agrees(decoder, PASTE_START) && !agrees(decoder, PASTE_END));
    return (Event){key ? EVENT_KEY : EVENT_OTHER, .key = key || !function_key ? key : PRESS_UNUSED};
}

/* Returns the length of the sequence that is waiting, and its event. */
static size_t decode_sequence(KeyDecoder *decoder, Event *event) {
    const char *bytes = &decoder->bytes[decoder->first];
    size_t length = standard_length(bytes, waiting(decoder));
    *event = length > 1 ? sequence_event(decoder, bytes, length) : (Event){.key = PRESS_ESCAPE};
    for (const KeySequence *known = decoder->terminal_keys;
         known->bytes && (length <= 1 || event->kind == EVENT_OTHER); known++)
        if (agrees(decoder, known->bytes)) {
            *event = (Event){.key = known->key};
            return waiting(decoder) < strlen(known->bytes) ? INCOMPLETE : strlen(known->bytes);
        }
    /* Well after an Esc, O is more likely the key that opens a file, if a digit or a small letter
     * follows, or anything at a typist's pace. */
    bool typed =
        decoder->late && bytes[1] == 'O' && bytes[2] &&
        (decoder->last_gap > TYPING_GAP || bytes[2] <= '9' || (bytes[2] >= 'a' && bytes[2] != 'k'));
    return typed ? 1 : length;
}

static bool next_escape(KeyDecoder *decoder, double now, Event *event) {
    size_t length = decode_sequence(decoder, event);
    if (length == INCOMPLETE) {
        if (key_decoder_wait(decoder, now) > 0)
            return false;
        /* Esc alone, or with one more key, was typed. Anything longer is a broken sequence. */
        length = waiting(decoder) <= 2 ? 1 : waiting(decoder);
        *event = (Event){length == 1 ? EVENT_KEY : EVENT_OTHER, .key = PRESS_ESCAPE};
        decoder->after_escape = waiting(decoder) == 1;
    } else if (length == strlen(PASTE_START) && agrees(decoder, PASTE_START)) {
        decoder->pasting = true;
        decoder->after_return = false;
        decoder->paste_length = 0;
    }
    /* Its Esc has been acted on already, so the rest must not be. */
    if (decoder->late)
        event->kind = EVENT_OTHER;
    decoder->late = false;
    decoder->first += length;
    return true;
}

bool key_decoder_next(KeyDecoder *decoder, double now, Event *event) {
    if (decoder->pasting)
        return go_on_pasting(decoder, now, event);
    if (waiting(decoder) == 0)
        return false;
    int byte = (unsigned char)decoder->bytes[decoder->first];
    if (byte == PRESS_ESCAPE)
        return next_escape(decoder, now, event);
    decoder->first++;
    *event = (Event){.key = byte == '\r' ? PRESS_ENTER : byte == '\b' ? PRESS_BACKSPACE : byte};
    return true;
}
