/* Solves a file of several patterns, one after another. Unlike a batch's rows, they may differ in
 * size and terms. */
#include "ui/cli/solve.h"

#include "ui/command/writing.h"
#include "ui/process/out_of_memory.h"
#include "ui/process/signals.h"

#include <inttypes.h>

/* Every puzzle gets a start, so that the starts can be matched to the puzzles by their order. */
static void solve_row(CommandInput *input, size_t index, FILE *stream, Export export) {
    command_input_pick(input, index);
    command_input_begin(input);
    solve_search(input, START_ANY);
    Workspace *workspace = &input->workspace;
    const Puzzle *puzzle = &workspace->puzzle;
    export.verdict = input->answer.verdict;
    fprintf(stderr, "id %" PRId64 ": ", puzzle->id);
    if (input->goal == GOAL_LIKELIEST)
        solve_report_likeliest(input);
    else
        fprintf(stderr, "%s\n", verdict_describe(export.verdict, puzzle->space).text);
    if (export.verdict.outcome == OUTCOME_SOLVED && input->goal == GOAL_EXACT)
        solve_report_preferences(command_input_preferences(input));
    if (export.verdict.outcome == OUTCOME_SOLVED && options_have(input->options, OPTION_MINIMISE))
        solve_minimise(input);
    if (workspace->chain.depth < puzzle->delta)
        chain_from_start(&workspace->chain, puzzle->space, puzzle->delta,
                         &input->pins.alive.at[puzzle->delta]);
    export_start(stream, &export);
}

static bool solve_rows(CommandInput *input, Rows rows, Export export, Error *error) {
    FILE *stream = destination_begin(input->destination, error);
    if (!stream)
        return false;
    size_t done = 0;
    for (; done < rows.count && !signals_received() && !ferror(stream); done++) {
        export.continues = done > 0;
        solve_row(input, rows.items[done], stream, export);
        if (!destination_exists(input->destination))
            out_of_memory_save_with(writing_commit_so_far, input->destination);
    }
    out_of_memory_save_with(NULL, NULL);
    writing_warn(export_warning_for(&export));
    if (signals_received() && destination_exists(input->destination))
        return ERROR_AT(error, input->options->text[OPTION_OUTPUT], 0,
                        "stopped before the end of the list, so this file is left as it was");
    return destination_commit(input->destination, error);
}

Status solve_list(CommandInput *input, Format format, Error *error) {
    const Options *given = input->options;
    Options closest = *given;
    closest.given[OPTION_CLOSEST] = true;
    input->options = &closest;
    LOCAL(Rows, rows, rows_free);
    bool good =
        selection_rows(given->selection, input->document, &rows, error) &&
        export_check_format(given->text[OPTION_OUTPUT], format, input->document->set.space,
                            error) &&
        command_input_begin_writing(input, JOURNAL_IF_PRESENT, error) &&
        solve_rows(input, rows, (Export){&input->workspace, format, .title = input->document->name},
                   error);
    input->options = given;
    return good ? STATUS_DONE : STATUS_BAD_INPUT;
}
