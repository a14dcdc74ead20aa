#include "ui/actions/files.h"

#include "io/path.h"
#include "life/ascii.h"
#include "life/memory.h"
#include "solver/exchange/export.h"
#include "ui/actions/list_actions.h"
#include "ui/figures/figures.h"
#include "ui/model/file_names.h"
#include "ui/model/inspection.h"
#include "ui/model/map_view.h"
#include "ui/model/open.h"
#include "ui/model/proof_view.h"
#include "ui/model/remembered.h"
#include "ui/model/row.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define NOTHING_TO_CERTIFY                                                                         \
    "a certificate needs a proof of no predecessor, clashing pins, a minimum or an orphan"

static const struct {
    const char *label, *role, *extension; /* the last two are for the suggested name */
} SUBJECTS[] = {
    [EXPORT_USUAL] = {"export the start (in a picture, the chain) to", "-start", "rle"},
    [EXPORT_TARGET] = {"export the target to", "-target", "rle"},
    [EXPORT_FOCUS] = {"export the generation in focus to", "-target", "rle"},
    [EXPORT_CHAIN] = {"export the whole chain to", "-chain", "rle"},
    [EXPORT_START] = {"export only the start to", "-start", "rle"},
    [EXPORT_SUBMISSION] = {"export the best start of every row to", "", "csv"},
    [EXPORT_PLAIN] = {"export a plain animation or picture to", "", "gif"},
    [EXPORT_CERTIFICATE] = {"export a certificate of the proof to", "-proof", "cnf"},
    [EXPORT_MAP] = {"export the likelihood map to", "-map", "svg"},
    [EXPORT_INSPECTOR] = {"export the inspector to", "-cell", "svg"},
    [EXPORT_GALLERY] = {"export this sheet to", "-gallery", "svg"},
    [EXPORT_WATCH] = {"export this state of the solver to", "-solver", "svg"},
};

static bool is_figure(ExportSubject what) {
    return what >= EXPORT_MAP && what <= EXPORT_WATCH;
}

static bool is_numbers(ExportSubject what, Format format) {
    return what == EXPORT_MAP && format == FORMAT_CSV;
}

/* The generation in focus, or the start if the target is. */
static int numbers_generation(const Model *model) {
    return model->view.focus > 0 ? model->view.focus : model->state->work.puzzle.delta;
}

static bool is_sheet_of_starts(ExportSubject what, Format format) {
    return what == EXPORT_GALLERY && format == FORMAT_RLE;
}

/* JSON is no format of boards, so only the gallery knows the extension. */
static bool is_list_of_starts(ExportSubject what, const char *path) {
    return what == EXPORT_GALLERY && format_of(path) == FORMAT_UNWRITTEN &&
           ascii_equal(format_extension(path), format_path_is_gzip(path) ? ".json.gz" : ".json");
}

static void suggest(const Model *model, const char *role, const char *extension,
                    char name[PROMPT_TEXT]) {
    const Document *document = model->config->document;
    const char *base = path_base(document->name);

    if (document->from.kaggle)
        snprintf(name, PROMPT_TEXT, "%" PRId64 "%s.%s", model->state->work.puzzle.id, role,
                 extension);
    else
        snprintf(name, PROMPT_TEXT, "%.*s%s.%s", int_min((int)strcspn(base, ". "), 200), base, role,
                 extension);
}

static bool suits(Format format, ExportSubject what, Space space) {
    Error unused;
    if (is_numbers(what, format))
        return true;
    if (what == EXPORT_CERTIFICATE)
        return format == FORMAT_CNF;
    if (!export_check_format("", format, space, &unused))
        return false;
    if (what == EXPORT_SUBMISSION)
        return format == FORMAT_CSV;
    if (what == EXPORT_PLAIN || is_figure(what))
        return format_is_picture(format) || is_sheet_of_starts(what, format);
    if (what == EXPORT_FOCUS || what == EXPORT_START)
        return format_is_board(format) ||
               (format_is_picture(format) && !format_spec(format)->animated);
    return what != EXPORT_CHAIN || (format != FORMAT_CNF && format != FORMAT_PINS);
}

