#include "ui/files.h"

#include "batch/export.h"
#include "io/output.h"
#include "ui/row.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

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
    snprintf(model->prompt.label, PROMPT_LABEL, "%s", LABELS[model->prompt.choice]);
}

static void suggest(const Model *model, const char *role, const char *extension,
                    char name[PROMPT_TEXT]) {
    const Document *document = model->opening->document;
    const char *slash = strrchr(document->name, '/');
    const char *base = slash ? slash + 1 : document->name;

    if (document->from.kaggle)
        snprintf(name, PROMPT_TEXT, "%" PRId64 "%s.%s", model->state.work.puzzle.id, role,
                 extension);
    else
        snprintf(name, PROMPT_TEXT, "%.*s%s.%s", int_min((int)strcspn(base, ". "), 200), base, role,
                 extension);
}

static void next_choice(Model *model) {
    Prompt *prompt = &model->prompt;
    prompt->choice = (prompt->choice + 1) % WHAT_WORKSPACE;
    label_export(model);
    char role[24] = "-start";
    if (prompt->choice == WHAT_FOCUS)
        snprintf(role, sizeof role, model->focus ? "-back-%d" : "-target", model->focus);
    if (prompt->suggested && prompt->choice == WHAT_SOLVED)
        snprintf(prompt->text, PROMPT_TEXT, "submission.csv");
    else if (prompt->suggested)
        suggest(model, prompt->choice == WHAT_CHAIN ? "-chain" : role, "rle", prompt->text);
}

/* Only starts that solve the file's own puzzle belong in a submission: not those of an edited one.
 */
static bool export_solved(Model *model, const char *path, Error *error) {
    const PuzzleSet *set = model_set(model);
    if (format_of(path) != FORMAT_CSV)
        return ERROR_AT(error, path, 0, "several puzzles make a submission, which is a .csv");
    PuzzleSet starts = {.space = set->space, .has[LAYER_START] = true};
    for (size_t i = 0; i < set->count; i++) {
        Board start;
        Puzzle puzzle;
        Chain chain;
        if (!row_known_start(model, i, &start))
            continue;
        puzzle_set_get(set, i, &puzzle);
        chain_from_start(&chain, puzzle.space, puzzle.delta, &start);
        if (board_equal(&chain.board[0], &puzzle.target))
            puzzle_set_store(&starts, puzzle_set_add(&starts, set->rows[i]), LAYER_START, &start);
    }
    bool good =
        starts.count > 0
            ? export_submission(path, model->opening->document->from.edition, &starts, error)
            : ERROR_AT(error, path, 0, "not written: none of the file's puzzles is solved yet");
    if (good)
        MODEL_SAY(model, "wrote %s: %zu solved puzzle%s", path, starts.count,
                  starts.count == 1 ? "" : "s");
    if (good)
        solve_all_mark_exported(model->solve_all);
    puzzle_set_free(&starts);
    return good;
}

static bool differs_from_file(const Model *model) {
    const Workspace *work = &model->state.work;
    return work->from.kaggle && (model_set(model)->rows[model->index].delta != work->puzzle.delta ||
                                 row_target_edits(model) > 0);
}

static bool export_state(Model *model, const char *path, What what, Error *error) {
    const State *state = &model->state;
    const Puzzle *puzzle = &state->work.puzzle;
    Export export = {
        .workspace = &state->work,
        .format = what == WHAT_WORKSPACE ? FORMAT_WORKSPACE : format_of(path),
        .scope = what == WHAT_CHAIN ? SCOPE_CHAIN : SCOPE_USUAL,
        .generation = what == WHAT_FOCUS ? model->focus : puzzle->delta,
        .verdict = state->standing.verdict,
        .title = model->opening->document->name,
        .orphans = &model->findings.orphan_marks,
    };
    if (what == WHAT_FOCUS || what == WHAT_START)
        export.scope = SCOPE_GENERATION;
    if (!export_write(path, &export, error))
        return false;
    char verdict[VERDICT_TEXT];
    verdict_describe(export.verdict, puzzle->space, verdict);
    if (export.format == FORMAT_WORKSPACE) {
        Sheet *sheet = model->sheets[model->index];
        sheet->saved_edit = state->edit;
        free(sheet->saved_as);
        sheet->saved_as = strdup(path);
        MODEL_SAY(model, "saved %s", path);
    } else if (export_loses_edges(export.format, puzzle->space.edges)) {
        MODEL_WARN(model, "wrote %s; " EXPORT_PLAINTEXT_WARNING, path);
    } else if (export.format == FORMAT_CSV && differs_from_file(model)) {
        MODEL_WARN(model, "wrote %s, but for the puzzle as edited, and not for the file's own row",
                   path);
    } else if (format_is_board(export.format) && export.verdict.outcome != OUTCOME_SOLVED) {
        MODEL_WARN(model, "wrote %s, but the chain is not exact (%s)", path, verdict);
    } else {
        MODEL_SAY(model, "wrote %s", path);
    }
    return true;
}

