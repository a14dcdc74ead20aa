#include "ui/actions/finder.h"

#include "life/ascii.h"
#include "life/memory.h"
#include "ui/terminal/keys.h"

#include <stdlib.h>
#include <string.h>

typedef enum {
    MATCH_WHOLE_TITLE,
    MATCH_TITLE_START,
    MATCH_IN_TITLE,
    MATCH_IN_HELP,
    MATCH_NONE
} Match;

const char *finder_title(const Action *action) {
    return action->title                                ? action->title
           : action->mode == MODE_BOARDS && action->run ? action->help
                                                        : NULL;
}

static bool holds(const char *text, const char *word) {
    while (*text && !ascii_starts_with(text, word))
        text++;
    return *text;
}

static bool holds_every_word(const char *text, const char *typed) {
    OWNED(char, words) = memory_format("%s", typed);
    bool all = true;
    for (char *rest = words, *word; all && (word = strsep(&rest, " -"));)
        all = holds(text, word);
    return all;
}

static Match match_of(const Action *action, const char *typed) {
    const char *title = finder_title(action);
    if (!title)
        return MATCH_NONE;
    if (ascii_starts_with(title, typed))
        return ascii_equal(title, typed) ? MATCH_WHOLE_TITLE : MATCH_TITLE_START;
    if (holds_every_word(title, typed))
        return MATCH_IN_TITLE;
    return action->help && holds_every_word(action->help, typed) ? MATCH_IN_HELP : MATCH_NONE;
}

int finder_matches(const Model *model, const Action *matches[FINDER_MOST]) {
    const char *typed = model->view.finder_text + strspn(model->view.finder_text, " -");
    int count = 0;
    for (Match wanted = 0; wanted < MATCH_NONE; wanted++)
        for (const Action *action = ACTIONS; action < ACTIONS + ACTION_COUNT && count < FINDER_MOST;
             action++)
            if (match_of(action, typed) == wanted)
                matches[count++] = action;
    return count;
}

void finder_open(Model *model, int argument) {
    (void)argument;
    navigate_mode(model, MODE_FINDER);
    model->view.finder_text[0] = '\0';
    model->view.finder_line = 0;
}

void finder_type(Model *model, int key) {
    char *text = model->view.finder_text;
    size_t length = strlen(text);
    if (key == PRESS_BACKSPACE || key == PRESS_CONTROL('U'))
        length = key == PRESS_BACKSPACE && length > 0 ? length - 1 : 0;
    else if (key >= ' ' && key < PRESS_BACKSPACE && length + 1 < sizeof model->view.finder_text)
        text[length++] = (char)key;
    text[length] = '\0';
    model->view.finder_line = 0;
}

void finder_move(Model *model, int by) {
    const Action *matches[FINDER_MOST];
    model->view.finder_line =
        int_clamp(model->view.finder_line + by, 0, finder_matches(model, matches) - 1);
}

void finder_choose(Model *model, int argument) {
    const Action *matches[FINDER_MOST];
    if (model->view.finder_line >= finder_matches(model, matches))
        return;
    const Action *action = matches[model->view.finder_line];
    model->view.mode = MODE_BOARDS;
    if (action->mode == MODE_LIST)
        listing_open(model, argument);
    action_run(model, action);
}
