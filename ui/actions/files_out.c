#include "ui/actions/files.h"

#include "life/memory.h"
#include "solver/exchange/export.h"
#include "ui/model/row.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* What Tab steps through, and then what `s` asks for. */
typedef enum { WHAT_USUAL, WHAT_FOCUS, WHAT_CHAIN, WHAT_START, WHAT_SOLVED, WHAT_WORKSPACE } What;

static void label_export(Model *model) {
    static const char *const LABELS[] = {
        [WHAT_USUAL] = "export the start (in a picture, the chain) to",
        [WHAT_FOCUS] = "export the generation in focus to",
        [WHAT_CHAIN] = "export the whole chain to",
        [WHAT_START] = "export only the start to",
        [WHAT_SOLVED] = "export every puzzle solved so far to",
    };
    snprintf(model->view.prompt.label, PROMPT_LABEL, "%s", LABELS[model->view.prompt.choice]);
}

static void suggest(const Model *model, const char *role, const char *extension,
                    char name[PROMPT_TEXT]) {
    const Document *document = model->config->document;
    const char *slash = strrchr(document->name, '/');
    const char *base = slash ? slash + 1 : document->name;

    if (document->from.kaggle)
        snprintf(name, PROMPT_TEXT, "%" PRId64 "%s.%s", model->state->work.puzzle.id, role,
                 extension);
    else
        snprintf(name, PROMPT_TEXT, "%.*s%s.%s", int_min((int)strcspn(base, ". "), 200), base, role,
                 extension);
}

