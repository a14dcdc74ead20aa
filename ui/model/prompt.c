#include "ui/model/prompt.h"

#include "ui/terminal/keys.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void prompt_ask(Prompt *prompt, const char *label, const char *suggestion,
                void (*entered)(struct Model *, const char *)) {
    *prompt = (Prompt){.suggested = true, .entered = entered};
    snprintf(prompt->label, sizeof prompt->label, "%s", label);
    snprintf(prompt->text, sizeof prompt->text, "%s", suggestion);
}

void prompt_confirm(Prompt *prompt, void (*answered)(struct Model *, bool), const char *format,
                    ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(prompt->label, sizeof prompt->label, format, arguments);
    va_end(arguments);
    prompt->answered = answered;
}

static Prompt close_prompt(Prompt *prompt) {
    Prompt was = *prompt;
    prompt->entered = NULL;
    prompt->answered = NULL;
    prompt->tabbed = NULL;
    return was;
}

static void type(Prompt *prompt, int key) {
    size_t length = strlen(prompt->text);
    if (key == PRESS_BACKSPACE) {
        while (length > 0 && (prompt->text[--length] & 0xc0) == 0x80)
            continue; /* the rest of a UTF-8 character */
    } else if (key == PRESS_CONTROL('U')) {
        length = 0;
    } else if (key >= ' ' && key < PRESS_UP) {
        length = prompt->suggested ? 0 : length;
        if (length + 1 < sizeof prompt->text)
            prompt->text[length++] = (char)key;
    } else if (key != PRESS_RIGHT && key != PRESS_END) {
        return;
    }
    prompt->text[length] = '\0';
    prompt->suggested = false;
}

void prompt_key(Prompt *prompt, struct Model *model, int key) {
    if (key == PRESS_ESCAPE) {
        close_prompt(prompt);
    } else if (prompt->answered) {
        if (key == 'y' || key == 'Y' || key == 'n' || key == 'N')
            close_prompt(prompt).answered(model, key == 'y' || key == 'Y');
    } else if (key == PRESS_ENTER) {
        Prompt was = close_prompt(prompt);
        was.entered(model, was.text);
        if (prompt->refused) {
            *prompt = was;
            prompt->suggested = false;
        }
    } else if (key == PRESS_TAB && prompt->tabbed) {
        prompt->tabbed(model);
    } else if (prompt->complete &&
               (key == PRESS_TAB || (key == PRESS_RIGHT && !prompt->suggested))) {
        prompt->complete(model);
    } else {
        type(prompt, key);
    }
}
