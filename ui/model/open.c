#include "ui/model/open.h"

#include "life/memory.h"
#include "ui/jobs/crash_copies.h"
#include "ui/jobs/last_puzzle.h"
#include "ui/jobs/result_files.h"
#include "ui/model/findings.h"
#include "ui/model/remembered.h"
#include "ui/model/row.h"
#include "ui/model/transition.h"

#include <stdlib.h>

static const size_t LAST_ROW = SIZE_MAX;

static void open_store(Model *model) {
    const ExplorerConfig *config = model->config;
    const Document *document = config->document;
    bool on_disk = config->remembers && document->from.kaggle && !document->workspace;
    Pins *pins = &model->document.pins;
    pins_copy(pins, document->workspace ? &document->workspace->pins : &(Pins){0});
    for (size_t i = 0; i < config->pins.count; i++)
        pins_append(pins, config->pins.items[i]);
    model->document.row_verdicts = row_verdicts_new(pins, document->set.space);
    model->document.store = result_store_new(document, pins, config->solution,
                                             on_disk ? STORE_ON_DISK : STORE_IN_MEMORY);
}

static void close_store(Model *model) {
    solve_all_free(model->document.solve_all);
    likeliest_rows_free(model->document.likeliest);
    model->document.likeliest = NULL;
    result_store_free(model->document.store);
    row_verdicts_free(model->document.row_verdicts);
    pins_free(&model->document.pins);
    model->document.solve_all = NULL;
    model->document.store = NULL;
}

static void show_note(Model *model) {
    if (*model->config->document->note)
        MODEL_SAY(model, "%s", model->config->document->note);
}

/* The row that was last in view, or else the first. */
static size_t last_row(Model *model) {
    int64_t id;
    size_t index;
    bool found = model->edits && !model->config->solution &&
                 last_puzzle_read(last_puzzle_table(model_set(model)), &id) &&
                 model_find(model, id, &index);
    return found ? index : 0;
}

/* With LAST_ROW, it returns to the puzzle that was last in view. */
static void open_first_puzzle(Model *model, size_t index) {
    /* A row that was asked for is stored as the place, whatever the place was. */
    bool stores = index != LAST_ROW &&
                  (model_set(model)->count > 1 || document_loading(model->config->document));
    index = index == LAST_ROW ? last_row(model) : index;
    model->document.remembering = (Remembering){.place = stores ? LAST_ROW : index};
    open_store(model);
    model_open_puzzle(model, index);
    show_note(model);
}

Model *model_new(ExplorerConfig *config) {
    Model *model = memory_new(1, sizeof *model);
    model->config = config;
    model->requests.busy_seconds = -1;
    model->edits = config->remembers ? edit_store_new() : NULL;
    int taken = 0;
    Error error;
    bool good = !config->remembers || config->learning || crash_copies_take_in(&taken, &error);
    transition_init(model);
    open_first_puzzle(model, config->index_given || config->index > 0 ? config->index : LAST_ROW);
    if (!good)
        MODEL_WARN(model, "Unsaved work from an earlier release was left where it is: %s",
                   error.text);
    else if (taken > 0)
        MODEL_SAY(model,
                  "Unsaved work from an earlier release is now among your :edits (%d puzzle%s).",
                  taken, plural(taken));
    return model;
}

static void free_histories(Model *model) {
    while (model->document.history_count > 0)
        history_free(model->document.histories[--model->document.history_count]);
}

void model_free(Model *model) {
    remembered_update_now(model);
    edit_store_free(model->edits);
    edit_list_free(&model->view.edit_list);
    close_store(model);
    gallery_free(&model->view.gallery);
    document_free(model->view.pasted);
    document_free(model->view.to_open);
    parent_search_free(model->view.watched);
    free(model->requests.clipboard);
    free_histories(model);
    free(model->document.histories);
    listing_free(&model->view.listing);
    transition_free(model);
    findings_free(&model->findings);
    for (int g = 0; g <= MAX_DELTA; g++)
        likelihood_free(&model->view.map.maps.of[g]);
    for (int i = 0; i < MAX_DELTA; i++)
        chances_free(&model->view.past.chances[i]);
    lift_free(&model->view.remedies.lift);
    forced_free(&model->view.forced.cells);
    board_free(&model->view.stepwise.dead_end_cells);
    free(model);
}