static void list_formats(Model *model, ExportSubject what) {
    char *list = model->view.prompt.formats;
    list[0] = '\0';
    for (Format format = 0; format < FORMAT_UNWRITTEN; format++) {
        size_t used = strlen(list);
        if (format_is_written(format) && suits(format, what, model->state->work.puzzle.space))
            snprintf(list + used, PROMPT_LABEL - used, used ? " %s" : "%s",
                     format_spec(format)->extensions[0]);
    }
    if (what == EXPORT_GALLERY)
        snprintf(list + strlen(list), PROMPT_LABEL - strlen(list), " .json");
}

static void choose(Model *model, ExportSubject what) {
    Prompt *prompt = &model->view.prompt;
    list_formats(model, what);
    prompt->choice = (int)what;
    snprintf(prompt->label, PROMPT_LABEL, "%s",
             what == EXPORT_SUBMISSION && model_scores_likeliest(model)
                 ? "export the likeliest start of every row to"
                 : SUBJECTS[what].label);
    char role[24];
    snprintf(role, sizeof role, "-back-%d", model->view.focus);
    if (prompt->suggested && what == EXPORT_SUBMISSION)
        snprintf(prompt->text, PROMPT_TEXT, "submission.csv");
    else if (prompt->suggested)
        suggest(model, what == EXPORT_FOCUS && model->view.focus ? role : SUBJECTS[what].role,
                SUBJECTS[what].extension, prompt->text);
}

/* A running search may have a start by the time that the name is typed. */
static bool lacks_generation(const Model *model, int generation) {
    return model->state->work.chain.depth < generation && !search_is_pending(&model->state->status);
}

static void next_choice(Model *model) {
    bool no_start = lacks_generation(model, model->state->work.puzzle.delta);
    ExportSubject what = (ExportSubject)model->view.prompt.choice;
    do
        what = (what + 1) % EXPORT_TABBED;
    while ((no_start ? what == EXPORT_USUAL || what == EXPORT_START : what == EXPORT_TARGET) ||
           (what == EXPORT_FOCUS && lacks_generation(model, model->view.focus)) ||
           (what == EXPORT_SUBMISSION && !model->document.store) ||
           (what == EXPORT_CERTIFICATE && !proof_view_subject(model)) ||
           (what == EXPORT_MAP && map_view_kind(model) == MAP_HIDDEN) ||
           (what == EXPORT_INSPECTOR && !model->view.inspecting));
    choose(model, what);
}

/* A workspace may be saved over itself; nothing else that was read may be written. */
static void list_inputs(const Model *model, const char *inputs[MOST_INPUTS]) {
    const ExplorerConfig *config = model->config;
    inputs[0] = *config->document->from.path ? config->document->from.path : NULL;
    inputs[1] = config->pins_path;
    inputs[2] = config->solution_path;
}

static ExportOrder *new_order(const Model *model, const char *path) {
    ExportOrder *order = export_order_new(path);
    const char *inputs[MOST_INPUTS] = {0};
    list_inputs(model, inputs);
    for (int i = 0; i < MOST_INPUTS; i++)
        order->inputs[i] = inputs[i] ? memory_format("%s", inputs[i]) : NULL;
    if (format_of(path) == FORMAT_CSV)
        puzzle_set_copy(&order->puzzles, model_set(model));
    return order;
}

/* A chain that was last in view goes first, since the user may have chosen it among equals. */
static ExportOrder *order_submission(Model *model, const char *path) {
    model_load(model, INFINITY);
    remembered_recall_all(model);
    const PuzzleSet *set = model_set(model);
    ExportOrder *order = new_order(model, path);
    order->submission = true;
    order->workspace.from = model->config->document->from;
    if (!order->workspace.from.kaggle)
        order->workspace.from.edition = edition_for(set->space.edges);
    pins_copy(&order->workspace.pins, &model->document.pins);
    order->likeliest = model_scores_likeliest(model);
    if (order->likeliest) {
        likeliest_rows_copy(listing_likeliest(model), &order->stored_starts);
        return order;
    }
    results_copy_starts(result_store_wait(model->document.store), &order->stored_starts);
    PuzzleSet *in_view = &order->starts_in_view;
    *in_view = (PuzzleSet){.space = set->space, .has[LAYER_START] = true};
    LOCAL_BOARD(start);
    for (size_t i = 0; i < model->document.history_count; i++)
        if (model_history_of(model, i) && row_start_in_history(model, i, &start)) {
            board_reframe(&start, space_target_box(set->space), &start); /* its edges may differ */
            puzzle_set_store(in_view, puzzle_set_add(in_view, set->rows[i]), LAYER_START, &start);
        }
    return order;
}

