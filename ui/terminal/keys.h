/* What the terminal sends, in the explorer's own terms. */
#ifndef RETROLIFE_UI_TERMINAL_KEYS_H
#define RETROLIFE_UI_TERMINAL_KEYS_H

#include "life/box.h"

/* A key is a byte of text, or one of these. */
enum {
    PRESS_TAB = '\t',
    PRESS_ENTER = '\n',
    PRESS_ESCAPE = 27,
    PRESS_BACKSPACE = 127,
    PRESS_UP = 256,
    PRESS_DOWN,
    PRESS_LEFT,
    PRESS_RIGHT,
    PRESS_PAGE_UP,
    PRESS_PAGE_DOWN,
    PRESS_HOME,
    PRESS_END,
    PRESS_F1,
    PRESS_BACK_TAB, /* Shift-Tab */
    PRESS_WHEEL_UP,
    PRESS_WHEEL_DOWN,
    PRESS_UNUSED, /* with EVENT_OTHER: a function key that has no name here */
};
#define PRESS_CONTROL(letter) ((letter)&31)

typedef enum {
    EVENT_KEY,
    EVENT_CLICK,
    EVENT_RIGHT_CLICK,
    EVENT_DRAG,
    EVENT_PASTE,
    EVENT_RESIZE,
    EVENT_OTHER
} EventKind;

typedef struct {
    EventKind kind;
    int key;
    Cell at;          /* on the screen */
    const char *text; /* of a paste, borrowed until the next event; NULL if it was too long */
} Event;

/* Whether the user has asked for something. */
static inline bool event_is_input(Event event) {
    return event.kind != EVENT_RESIZE && event.kind != EVENT_OTHER;
}

#endif
