/* Typed words: a new target, or a drawn pin in the predecessor that has the focus. */
#include "io/text.h"
#include "pictures/font.h"
#include "solver/teach/narration.h"
#include "ui/actions/edit.h"
#include "ui/actions/files.h"
#include "ui/lessons/course.h"
#include "ui/model/open.h"

#include <string.h>

/* The prompt has one line, so a line end is shown there as these two characters. */
static const char LINE_END[] = "\\n";

static void add_line_end(Model *model) {
    TEXT_APPEND(model->view.prompt.text, "%s", LINE_END);
    model->view.prompt.suggested = false;
}

/* False if nothing was typed. */
static bool read_words(const char *typed, char words[PROMPT_TEXT]) {
    size_t length = 0;
    for (const char *c = typed; *c; c++) {
        bool ends_line = strncmp(c, LINE_END, 2) == 0;
        words[length++] = ends_line ? '\n' : *c;
        c += ends_line;
    }
    words[length] = '\0';
    return length > 0;
}

static void open_words(Model *model, const char *typed) {
    char words[PROMPT_TEXT];
    Error error;
    if (!read_words(typed, words))
        return;
    Document *document = document_from_words(words, (Overrides){0}, &error);
    if (!document)
        MODEL_REFUSE_TEXT(model, "%s", error.text);
    else if (course_step(model))
        model_open_document(model, document);
    else
        files_offer(model, document, "Start from these words");
}

static void pin_words(Model *model, const char *typed) {
    char words[PROMPT_TEXT];
    Error error;
    LOCAL_SHAPE(letters);
    if (!read_words(typed, words))
        return;
    if (!font_draw(words, &letters.live, &error)) {
        MODEL_REFUSE_TEXT(model, "%s", error.text);
        return;
    }
    board_init_full(&letters.fixed, letters.live.box);
    model->view.prompt.refused = !edit_pin_shape(model, &letters);
}

void words_ask(Model *model, int argument) {
    (void)argument;
    Prompt *prompt = &model->view.prompt;
    bool pins = model->view.focus > 0 && !course_step(model);
    char label[PROMPT_LABEL] = "words";
    if (pins)
        snprintf(label, sizeof label, "words to pin in %s",
                 generation_name(model->view.focus).text);
    prompt_ask(prompt, label, "", pins ? pin_words : open_words);
    prompt->tabbed = add_line_end;
    prompt->harmless = true;
    prompt->keys =
        pins ? "enter pin at the cursor  tab new line  esc cancel  (End, then \": a new target)"
             : "enter accept  tab new line  esc cancel";
}