static void next_choice(Model *model) {
    Prompt *prompt = &model->view.prompt;
    prompt->choice = (prompt->choice + 1) % WHAT_WORKSPACE;
    label_export(model);
    char role[24] = "-start";
    if (prompt->choice == WHAT_FOCUS)
        snprintf(role, sizeof role, model->view.focus ? "-back-%d" : "-target", model->view.focus);
    if (prompt->suggested && prompt->choice == WHAT_SOLVED)
        snprintf(prompt->text, PROMPT_TEXT, "submission.csv");
    else if (prompt->suggested)
        suggest(model, prompt->choice == WHAT_CHAIN ? "-chain" : role, "rle", prompt->text);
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

/* Only starts that solve the file's own puzzle belong in a submission: not those of an edited one.
 * A puzzle that has been opened has pins of its own, and its verdict says whether they are obeyed.
 */
static ExportOrder *order_submission(const Model *model, const char *path) {
    const PuzzleSet *set = model_set(model);
    ExportOrder *order = new_order(model, path);
    order->workspace.from = model->config->document->from;
    pins_copy(&order->workspace.pins, &model->config->pins);
    order->starts = (PuzzleSet){.space = set->space, .has[LAYER_START] = true};
    order->checks = memory_new(set->count, sizeof *order->checks);
    for (size_t i = 0; i < set->count; i++) {
        const History *history = row_history(model, i);
        const Snapshot *snapshot = history ? history_current(history) : NULL;
        bool may_break_pins = snapshot && snapshot_pins(snapshot)->count > 0 &&
                              snapshot_status(snapshot)->verdict.outcome != OUTCOME_SOLVED;
        LOCAL_BOARD(start);
        if (may_break_pins || !row_known_start(model, i, &start))
            continue;
        size_t row = puzzle_set_add(&order->starts, set->rows[i]);
        puzzle_set_store(&order->starts, row, LAYER_START, &start);
        order->checks[row] = history ? CHECK_WITHOUT_PINS : CHECK_UNDER_PINS;
    }
    return order;
}

ExportResult files_write_submission(const Model *model, const char *path) {
    return export_order_run(order_submission(model, path));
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
    char verdict[VERDICT_TEXT];
    verdict_describe(export->verdict, space, verdict);
    Error *text = &order->success;
    order->success_is_warning = true;
    const char *warning = export_warning_for(export);
    if (warning) {
        error_format(text, NULL, 0, "wrote %s; %s", order->path, warning);
    } else if (export->format == FORMAT_CSV && differs_from_file(model)) {
        error_format(text, NULL, 0,
                     "wrote %s, but for the puzzle as edited, and not for the file's own row",
                     order->path);
    } else if (format_is_board(export->format) && export->verdict.outcome != OUTCOME_SOLVED) {
        error_format(text, NULL, 0, "wrote %s, but the chain is not exact (%s)", order->path,
                     verdict);
    } else {
        error_format(text, NULL, 0, "%s %s", export->format == FORMAT_WORKSPACE ? "saved" : "wrote",
                     order->path);
        order->success_is_warning = false;
    }
}

static ExportOrder *order_state(const Model *model, const char *path, What what) {
    const State *state = model->state;
    ExportOrder *order = new_order(model, path);
    order->export = (Export){
        .workspace = &order->workspace,
        .format = format_of(path),
        .scope = what == WHAT_CHAIN ? SCOPE_CHAIN : SCOPE_USUAL,
        .generation = what == WHAT_FOCUS ? model->view.focus : state->work.puzzle.delta,
        .verdict = state->status.verdict,
    };
    if (what == WHAT_FOCUS || what == WHAT_START)
        order->export.scope = SCOPE_GENERATION;
    workspace_copy(&order->workspace, &state->work);
    marks_copy(&order->orphans, &model->findings.orphan_marks);
    order->title = memory_format("%s", model->config->document->name);
    word_success(model, order);
    return order;
}

static void path_from_prompt(const Prompt *prompt, char path[PROVENANCE_PATH]) {
    files_expand(prompt->text, path);
    size_t length = strlen(path);
    if (prompt->choice == WHAT_WORKSPACE && length > 0 && format_of(path) == FORMAT_UNKNOWN)
        snprintf(path + length, PROVENANCE_PATH - length, ".rlw");
}

static void write_now(Model *model, const char *path, What what) {
    ExportResult result = export_order_run(order_state(model, path, what));
    model->view.message = result.message;
    model->view.message_is_warning = result.message_is_warning;
    if (result.written && format_of(path) == FORMAT_WORKSPACE) {
        History *history = model_history(model);
        history->saved_edit = model->state->edit;
        free(history->saved_as);
        history->saved_as = memory_format("%s", path);
    }
}

/* The extension picks the format, so saving under another format's is an export. */
static void write_file(Model *model, bool yes) {
    char path[PROVENANCE_PATH];
    path_from_prompt(&model->view.prompt, path);
    What what = (What)model->view.prompt.choice;
    Format format = format_of(path);
    if (!yes)
        MODEL_SAY(model, "nothing was written");
    else if (format != FORMAT_CSV && !format_spec(format)->slow)
        write_now(model, path, what);
    else if (!export_jobs_start(model->exports, what == WHAT_SOLVED
                                                    ? order_submission(model, path)
                                                    : order_state(model, path, what)))
        MODEL_WARN(model, "cannot start a thread to write %s", path);
    else if (what == WHAT_SOLVED)
        solve_all_set_unexported(model->document.solve_all, false);
}

static bool check_name(const Model *model, const char *path, Error *error) {
    DestinationRequest request = {.path = path};
    list_inputs(model, request.inputs);
    if (model->view.prompt.choice == WHAT_SOLVED && format_of(path) != FORMAT_CSV)
        return ERROR_AT(error, path, 0, "several puzzles make a submission, which is a .csv");
    return export_check_format(path, format_of(path), model->state->work.puzzle.space, error) &&
           destination_check(&request, error);
}

static void name_entered(Model *model, const char *typed) {
    (void)typed;
    char path[PROVENANCE_PATH];
    path_from_prompt(&model->view.prompt, path);
    Format format = format_of(path);
    bool exists = access(path, F_OK) == 0;
    char size[SIZE_TEXT];
    Error error;
    model->view.prompt.refused = *path && (format == FORMAT_UNKNOWN || format == FORMAT_UNWRITTEN);
    if (!*path)
        MODEL_SAY(model, "nothing was written");
    else if (model->view.prompt.refused)
        MODEL_WARN(model, "end the name in one of %s", format_extensions().text);
    else if (!check_name(model, path, &error))
        MODEL_WARN(model, "%s", error.text);
    else if (export_is_huge(format, &model->state->work.puzzle, size))
        prompt_confirm(&model->view.prompt, write_file, "That will take %s. %s %.150s?", size,
                       exists ? "Overwrite" : "Write", path);
    else if (exists)
        prompt_confirm(&model->view.prompt, write_file, "%.200s exists. Overwrite it?", path);
    else
        write_file(model, true);
}

void files_ask_export(Model *model, int argument) {
    (void)argument;
    char name[PROMPT_TEXT];
    suggest(model, "-start", "rle", name);
    prompt_ask(&model->view.prompt, "", name, name_entered);
    model->view.prompt.tabbed = next_choice;
    label_export(model);
}

void files_ask_submission(Model *model, int argument) {
    files_ask_export(model, argument);
    model->view.prompt.choice = WHAT_SOLVED - 1;
    next_choice(model);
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
    model->view.prompt.choice = WHAT_WORKSPACE;
}
