/* The commands that replay submissions: score and merge. */
#include "solver/batch/score.h"
#include "solver/batch/report.h"

#include "life/memory.h"
#include "solver/batch/results.h"
#include "solver/exchange/export.h"
#include "solver/exchange/solution.h"
#include "ui/cli/command.h"
#include "ui/cli/command_input.h"
#include "ui/cli/solve.h"
#include "ui/cli/writing.h"

#include <inttypes.h>
#include <jansson.h>
#include <stdlib.h>

static void print_line(const char *label, ScoreLine line, int cells, bool with_truth) {
    printf("%5s %8zu %8zu %10.6f", label, line.boards, line.exact,
           score_error(line.wrong_cells, line.boards, cells));
    if (with_truth)
        printf(" %12.6f", score_error(line.unlike_truth, line.boards, cells));
    putchar('\n');
}

/* The 2014 edition scored the start itself against the true one. */
static void print_score(const Score *score, bool with_truth) {
    printf("delta   boards    exact      error%s\n", with_truth ? "  start error" : "");
    for (int delta = 1; delta <= MAX_DELTA; delta++) {
        char label[12];
        snprintf(label, sizeof label, "%d", delta);
        if (score->by_delta[delta].boards)
            print_line(label, score->by_delta[delta], score->cells, with_truth);
    }
    print_line("all", score->all, score->cells, with_truth);
    if (with_truth)
        printf("error against the true starts %.6f\n",
               score_error(score->all.unlike_truth, score->all.boards, score->cells));
    printf("mean absolute error %.6f\n",
           score_error(score->all.wrong_cells, score->all.boards, score->cells));
}

static json_t *json_of_line(ScoreLine line, int cells, bool with_truth) {
    json_t *object =
        json_pack("{sI sI sI sf}", "boards", (json_int_t)line.boards, "exact",
                  (json_int_t)line.exact, "wrong_cells", (json_int_t)line.wrong_cells,
                  "mean_absolute_error", score_error(line.wrong_cells, line.boards, cells));
    if (with_truth)
        json_object_set_new(object, "start_error",
                            json_real(score_error(line.unlike_truth, line.boards, cells)));
    return memory_checked(object);
}

static void print_json(const Score *score, bool with_truth) {
    json_t *by_delta = json_array();
    for (int delta = 1; delta <= MAX_DELTA; delta++)
        if (score->by_delta[delta].boards) {
            json_t *line = json_of_line(score->by_delta[delta], score->cells, with_truth);
            json_object_set_new(line, "delta", json_integer(delta));
            json_array_append_new(by_delta, line);
        }
    json_t *object = json_of_line(score->all, score->cells, with_truth);
    if (score->extra_ids > 0)
        json_object_set_new(object, "extra_ids", json_integer((json_int_t)score->extra_ids));
    if (score->breaking_pins > 0)
        json_object_set_new(object, "breaking_pins",
                            json_integer((json_int_t)score->breaking_pins));
    if (score->preferences.cells > 0) {
        json_object_set_new(object, "preferred", json_integer(score->preferences.cells));
        json_object_set_new(object, "unmet", json_integer(score->preferences.unmet));
    }
    json_object_set_new(object, "by_delta", by_delta);
    json_dumpf(object, stdout, JSON_REAL_PRECISION(9));
    putchar('\n');
    json_decref(object);
}

static void print_notes(const Score *score) {
    if (score->extra_ids > 0)
        fprintf(stderr, "retrolife: not scored: %zu id%s that the puzzles lack\n", score->extra_ids,
                score->extra_ids == 1 ? "" : "s");
    if (score->breaking_pins > 0)
        fprintf(stderr, "retrolife: %zu of these starts break%s the pins\n", score->breaking_pins,
                score->breaking_pins == 1 ? "s" : "");
    solve_report_preferences(score->preferences);
}

Status command_score(const Options *options, Error *error) {
    CommandInput *input = command_input_open(options, error);
    if (!input)
        return STATUS_BAD_INPUT;
    const Document *puzzles = input->document;
    Selection selection = options->selection;
    if (options_have(options, OPTION_ID))
        selection.ids = options->text[OPTION_ID];
    Document *submission =
        command_input_check_table(input, error)
            ? solution_open_submission(options->operands[1], puzzles->set.space, error)
            : NULL;
    Rows rows = {0};
    Score score;
    bool good = submission && selection_rows(selection, puzzles, &rows, error) &&
                score_submission(puzzles, rows, &input->workspace.pins, submission, &score, error);
    if (good) {
        print_notes(&score);
        (options_have(options, OPTION_JSON) ? print_json : print_score)(
            &score, puzzles->set.has[LAYER_START] && puzzles->from.edition == EDITION_2014);
    }
    free(rows.items);
    document_free(submission);
    command_input_free(input);
    return good ? STATUS_DONE : STATUS_BAD_INPUT;
}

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
    fprintf(
        stderr, "%zu of %zu merged, %zu exact, error %.6f\n", merged.boards, puzzles->count,
        merged.exact,
        score_error(merged.wrong_cells, merged.boards, box_area(space_target_box(puzzles->space))));
    solve_report_preferences(preferences);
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
