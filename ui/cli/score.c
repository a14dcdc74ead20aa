/* The score command. */
#include "solver/batch/score.h"

#include "life/memory.h"
#include "solver/exchange/solution.h"
#include "ui/cli/solve.h"
#include "ui/command/command.h"
#include "ui/command/command_input.h"
#include "ui/jobs/json_values.h"

#include <jansson.h>

static void print_line(const char *label, ScoreLine line, int cells, bool with_truth) {
    printf("%5s %8zu %8zu %10.6f", label, line.boards, line.exact,
           score_error(line.wrong_cells, line.boards, cells));
    if (with_truth)
        printf(" %12.6f %12.6f", score_error(line.unlike_truth, line.boards, cells),
               score_error(line.true_population, line.boards, cells));
    putchar('\n');
}

static void print_against_truth(const Score *score) {
    ScoreLine all = score->all;
    printf("error against the true starts %.6f\n",
           score_error(all.unlike_truth, all.boards, score->cells));
    printf("an empty board would score    %.6f\n",
           score_error(all.true_population, all.boards, score->cells));
}

/* The 2014 edition scored the start itself against the true one, and the 2020 edition replayed it.
 */
static void print_score(const Score *score, bool with_truth, bool of_2014) {
    if (of_2014 && with_truth)
        print_against_truth(score);
    if (of_2014)
        printf("%s\nThe columns \"exact\" and \"error\" come from playing each start "
               "forward.\nThey were not scored in 2014.\n\n",
               with_truth ? "That is the 2014 score."
                          : "The 2014 score cannot be known: it needs the true starts, which this "
                            "file lacks.");
    printf("delta   boards    exact      error%s\n",
           with_truth ? "  start error  empty board" : "");
    for (int delta = 1; delta <= MAX_DELTA; delta++) {
        char label[12];
        snprintf(label, sizeof label, "%d", delta);
        if (score->by_delta[delta].boards)
            print_line(label, score->by_delta[delta], score->cells, with_truth);
    }
    print_line("all", score->all, score->cells, with_truth);
    if (with_truth && !of_2014)
        print_against_truth(score);
    printf("mean absolute error %.6f\n",
           score_error(score->all.wrong_cells, score->all.boards, score->cells));
}

static json_t *json_of_line(ScoreLine line, int cells, bool with_truth) {
    json_t *object =
        json_pack("{sI sI sI sf}", "boards", (json_int_t)line.boards, "exact",
                  (json_int_t)line.exact, "wrong_cells", (json_int_t)line.wrong_cells,
                  "mean_absolute_error", score_error(line.wrong_cells, line.boards, cells));
    if (with_truth) {
        json_object_set_new(object, "start_error",
                            json_real(score_error(line.unlike_truth, line.boards, cells)));
        json_object_set_new(object, "empty_error",
                            json_real(score_error(line.true_population, line.boards, cells)));
    }
    return memory_checked(object);
}

static void print_json(const Score *score, bool with_truth, bool of_2014) {
    json_t *by_delta = json_array();
    for (int delta = 1; delta <= MAX_DELTA; delta++)
        if (score->by_delta[delta].boards) {
            json_t *line = json_of_line(score->by_delta[delta], score->cells, with_truth);
            json_put_number(line, "delta", delta);
            json_array_append_new(by_delta, line);
        }
    json_t *object = json_of_line(score->all, score->cells, with_truth);
    if (of_2014)
        json_object_set(object, "score_2014",
                        with_truth ? json_object_get(object, "start_error") : json_null());
    if (score->extra_ids > 0)
        json_put_number(object, "extra_ids", (json_int_t)score->extra_ids);
    if (score->breaking_pins > 0)
        json_put_number(object, "breaking_pins", (json_int_t)score->breaking_pins);
    if (score->preferences.cells > 0) {
        json_put_number(object, "preferred", score->preferences.cells);
        json_put_number(object, "unmet", score->preferences.unmet);
    }
    json_object_set_new(object, "by_delta", by_delta);
    json_dumpf(object, stdout, JSON_REAL_PRECISION(9));
    putchar('\n');
    json_decref(object);
}

static void print_notes(const Score *score) {
    if (score->extra_ids > 0)
        fprintf(stderr, "retrolife: not scored: %zu id%s that the puzzles lack\n", score->extra_ids,
                plural(score->extra_ids));
    if (score->breaking_pins > 0)
        fprintf(stderr, "retrolife: %zu of these starts break%s the pins\n", score->breaking_pins,
                score->breaking_pins == 1 ? "s" : "");
    solve_report_preferences(score->preferences);
}

Status command_score(const Options *options, Error *error) {
    OWNED(CommandInput, input) = command_input_open(options, error);
    if (!input)
        return STATUS_BAD_INPUT;
    const Document *puzzles = input->document;
    Selection selection = options->selection;
    if (options_have(options, OPTION_ID))
        selection.ids = options->text[OPTION_ID];
    OWNED(Document, submission) =
        command_input_check_table(input, error)
            ? solution_open_submission(options->operands[1], puzzles->set.space, error)
            : NULL;
    LOCAL(Rows, rows, rows_free);
    Score score;
    bool good = submission && selection_rows(selection, puzzles, &rows, error) &&
                score_submission(puzzles, rows, &input->workspace.pins, submission, &score, error);
    if (good) {
        print_notes(&score);
        (options_have(options, OPTION_JSON) ? print_json : print_score)(
            &score, puzzles->set.has[LAYER_START],
            puzzles->from.kaggle && puzzles->from.edition == EDITION_2014);
    }
    return good ? STATUS_DONE : STATUS_BAD_INPUT;
}
