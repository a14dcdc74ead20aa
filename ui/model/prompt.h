/* A question on the message line, answered with a line of text or with y or n. */
#ifndef RETROLIFE_UI_MODEL_PROMPT_H
#define RETROLIFE_UI_MODEL_PROMPT_H

#include <stdbool.h>
#include <stddef.h>

enum { PROMPT_TEXT = 1024, PROMPT_LABEL = 256 };

struct Model;

typedef struct {
    char label[PROMPT_LABEL];
    char text[PROMPT_TEXT];
    bool suggested;   /* typing replaces the text */
    bool refused;     /* `entered` may set this, to have the text corrected */
    bool harmless;    /* it cannot lead to a file, so a lesson may answer it */
    const char *keys; /* a line on what keys do here; or NULL */
    char
        formats[PROMPT_LABEL]; /* the extensions that a file name may have, to show with the keys */
    int choice;                /* for the asker's own use */

    /* One of these is set while the prompt is open, and is called after it has closed. A yes-or-no
     * question leaves the text as the last prompt had it. */
    void (*entered)(struct Model *model, const char *text);
    void (*answered)(struct Model *model, bool yes);
    void (*tabbed)(struct Model *model); /* may be NULL */
    /* For the right arrow, and for Tab if that does nothing else. May be NULL. */
    void (*complete)(struct Model *model);
} Prompt;

static inline bool prompt_is_open(const Prompt *prompt) {
    return prompt->entered || prompt->answered;
}

void prompt_ask(Prompt *prompt, const char *label, const char *suggestion,
                void (*entered)(struct Model *, const char *));
void prompt_confirm(Prompt *prompt, void (*answered)(struct Model *, bool), const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* `model` is passed on to the prompt's functions. */
void prompt_key(Prompt *prompt, struct Model *model, int key);

#endif
