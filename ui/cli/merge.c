#include "solver/batch/results.h"
#include "solver/batch/score.h"
#include "solver/exchange/export.h"
#include "solver/exchange/solution.h"
#include "ui/cli/command.h"
#include "ui/cli/command_input.h"
#include "ui/cli/writing.h"

#include <inttypes.h>
#include <stdlib.h>

static bool take_submission(Results *results, const PuzzleSet *puzzles, const char *path,
                            Error *error) {
    Document *submission = solution_open_submission(path, puzzles->space, error);
    if (!submission)
        return false;
    size_t extra = results_offer_all(results, &submission->set);
    if (extra > 0)
        fprintf(stderr, "retrolife: %s: keeping %zu row%s that the puzzles lack\n",
                submission->name, extra, extra == 1 ? "" : "s");
    document_free(submission);
    return true;
}

static void print_summary(Results *results, const PuzzleSet *puzzles) {
    ScoreLine merged = {0};
    size_t pinless = 0;
    size_t first_missing = 0;
    for (size_t i = puzzles->count; i-- > 0;) {
        RowResult result = results_row(results, i);
        first_missing = result.has_start ? first_missing : i;
        merged.boards += result.has_start;
        merged.exact += row_result_is_exact(result);
        merged.wrong_cells += (size_t)result.verdict.wrong;
        pinless += row_result_breaks_pins(result);
    }
    fprintf(
        stderr, "%zu of %zu merged, %zu exact, error %.6f\n", merged.boards, puzzles->count,
        merged.exact,
        score_error(merged.wrong_cells, merged.boards, box_area(space_target_box(puzzles->space))));
    if (pinless > 0)
        fprintf(stderr, "%zu break the pins: no submission has a start that obeys them\n", pinless);
    if (merged.boards < puzzles->count)
        fprintf(stderr,
                "%zu in no submission, from id %" PRId64 " on; solve with this output adds them\n",
                puzzles->count - merged.boards, puzzles->rows[first_missing].id);
}

static bool merge(const CommandInput *input, Error *error) {
    const Options *options = input->options;
    const PuzzleSet *puzzles = &input->document->set;
    Results *results = results_new(puzzles, &input->workspace.pins, TIES_KEEP_FIRST);
    bool good = true;
    for (int i = 1; good && i < options->operand_count; i++)
        good = take_submission(results, puzzles, options->operands[i], error);
    good = good && results_write(results, input->destination, input->document->from.edition, error);
    if (good)
        print_summary(results, puzzles);
    results_free(results);
    return good;
}

Status command_merge(const Options *options, Error *error) {
    if (!writing_allows_csv(options))
        return USAGE_ERROR(error, "merge writes a .csv submission");
    CommandInput *input = command_input_open(options, error);
    if (!input)
        return STATUS_BAD_INPUT;
    bool good =
        command_input_check_table(input, error) &&
        export_check_format(input->document->name, FORMAT_CSV, input->document->set.space, error) &&
        command_input_begin_writing(input, JOURNAL_IF_PRESENT, error) && merge(input, error);
    command_input_free(input);
    return good ? STATUS_DONE : STATUS_BAD_INPUT;
}