static ExportOrder *order_figure(const Model *model, const char *path, ExportSubject what) {
    ExportOrder *order = new_order(model, path);
    order->export.format = format_of(path);
    if (is_numbers(what, order->export.format)) {
        map_view_copy(model, numbers_generation(model), &order->numbers);
        error_format(&order->success, NULL, 0, "wrote the probabilities of generation -%d to %s",
                     numbers_generation(model), path);
        return order;
    }
    order->sheet = (what == EXPORT_MAP         ? figure_of_map
                    : what == EXPORT_INSPECTOR ? figure_of_inspector
                    : what == EXPORT_GALLERY   ? figure_of_gallery
                                               : figure_of_watch)(model);
    error_format(&order->success, NULL, 0, "wrote %s", path);
    return order;
}

static bool is_shown(const Gallery *gallery, int place) {
    return !gallery->comparing || place == gallery->chosen || place == gallery->marked;
}

static ExportOrder *order_list(const Model *model, const char *path) {
    const Gallery *gallery = &model->view.gallery;
    ExportOrder *order = new_order(model, path);
    workspace_copy(&order->workspace, &model->state->work);
    for (const GalleryItem *item = gallery->items; item < gallery->items + gallery->count; item++)
        if (is_shown(gallery, (int)(item - gallery->items)))
            start_list_add(&order->listed, item->name, item->delta, &item->start);
    error_format(&order->success, NULL, 0, "wrote %s", path);
    return order;
}

static ExportOrder *order_certificate(const Model *model, const char *path) {
    ExportOrder *order = new_order(model, path);
    order->proof = proof_view_order(model);
    error_format(&order->success, NULL, 0, "wrote %s, with which a SAT solver can check that %s",
                 path, proof_view_subject(model));
    return order;
}

static ExportOrder *order_starts(const Model *model, const char *path) {
    const Gallery *gallery = &model->view.gallery;
    Space space = model->state->work.puzzle.space;
    int delta = 1;
    for (int i = 0; i < gallery->count; i++)
        delta = int_max(delta, gallery->items[i].delta);
    ExportOrder *order = new_order(model, path);
    order->starts = pattern_sheet_new(space, delta);
    for (int i = 0; i < gallery->count; i++)
        if (is_shown(gallery, i))
            pattern_sheet_add(&order->starts, &gallery->items[i].start);
    const char *warning = pattern_sheet_warning(space);
    order->success_is_warning = warning != NULL;
    error_format(&order->success, NULL, 0, "wrote %s%s%s", path, warning ? "; " : "",
                 warning ? warning : "");
    return order;
}

static bool differs_from_file(const Model *model) {
    const Workspace *work = &model->state->work;
    return work->from.kaggle &&
           (model_set(model)->rows[model->document.index].delta != work->puzzle.delta ||
            row_target_edits(model) > 0 ||
            !space_equal(model_set(model)->space, work->puzzle.space));
}

static void word_success(const Model *model, ExportOrder *order) {
    const Export *export = &order->export;
    Space space = order->workspace.puzzle.space;
    Error *text = &order->success;
    order->success_is_warning = true;
    const char *warning = export_warning_for(export);
    if (warning) {
        error_format(text, NULL, 0, "wrote %s; %s", order->path, warning);
    } else if (export->format == FORMAT_CSV && differs_from_file(model)) {
        error_format(text, NULL, 0,
                     "wrote %s, but for the puzzle as edited, and not for the file's own row",
                     order->path);
    } else if (format_is_board(export->format) && export->verdict.outcome != OUTCOME_SOLVED &&
               (export->generation > 0 || order->workspace.chain.depth > 0)) {
        error_format(text, NULL, 0, "wrote %s, but the chain is not exact (%s)", order->path,
                     verdict_describe(export->verdict, space).text);
    } else {
        error_format(text, NULL, 0, "%s %s", export->format == FORMAT_WORKSPACE ? "saved" : "wrote",
                     order->path);
        order->success_is_warning = false;
    }
}

