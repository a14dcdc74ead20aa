#include "cli/solve.h"

#include "batch/export.h"
#include "cli/writing.h"
#include "solver/alternatives.h"
#include "solver/minimise.h"
#include "ui/out_of_memory.h"
#include "ui/signals.h"

#include <stdlib.h>
#include <string.h>

static Format format_for(const Subject *subject) {
    Format named = format_of(subject->options->text[OPTION_OUTPUT]);
    if (named != FORMAT_UNKNOWN)
        return named;
    const Workspace *workspace = &subject->workspace;
    return workspace->from.kaggle && kaggle_can_hold(workspace->puzzle.space) ? FORMAT_CSV
                                                                              : FORMAT_RLE;
}

/* What to write if memory runs out. */
typedef struct {
    Subject *subject;
    const Export *export;
} Unwritten;

static void write_chain_so_far(void *context) {
    const Unwritten *unwritten = context;
    solve_write(unwritten->subject, unwritten->export, &(Error){0});
}

static void commit_so_far(void *destination) {
    destination_commit(destination, &(Error){0});
}

static void minimise(Subject *subject, const Export *export) {
    Question question = subject_question(subject);
    Chain *chain = &subject->workspace.chain;
    Unwritten unwritten = {subject, export};
    out_of_memory_save_with(write_chain_so_far, &unwritten);
    bool proved = minimise_population(subject->solver, &question, chain);
    out_of_memory_save_with(NULL, NULL);
    fprintf(stderr, "population %d: %s%s\n", board_population(&chain->board[chain->depth]),
            proved ? "proved minimal" : "not proved minimal before ",
            proved ? "" : subject_stop_reason());
}

static bool is_row_of_submission(const Subject *subject, const Export *export) {
    const Document *document = subject->document;
    int delta = subject->workspace.puzzle.delta;
    return export->format == FORMAT_CSV && document->from.kaggle && !document->workspace &&
           (export->scope == SCOPE_USUAL ||
            (export->scope == SCOPE_GENERATION && export->generation == delta));
}

bool solve_write(Subject *subject, const Export *export, Error *error) {
    if (is_row_of_submission(subject, export) && destination_has_journal(subject->destination))
        return solve_batch_add_row(subject, error);
    if (signals_received() && export->verdict.outcome != OUTCOME_SOLVED &&
        destination_exists(subject->destination))
        return ERROR_AT(error, subject->options->text[OPTION_OUTPUT], 0,
                        "stopped with no exact start, so this is left as it was");
    return export_write(subject->destination, export, error);
}

static Status write_alternatives(Subject *subject, Export export, Error *error) {
    FILE *stream = destination_begin(subject->destination, error);
    if (!stream)
        return STATUS_BAD_INPUT;
    Question question = subject_question(subject);
    Alternatives *alternatives = alternatives_new(&question);
    Chain *chain = &subject->workspace.chain;
    int64_t wanted = subject->options->number[OPTION_ALTERNATIVES];
    int count = 0;
    SatResult result = SAT_YES;
    while (result == SAT_YES && !ferror(stream)) {
        export.verdict = verdict_of_chain(question.puzzle, question.pins, chain);
        if (export.verdict.outcome != OUTCOME_SOLVED)
            abort(); /* the formula and the rule disagree: no answer can be trusted */
        export_start(stream, &export, count == 0);
        out_of_memory_save_with(commit_so_far, subject->destination);
        if (++count == wanted)
            break;
        alternatives_seen(alternatives, chain);
        result = alternatives_next(alternatives, chain, chain->depth, question.deadline);
    }
    out_of_memory_save_with(NULL, NULL);
    alternatives_free(alternatives);
    if (!destination_commit(subject->destination, error))
        return STATUS_BAD_INPUT;
    if (result == SAT_NO)
        fprintf(stderr, "%d start%s: there are no more\n", count, count == 1 ? "" : "s");
    if (result == SAT_UNKNOWN)
        fprintf(stderr, "%d start%s: %s before another was found\n", count, count == 1 ? "" : "s",
                subject_stop_reason());
    return result == SAT_UNKNOWN ? STATUS_OUT_OF_TIME : STATUS_DONE;
}

static Status solve_single(Subject *subject, Error *error) {
    const Options *options = subject->options;
    const char *path = options->text[OPTION_OUTPUT];
    Space space = subject->workspace.puzzle.space;
    Export export = {&subject->workspace, format_for(subject), .title = subject->document->name};
    if (export.format == FORMAT_UNWRITTEN)
        return USAGE_ERROR(error,
                           "%s files are not written; solve writes .csv, .rle, .cells or .rlw",
                           strrchr(path, '.'));
    if (!format_is_board(export.format) && export.format != FORMAT_WORKSPACE)
        return USAGE_ERROR(error,
                           "solve writes .csv, .rle, .cells or .rlw; export writes the others");
    if (!format_is_board(export.format) && options_have(options, OPTION(ALTERNATIVES)))
        return USAGE_ERROR(error, "--alternatives writes .csv, .rle or .cells");
    if (!export_check_format(path, export.format, space, error) ||
        !subject_begin_writing(subject, JOURNAL_IF_PRESENT, error))
        return STATUS_BAD_INPUT;

    solve_search(subject, options_have(options, OPTION(MINIMISE) | OPTION(ALTERNATIVES))
                              ? START_NATURAL
                              : START_ANY);
    Status status = solve_report(subject);
    if (subject->workspace.chain.depth == 0)
        return status;
    export.verdict = subject->answer.verdict;
    writing_warn(export.format, space.edges, subject->workspace.pins.count);
    if (status == STATUS_DONE && options_have(options, OPTION(MINIMISE)))
        minimise(subject, &export);
    if (status == STATUS_DONE && options_have(options, OPTION(ALTERNATIVES)))
        return write_alternatives(subject, export, error);
    return solve_write(subject, &export, error) ? status : STATUS_BAD_INPUT;
}

Status command_solve(const Options *options, Error *error) {
    if (options_have(options, OPTION(ALTERNATIVES)) && options_have(options, OPTION(MINIMISE)))
        return USAGE_ERROR(error, "give --alternatives or --minimise, not both");
    Subject *subject = subject_open(options, error);
    if (!subject)
        return STATUS_BAD_INPUT;
    Status status;
    if (!subject_is_batch(subject))
        status = solve_single(subject, error);
    else if (options_have(options, OPTION(ALTERNATIVES)))
        status = USAGE_ERROR(error, "--alternatives is for one puzzle: pick it with --id");
    else
        status = solve_batch(subject, error);
    subject_free(subject);
    return status;
}
