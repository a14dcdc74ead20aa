/* The merge command, for submissions and for files of probabilities. */
#include "kaggle/chance_table.h"
#include "solver/batch/chance_file.h"
#include "solver/batch/report.h"
#include "solver/exchange/solution.h"
#include "ui/cli/solve.h"
#include "ui/command/writing.h"

#include <inttypes.h>

/* A replay says nothing of how near a start is to the true one. So of two different starts, the one
 * that the probabilities expect to get fewer cells wrong is kept. */
static bool offer_likelier(CommandInput *input, Results *results, size_t index, const Board *start,
                           Error *error) {
    LOCAL_BOARD(held);
    if (!results_start(results, index, &held) || board_equal(&held, start)) {
        results_offer(results, index, start);
        return true;
    }
    command_input_pick(input, index);
    if (!solve_estimate(input))
        return ERROR_AT(error, input->options->text[OPTION_OUTPUT], 0, "stopped, and not written");
    if (chances_expected_distance(&input->chances, start) <
        chances_expected_distance(&input->chances, &held))
        results_replace(results, index, start);
    return true;
}

static bool take_submission(CommandInput *input, Results *results, const Document *submission,
                            Error *error) {
    const PuzzleSet *starts = &submission->set;
    size_t extra = 0;
    LOCAL_BOARD(start);
    for (size_t i = 0, index; i < starts->count; i++) {
        puzzle_set_load(starts, i, LAYER_START, &start);
        if (!puzzle_set_find(&input->document->set, starts->rows[i].id, &index)) {
            results_keep_unknown(results, starts->rows[i], &start);
            extra++;
        } else if (input->goal == GOAL_EXACT) {
            results_offer(results, index, &start);
        } else if (!offer_likelier(input, results, index, &start, error)) {
            return false;
        }
    }
    if (extra > 0)
        fprintf(stderr, "retrolife: %s: keeping %zu row%s that the puzzles lack\n",
                submission->name, extra, plural(extra));
    return true;
}

static void print_summary(Results *results, const PuzzleSet *puzzles, BatchGoal goal) {
    ScoreLine merged = {0};
    Preferences preferences = {0};
    size_t pinless = 0;
    size_t first_missing = 0;
    for (size_t i = puzzles->count; i-- > 0;) {
        RowResult result = results_row(results, i);
        first_missing = result.has_start ? first_missing : i;
        merged.boards += result.has_start;
        merged.exact += row_result_is_exact(result);
        merged.wrong_cells += (size_t)result.verdict.wrong;
        preferences_add(&preferences, result.preferences);
        pinless += row_result_breaks_pins(result);
    }
    fprintf(stderr, "%zu of %zu merged", merged.boards, puzzles->count);
    if (goal == GOAL_EXACT) {
        fprintf(stderr, ", %zu exact, error %.6f\n", merged.exact,
                score_error(merged.wrong_cells, merged.boards,
                            box_area(space_target_box(puzzles->space))));
        solve_report_preferences(preferences);
    } else {
        fputs(", as likeliest pasts\n", stderr);
    }
    if (goal == GOAL_EXACT && pinless > 0)
        fprintf(stderr, "for %zu of the puzzles, no submission has a start that obeys the pins\n",
                pinless);
    if (merged.boards < puzzles->count)
        fprintf(stderr,
                "no submission has a start for %zu of the puzzles, beginning with id %" PRId64
                "; to add them, run solve with this output\n",
                puzzles->count - merged.boards, puzzles->rows[first_missing].id);
}

static bool merge_probabilities(CommandInput *input, Error *error) {
    const Options *options = input->options;
    Batch batch = solve_batch_for(input, GOAL_LIKELIEST);
    ChanceFile *file =
        chance_file_open(&batch, input->destination, input->document->from.edition, error);
    size_t repeated = 0;
    bool good = file != NULL;
    for (int i = 1; good && i < options->operand_count; i++)
        good = chance_file_merge(file, options->operands[i], &repeated, error);
    good = good && chance_file_write(file, error);
    size_t merged = 0;
    for (size_t i = 0; good && i < batch.puzzles->count; i++)
        merged += chance_file_has(file, i);
    if (good)
        fprintf(stderr, "%zu of %zu merged, as probabilities\n", merged, batch.puzzles->count);
    if (good && repeated > 0)
        fprintf(
            stderr,
            "for %zu of the ids, two rows have different probabilities; the first row is used\n",
            repeated);
    chance_file_close(file);
    return good;
}

static bool merge_starts(CommandInput *input, Error *error) {
    const Options *options = input->options;
    const PuzzleSet *puzzles = &input->document->set;
    OWNED(Results, results) = results_new(puzzles, &input->workspace.pins, TIES_KEEP_FIRST);
    bool good = true;
    for (int i = 1; good && i < options->operand_count; i++) {
        OWNED(Document, submission) =
            solution_open_submission(options->operands[i], puzzles->space, error);
        good = submission && take_submission(input, results, submission, error);
    }
    good = good && results_write(results, input->destination, input->document->from.edition, error);
    if (good)
        print_summary(results, puzzles, input->goal);
    return good;
}

/* The first file says what kind they all are. */
static bool merge(CommandInput *input, Error *error) {
    return chance_table_recognise(input->options->operands[1]) ? merge_probabilities(input, error)
                                                               : merge_starts(input, error);
}

Status command_merge(const Options *options, Error *error) {
    if (!writing_allows_csv(options))
        return USAGE_ERROR(error, "merge writes a .csv submission");
    OWNED(CommandInput, input) = command_input_open(options, error);
    if (!input)
        return STATUS_BAD_INPUT;
    if (!command_input_check(input, WHEN(SEVERAL_PUZZLES), error))
        return STATUS_USAGE;
    bool good =
        command_input_check_table(input, error) &&
        export_check_format(input->document->name, FORMAT_CSV, input->document->set.space, error) &&
        command_input_begin_writing(input, JOURNAL_IF_PRESENT, error) && merge(input, error);
    return good ? STATUS_DONE : STATUS_BAD_INPUT;
}