static ExportOrder *order_state(const Model *model, const char *path, ExportSubject what) {
    const State *state = model->state;
    ExportOrder *order = new_order(model, path);
    order->export = (Export){
        .workspace = &order->workspace,
        .format = format_of_export(path),
        .style = model->config->style,
        .scope = what == EXPORT_CHAIN ? SCOPE_CHAIN : SCOPE_USUAL,
        .generation = what == EXPORT_FOCUS ? model->view.focus : state->work.puzzle.delta,
        .verdict = state->status.verdict,
    };
    if (what == EXPORT_FOCUS || what == EXPORT_START)
        order->export.scope = SCOPE_GENERATION;
    if (what == EXPORT_TARGET && format_is_board(order->export.format)) {
        order->export.scope = SCOPE_GENERATION;
        order->export.generation = 0;
    }
    order->export.style.plain |= what == EXPORT_PLAIN;
    workspace_copy(&order->workspace, &state->work);
    marks_copy(&order->orphans, &model->findings.orphan_marks);
    order->title = memory_format("%s", model->config->document->name);
    word_success(model, order);
    return order;
}

static void path_from_prompt(const Prompt *prompt, char path[PROVENANCE_PATH]) {
    file_name_expand(prompt->text, path);
    size_t length = strlen(path);
    if (prompt->choice == EXPORT_WORKSPACE && length > 0 && format_of(path) == FORMAT_UNKNOWN)
        snprintf(path + length, PROVENANCE_PATH - length, ".rlw");
}

static void write_now(Model *model, const char *path, ExportSubject what) {
    ExportResult result = export_order_run(order_state(model, path, what));
    model->view.message = result.message;
    model->view.message_is_warning = result.message_is_warning;
    if (result.written && format_of(path) == FORMAT_WORKSPACE) {
        History *history = model_history(model);
        remembered_saved(model, path);
        free(history->saved_as);
        history->saved_as = memory_format("%s", path);
    }
}

static ExportOrder *order_of(Model *model, const char *path, ExportSubject what) {
    if (what == EXPORT_SUBMISSION)
        return order_submission(model, path);
    if (what == EXPORT_CERTIFICATE)
        return order_certificate(model, path);
    if (is_list_of_starts(what, path))
        return order_list(model, path);
    if (is_sheet_of_starts(what, format_of(path)))
        return order_starts(model, path);
    return is_figure(what) ? order_figure(model, path, what) : order_state(model, path, what);
}

/* The extension picks the format, so saving under another format's is an export. */
static void write_file(Model *model, bool yes) {
    char path[PROVENANCE_PATH];
    path_from_prompt(&model->view.prompt, path);
    ExportSubject what = (ExportSubject)model->view.prompt.choice;
    Format format = format_of(path);
    if (!yes)
        MODEL_SAY(model, "nothing was written");
    else if (what == EXPORT_CERTIFICATE && !proof_view_subject(model))
        MODEL_WARN(model, NOTHING_TO_CERTIFY);
    else if (format != FORMAT_CSV && !format_spec(format)->slow && !is_figure(what))
        write_now(model, path, what);
    else if (!export_jobs_start(model->exports, order_of(model, path, what)))
        MODEL_WARN(model, "cannot start a thread to write %s", path);
    else if (what == EXPORT_SUBMISSION)
        solve_all_set_unexported(model->document.solve_all, false);
}

/* NULL unless the subject cannot be written in that format. */
static const char *advise_format(ExportSubject what, Format format, const char *path) {
    if (what == EXPORT_CERTIFICATE)
        return format == FORMAT_CNF ? NULL : "a certificate is a formula, which is a .cnf";
    if (format_is_picture(format) || is_sheet_of_starts(what, format) ||
        is_list_of_starts(what, path))
        return NULL;
    if (what == EXPORT_MAP)
        return "write the map as .svg, .png or .pdf, or as numbers in .csv";
    if (what == EXPORT_GALLERY)
        return "write the gallery as a picture, as .rle or as .json";
    return what == EXPORT_PLAIN || is_figure(what)
               ? "that is a picture; write .svg, .png, .pdf or .gif"
               : NULL;
}

