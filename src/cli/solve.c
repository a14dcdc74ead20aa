#include "cli/solve.h"

#include "batch/export.h"
#include "io/output.h"
#include "solver/alternatives.h"
#include "solver/minimise.h"

static Format format_for(const Subject *subject) {
    Format named = format_of(subject->options->text[OPTION_OUTPUT]);
    if (named != FORMAT_UNKNOWN)
        return named;
    const Workspace *workspace = &subject->workspace;
    return workspace->from.kaggle && kaggle_can_hold(workspace->puzzle.space) ? FORMAT_CSV
                                                                              : FORMAT_RLE;
}

static void minimise(Subject *subject) {
    Question question = subject_question(subject);
    Chain *chain = &subject->workspace.chain;
    bool proved = minimise_population(subject->solver, &question, chain);
    fprintf(stderr, "population %d: %s\n", board_population(&chain->board[chain->depth]),
            proved ? "proved minimal" : "not proved minimal before time ran out");
}

static Status write_alternatives(Subject *subject, const Export *export, Error *error) {
    Output output;
    if (!output_open(&output, subject->options->text[OPTION_OUTPUT], error))
        return STATUS_BAD_INPUT;
    Question question = subject_question(subject);
    Alternatives *alternatives = alternatives_new(&question);
    Chain *chain = &subject->workspace.chain;
    int64_t wanted = subject->options->number[OPTION_ALTERNATIVES];
    int count = 0;
    SatResult result = SAT_YES;
    while (result == SAT_YES) {
        export_start(output.stream, export, count == 0);
        if (++count == wanted)
            break;
        alternatives_seen(alternatives, chain);
        result = alternatives_next(alternatives, chain, chain->depth, question.deadline);
    }
    alternatives_free(alternatives);
    if (!output_commit(&output, error))
        return STATUS_BAD_INPUT;
    if (result != SAT_YES)
        fprintf(stderr, "%d start%s: %s\n", count, count == 1 ? "" : "s",
                result == SAT_NO ? "there are no more" : "time ran out before another was found");
    return result == SAT_UNKNOWN ? STATUS_OUT_OF_TIME : STATUS_DONE;
}

static Status solve_single(Subject *subject, Error *error) {
    const Options *options = subject->options;
    const char *path = options->text[OPTION_OUTPUT];
    Space space = subject->workspace.puzzle.space;
    Export export = {&subject->workspace, format_for(subject), .title = subject->document->name};
    if (!format_is_board(export.format) && export.format != FORMAT_WORKSPACE)
        return USAGE_ERROR(error,
                           "solve writes .csv, .rle, .cells or .rlw; export writes the others");
    if (!format_is_board(export.format) && options_have(options, OPTION(ALTERNATIVES)))
        return USAGE_ERROR(error, "--alternatives writes .csv, .rle or .cells");
    if (!export_check_format(path, export.format, space, error))
        return STATUS_BAD_INPUT;

    solve_search(subject, false);
    Status status = solve_report(subject);
    if (subject->workspace.chain.depth == 0)
        return status;
    export.verdict = subject->answer.verdict;
    subject_note_lost_edges(export.format, space.edges);
    if (status == STATUS_DONE && options_have(options, OPTION(MINIMISE)))
        minimise(subject);
    if (status == STATUS_DONE && options_have(options, OPTION(ALTERNATIVES)))
        return write_alternatives(subject, &export, error);
    return export_write(path, &export, error) ? status : STATUS_BAD_INPUT;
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
