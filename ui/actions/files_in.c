#include "ui/actions/files.h"
#include "ui/lessons/course.h"
#include "ui/model/file_names.h"
#include "ui/model/open.h"
#include "ui/model/remembered.h"
#include "ui/model/transition.h"

#include <math.h>
#include <string.h>
#include <sys/stat.h>

void files_confirm_leaving(Model *model, const char *action, void (*answered)(Model *, bool)) {
    Error error;
    int lost = remembered_finish(model, &error);
    if (course_step(model))
        MODEL_SAY(model, LESSON_KEEPS_ITS_BOARD);
    else if (lost > 0)
        prompt_confirm(&model->view.prompt, answered,
                       "Edits are not stored for %d puzzle%s (s saves). %s anyway?", lost,
                       plural(lost), action);
    else if (solve_all_unexported(model->document.solve_all) &&
             !result_store_path(model->document.store))
        prompt_confirm(&model->view.prompt, answered,
                       "The solved rows are not exported (b, then e). %s anyway?", action);
    else
        answered(model, true);
}

static void quit(Model *model, bool yes) {
    model->requests.leaving = yes;
}

void files_quit(Model *model) {
    model->requests.leaving_once_written = export_jobs_running(model->exports);
    if (model->requests.leaving_once_written)
        MODEL_SAY(model, "quitting once the export is written");
    else
        files_confirm_leaving(model, "Quit", quit);
}

static void open_waiting(Model *model, bool yes) {
    if (yes) {
        model_open_document(model, model->view.to_open);
        model->view.to_open = NULL;
    }
}

void files_offer(Model *model, Document *document, const char *action) {
    document_free(model->view.to_open);
    model->view.to_open = document;
    files_confirm_leaving(model, action, open_waiting);
}

static bool merge(Model *model, Document *submission, Error *error) {
    if (!model->document.store || !model->config->document->from.kaggle)
        return ERROR_AT(error, submission->name, 0,
                        "a submission has starts but no targets; open its puzzles first");
    if (!solution_check_submission(submission, model_set(model)->space, error))
        return false;
    model_load(model, INFINITY);
    result_store_merge(model->document.store, submission);
    listing_open(model, 0);
    MODEL_SAY(model, "merging the submission's rows");
    return true;
}

/* False unless the document is a workspace that was saved from a row of the open table. */
static bool put_back(Model *model, const Document *saved) {
    const Document *table = model->config->document;
    const Workspace *work = saved->workspace;
    struct stat file;
    size_t index;
    if (!work || !(table->from.kaggle || table->set.count > 1) || stat(saved->path, &file) != 0 ||
        !model_find(model, work->puzzle.id, &index) ||
        !remembered_came_from_row(model, index, work, file.st_mtime))
        return false;
    model->view.mode = MODE_BOARDS;
    model_open_puzzle(model, index);
    remembered_branch(model, work);
    transition_adopt(model, work);
    transition_describe(model, "put the workspace back in its row");
    return true;
}

static void open_path(Model *model, const char *typed) {
    char path[PROVENANCE_PATH];
    file_name_expand(typed, path);
    if (!*path)
        return;
    Error error;
    /* "-" would be standard input, which is the keyboard. */
    Document *document = document_open(
        strcmp(path, "-") == 0 ? "./-" : path,
        (Overrides){.picture = model->config->picture, .picture_or_not = true}, &error);
    if (document && put_back(model, document)) {
        document_free(document);
    } else if (document && document->set.has[LAYER_TARGET]) {
        files_offer(model, document, "Open another file");
    } else if (!document || !merge(model, document, &error)) {
        document_free(document);
        MODEL_REFUSE_TEXT(model, "%s", error.text);
    }
}

void files_ask_open(Model *model, int argument) {
    (void)argument;
    if (course_step(model)) {
        MODEL_SAY(model, LESSON_KEEPS_ITS_BOARD);
        return;
    }
    prompt_ask(&model->view.prompt, "open file", "", open_path);
    model->view.prompt.complete = file_name_complete;
    model->view.prompt.keys = "tab complete  enter open, or merge a submission  esc cancel";
}

void files_open_pasted(Model *model, int argument) {
    (void)argument;
    Document *pasted = model->view.pasted;
    model->view.pasted = NULL;
    model->view.mode = MODE_BOARDS;
    files_offer(model, pasted, "Open the paste");
}

bool files_read_blanks(Model *model, const char *text, BlankMeaning *meaning) {
    *meaning = scan_word(&text, "free") ? BLANK_FREE : BLANK_DEAD;
    bool good = (*meaning == BLANK_FREE || scan_word(&text, "dead")) && scan_end(&text);
    if (!good)
        MODEL_WARN(model, "type free or dead");
    model->view.prompt.refused = !good;
    return good;
}

static void blanks_entered(Model *model, const char *text) {
    BlankMeaning meaning;
    if (files_read_blanks(model, text, &meaning))
        model_settle_blanks(model, meaning);
}

void files_ask_blanks(Model *model) {
    Prompt *prompt = &model->view.prompt;
    if (!document_blanks_unsaid(model->config->document) || prompt_is_open(prompt))
        return;
    prompt_ask(prompt, BLANKS_QUESTION, "free", blanks_entered);
    prompt->keys = "a free cell may come out either way  enter accept  ctrl-c quit";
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
    files_confirm_leaving(model, "Start a blank board", ask_size);
}