static void path_from_prompt(const Prompt *prompt, char path[PROVENANCE_PATH]) {
    files_expand(prompt->text, path);
    size_t length = strlen(path);
    if (prompt->choice == WHAT_WORKSPACE && length > 0 && format_of(path) == FORMAT_UNKNOWN)
        snprintf(path + length, PROVENANCE_PATH - length, ".rlw");
}

static void write_file(Model *model, bool yes) {
    char path[PROVENANCE_PATH];
    path_from_prompt(&model->prompt, path);
    What what = (What)model->prompt.choice;
    /* Saving under another format's extension is an export: the extension picks the format. */
    if (what == WHAT_WORKSPACE && format_of(path) != FORMAT_WORKSPACE)
        what = WHAT_USUAL;
    Error error;
    if (!yes)
        MODEL_SAY(model, "nothing was written");
    else if (!(what == WHAT_SOLVED ? export_solved(model, path, &error)
                                   : export_state(model, path, what, &error)))
        MODEL_WARN(model, "%s", error.text);
}

/* A workspace may be saved over itself; nothing else that was read may be written. */
static bool is_input(const Model *model, const char *path) {
    const Opening *opening = model->opening;
    const Document *document = opening->document;
    return output_would_replace(path, *document->from.path ? document->from.path : NULL) ||
           output_would_replace(path, opening->pins_path) ||
           output_would_replace(path, opening->solution_path);
}

static void name_entered(Model *model, const char *typed) {
    (void)typed;
    char path[PROVENANCE_PATH];
    path_from_prompt(&model->prompt, path);
    struct stat existing;
    model->prompt.refused = *path && format_of(path) == FORMAT_UNKNOWN;
    if (!*path)
        MODEL_SAY(model, "nothing was written");
    else if (format_of(path) == FORMAT_UNKNOWN)
        MODEL_WARN(model, "end the name in one of " EXPORT_EXTENSIONS);
    else if (is_input(model, path))
        MODEL_WARN(model, "%s is an input, and will not be overwritten", path);
    else if (stat(path, &existing) == 0)
        prompt_confirm(&model->prompt, write_file, "%.200s exists. Overwrite it?", path);
    else
        write_file(model, true);
}

void files_ask_export(Model *model, int argument) {
    (void)argument;
    char name[PROMPT_TEXT];
    suggest(model, "-start", "rle", name);
    prompt_ask(&model->prompt, "", name, name_entered);
    model->prompt.tabbed = next_choice;
    label_export(model);
}

void files_ask_submission(Model *model, int argument) {
    files_ask_export(model, argument);
    model->prompt.choice = WHAT_SOLVED - 1;
    next_choice(model);
}

void files_ask_save(Model *model, int argument) {
    (void)argument;
    const Document *document = model->opening->document;
    char name[PROMPT_TEXT];
    suggest(model, "", "rlw", name);
    bool own = document->workspace && format_of(document->name) == FORMAT_WORKSPACE;
    const char *last = model->sheets[model->index]->saved_as;
    prompt_ask(&model->prompt, "save the workspace as",
               last  ? last
               : own ? document->name
                     : name,
               name_entered);
    model->prompt.choice = WHAT_WORKSPACE;
}