static bool check_name(const Model *model, const char *path, Error *error) {
    ExportSubject what = (ExportSubject)model->view.prompt.choice;
    Format format = format_of_export(path);
    DestinationRequest request = {.path = path};
    list_inputs(model, request.inputs);
    if (what == EXPORT_SUBMISSION && format != FORMAT_CSV)
        return ERROR_AT(error, path, 0, "several puzzles make a submission, which is a .csv");
    if (what == EXPORT_SUBMISSION && !model->document.store)
        return export_check_format(path, format, model_set(model)->space, error);
    LOCAL_CHANCES(numbers);
    if (is_numbers(what, format))
        return map_view_copy(model, numbers_generation(model), &numbers)
                   ? destination_check(&request, error)
                   : ERROR_AT(error, path, 0, "not written: generation -%d has no map yet",
                              numbers_generation(model));
    const char *advice = advise_format(what, format, path);
    if (advice)
        return ERROR_AT(error, path, 0, "%s", advice);
    if (what == EXPORT_CERTIFICATE || (what == EXPORT_GALLERY && !format_is_picture(format)))
        return destination_check(&request, error);
    const char *obstacle = what == EXPORT_MAP         ? figure_obstacle_of_map(model)
                           : what == EXPORT_INSPECTOR ? inspect_cursor(model).obstacle
                           : what == EXPORT_GALLERY   ? figure_obstacle_of_gallery(model)
                                                      : NULL;
    if (obstacle)
        return ERROR_AT(error, path, 0, "not written: %s", obstacle);
    return export_check_format(path, format, model->state->work.puzzle.space, error) &&
           destination_check(&request, error);
}

static void name_entered(Model *model, const char *typed) {
    (void)typed;
    char path[PROVENANCE_PATH];
    path_from_prompt(&model->view.prompt, path);
    Format format = format_of_export(path);
    bool exists = access(path, F_OK) == 0;
    char size[SIZE_TEXT];
    Error error;
    ExportSubject what = (ExportSubject)model->view.prompt.choice;
    model->view.prompt.refused = *path && !is_list_of_starts(what, path) &&
                                 (format == FORMAT_UNKNOWN || format == FORMAT_UNWRITTEN);
    if (!*path)
        MODEL_SAY(model, "nothing was written");
    else if (model->view.prompt.refused)
        MODEL_WARN(model, "end the name in one of %s",
                   *model->view.prompt.formats ? model->view.prompt.formats : ".rlw");
    else if (!check_name(model, path, &error))
        MODEL_WARN(model, "%s", error.text);
    else if (what != EXPORT_CERTIFICATE && export_is_huge(format, &model->state->work.puzzle, size))
        prompt_confirm(&model->view.prompt, write_file, "That will take %s. %s %.150s?", size,
                       exists ? "Overwrite" : "Write", path);
    else if (exists)
        prompt_confirm(&model->view.prompt, write_file, "%.200s exists. Overwrite it?", path);
    else
        write_file(model, true);
}

void files_ask_export(Model *model, int what) {
    Prompt *prompt = &model->view.prompt;
    if (what == EXPORT_CERTIFICATE && !proof_view_subject(model)) {
        MODEL_WARN(model, NOTHING_TO_CERTIFY);
        return;
    }
    prompt_ask(prompt, "", "", name_entered);
    prompt->tabbed = what < EXPORT_TABBED ? next_choice : NULL;
    prompt->complete = file_name_complete;
    if (what == EXPORT_USUAL && lacks_generation(model, model->state->work.puzzle.delta))
        what = EXPORT_TARGET;
    choose(model, (ExportSubject)what);
}

void files_ask_save(Model *model, int argument) {
    (void)argument;
    const Document *document = model->config->document;
    char name[PROMPT_TEXT];
    suggest(model, "", "rlw", name);
    bool own = document->workspace && format_of(document->name) == FORMAT_WORKSPACE;
    const char *last = model_history(model)->saved_as;
    prompt_ask(&model->view.prompt, "save the workspace as",
               last  ? last
               : own ? document->name
                     : name,
               name_entered);
    model->view.prompt.choice = EXPORT_WORKSPACE;
    model->view.prompt.complete = file_name_complete;
}
