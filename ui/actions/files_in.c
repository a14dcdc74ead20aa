#include "ui/actions/files.h"
#include "ui/lessons/course.h"
#include "ui/model/open.h"

#include <stdlib.h>
#include <string.h>

void files_expand(const char *typed, char path[PROVENANCE_PATH]) {
    const char *home = getenv("HOME");
    scan_spaces(&typed);
    bool at_home = home && strncmp(typed, "~/", 2) == 0;
    snprintf(path, PROVENANCE_PATH, "%s%s", at_home ? home : "", typed + at_home);
    for (size_t end = strlen(path); end > 0 && path[end - 1] == ' ';)
        path[--end] = '\0';
}

/* Goes on at once if nothing would be lost. */
static void confirm_leaving(Model *model, const char *action, void (*answered)(Model *, bool)) {
    int unsaved = model_unsaved_count(model);
    if (course_step(model))
        MODEL_SAY(model, "a lesson keeps its own board; q leaves it");
    else if (unsaved == 0 && solve_all_unexported(model->document.solve_all))
        prompt_confirm(&model->view.prompt, answered,
                       "Solve all's starts are not exported (b, then e). %s anyway?", action);
    else if (unsaved == 0)
        answered(model, true);
    else
        prompt_confirm(&model->view.prompt, answered, "%d puzzle%s unsaved edits (%s). %s anyway?",
                       unsaved, unsaved == 1 ? " has" : "s have",
                       unsaved == 1 && history_unsaved(model_history(model)) ? "s saves"
                                                                             : "marked in the list",
                       action);
}

static void quit(Model *model, bool yes) {
    model->requests.leaving = yes;
}

void files_quit(Model *model) {
    model->requests.leaving_once_written = export_jobs_running(model->exports);
    if (model->requests.leaving_once_written)
        MODEL_SAY(model, "quitting once the export is written; Esc stops both");
    else
        confirm_leaving(model, "Quit", quit);
}

static void open_path(Model *model, const char *typed) {
    char path[PROVENANCE_PATH];
    files_expand(typed, path);
    if (!*path)
        return;
    Error error;
    /* "-" would be standard input, which is the keyboard. */
    Document *document =
        document_open(strcmp(path, "-") == 0 ? "./-" : path, (Overrides){0}, &error);
    if (document && document_check_targets(document, &error)) {
        model_open_document(model, document);
        return;
    }
    document_free(document);
    MODEL_WARN(model, "%s", error.text);
    model->view.prompt.refused = true;
}

static void ask_path(Model *model, bool yes) {
    if (yes)
        prompt_ask(&model->view.prompt, "open file", "", open_path);
}

void files_ask_open(Model *model, int argument) {
    (void)argument;
    confirm_leaving(model, "Open another file", ask_path);
}

static void open_blank(Model *model, const char *text) {
    Space space = {EDGES_TORUS, 0, 0, .margin = DEFAULT_MARGIN};
    bool good = scan_int(&text, 1, TARGET_MAX_SIDE, &space.width);
    space.height = space.width;
    good =
        good && (!scan_literal(&text, "x") || scan_int(&text, 1, TARGET_MAX_SIDE, &space.height));
    model->view.prompt.refused = !(good && (scan_end(&text) || edges_parse(text, &space.edges)));
    if (!model->view.prompt.refused)
        model_open_document(model, document_blank(space, 1));
    else
        MODEL_WARN(model, "give a size up to %dx%d, and then torus, dead, plane or open",
                   TARGET_MAX_SIDE, TARGET_MAX_SIDE);
}

static void ask_size(Model *model, bool yes) {
    if (yes)
        prompt_ask(&model->view.prompt, "blank board (width x height, edges)", "25x25 torus",
                   open_blank);
}

void files_ask_blank(Model *model, int argument) {
    (void)argument;
    confirm_leaving(model, "Start a blank board", ask_size);
}
