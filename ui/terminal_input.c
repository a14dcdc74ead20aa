#include "ui/terminal_input.h"

#include <curses.h>

static Event mouse_event(TerminalInput *input) {
    MEVENT mouse;
    if (getmouse(&mouse) != OK)
        return (Event){.kind = EVENT_OTHER};
    Event event = {EVENT_OTHER, 0, {mouse.y, mouse.x}};
    if (mouse.bstate & (BUTTON4_PRESSED | BUTTON5_PRESSED))
        return (Event){.key = mouse.bstate & BUTTON4_PRESSED ? PRESS_WHEEL_UP : PRESS_WHEEL_DOWN};
    if (mouse.bstate & BUTTON3_PRESSED)
        event.kind = EVENT_RIGHT_CLICK;
    else if (input->button_down)
        event.kind = EVENT_DRAG;
    else if (mouse.bstate & (BUTTON1_PRESSED | BUTTON1_CLICKED))
        event.kind = EVENT_CLICK;
    if (mouse.bstate & (BUTTON1_PRESSED | BUTTON1_RELEASED))
        input->button_down = !(mouse.bstate & BUTTON1_RELEASED);
    return event;
}

/* A key that terminfo does not know arrives as Esc and then letters, which must not be obeyed. */
static bool skip_unknown_sequence(void) {
    int next = getch();
    if (next != '[') {
        if (next != ERR)
            ungetch(next);
        return false;
    }
    do
        next = getch();
    while (next >= ' ' && next < '@');
    return true;
}

bool terminal_input_read(TerminalInput *input, Event *event) {
    static const int TRANSLATIONS[][2] = {
        {KEY_UP, PRESS_UP},       {KEY_DOWN, PRESS_DOWN},     {KEY_LEFT, PRESS_LEFT},
        {KEY_RIGHT, PRESS_RIGHT}, {KEY_PPAGE, PRESS_PAGE_UP}, {KEY_NPAGE, PRESS_PAGE_DOWN},
        {KEY_HOME, PRESS_HOME},   {KEY_END, PRESS_END},       {KEY_F(1), PRESS_F1},
        {KEY_ENTER, PRESS_ENTER}, {'\r', PRESS_ENTER},        {KEY_BACKSPACE, PRESS_BACKSPACE},
        {'\b', PRESS_BACKSPACE},
    };
    int key = getch();
    if (key == ERR)
        return false;
    if (key == PRESS_ESCAPE && skip_unknown_sequence())
        key = KEY_MAX;
    *event = key == KEY_MOUSE ? mouse_event(input)
                              : (Event){key < KEY_MIN ? EVENT_KEY : EVENT_OTHER, key, {0, 0}};
    for (size_t i = 0; i < sizeof TRANSLATIONS / sizeof *TRANSLATIONS; i++)
        if (key == TRANSLATIONS[i][0])
            *event = (Event){EVENT_KEY, TRANSLATIONS[i][1], {0, 0}};
    return true;
}