static void open_for_the_first_time(Model *model) {
    LOCAL_BOARD(start);
    StartOrigin origin = row_opening_start(model, model->document.index, &start);
    if (model->config->solution && origin == START_NONE)
        MODEL_WARN(model,
                   "the solution has no start for this puzzle, so the explorer searches for one");
    transition_begin_history(
        model, origin == START_NONE ? NULL : &start,
        origin == START_STORED ? "showing the start that an earlier search found" : "");
}

/* Once for each puzzle. `others` is as remembered_recall gives it. */
static void mention_other_edits(Model *model, int others) {
    StoredEdits *stored = &model_history(model)->stored;
    others = stored->slot ? stored->other_versions : others;
    Error *notice = &model->view.notice;
    notice->text[0] = '\0';
    if (others > 0 && !stored->shown) {
        if (stored->slot)
            error_format(notice, NULL, 0,
                         "These are your newest edits; :edits has %d other version%s.", others,
                         plural(others));
        else if (model->config->document->blank)
            error_format(notice, NULL, 0, "What you drew on such a board before is in :edits.");
        else
            error_format(notice, NULL, 0,
                         "You edited another version of this puzzle; :edits has that work.");
    }
    stored->shown = true;
}

void model_open_puzzle(Model *model, size_t index) {
    remembered_update_now(model);
    model->document.index = index;
    model->view.focus = model->view.show_truth ? MAX_DELTA : 0;
    model->view.newest_shown = 1;
    int others = model_history_of(model, index) ? 0 : remembered_recall(model, index);
    if (row_history(model, index))
        transition_resume_history(model);
    else
        open_for_the_first_time(model);
    mention_other_edits(model, others);
}

void model_settle_blanks(Model *model, BlankMeaning meaning) {
    free_histories(model);
    close_store(model);
    document_settle_blanks(model->config->document, meaning);
    model->document.remembering.rows_recalled = 0;
    open_store(model);
    model_open_puzzle(model, model->document.index);
}

void model_open_document(Model *model, Document *document) {
    model->config->pins_path = model->config->solution_path = NULL;
    model_reopen_document(model, document, &(Pins){0}, LAST_ROW);
}

void model_reopen_document(Model *model, Document *document, const Pins *pins, size_t index) {
    ExplorerConfig *config = model->config;
    /* The new document may be the same file. The user has agreed to go without whatever fails. */
    if (remembered_finish(model, &(Error){0}) > 0)
        edit_store_excuse(model->edits, NULL);
    free_histories(model);
    close_store(model);
    listing_free(&model->view.listing);
    document_free(config->document);
    solution_free(config->solution);
    pins_copy(&config->pins, pins);
    config->document = document;
    config->solution = NULL;
    model->document.load_error.text[0] = '\0';
    model->document.opened_another = true;
    model->findings.end_count = 0;
    model->view.show_truth = false;
    model->view.cursor = (Cell){0, 0};
    model->view.mode = MODE_BOARDS;
    model->view.zoomed_out = 0;
    parent_search_free(model->view.watched);
    model->view.watched = NULL;
    open_first_puzzle(model, index);
}

bool model_forget_results(Model *model, Error *error) {
    int count;
    close_store(model);
    bool good = result_files_forget(result_files_owner(model->config->document), &count, error);
    open_store(model);
    model->view.listing.outcomes_stale = true;
    return good;
}

void model_load(Model *model, double seconds) {
    Document *document = model->config->document;
    Deadline deadline = deadline_in(seconds, NULL);
    while (document_loading(document) && !deadline_passed(deadline))
        if (!document_load_more(document, &model->document.load_error))
            MODEL_WARN(model, "%s", model->document.load_error.text);
}

bool model_find(Model *model, int64_t id, size_t *index) {
    while (!puzzle_set_find(model_set(model), id, index)) {
        if (!document_loading(model->config->document))
            return false;
        model_load(model, 0.001);
    }
    return true;
}

int model_edited_count(const Model *model) {
    int count = 0;
    for (size_t i = 0; i < model->document.history_count; i++)
        count += model->document.histories[i] && history_edited(model->document.histories[i]);
    return count;
}
