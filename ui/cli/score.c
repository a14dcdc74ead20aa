#include "solver/batch/score.h"

#include "solver/exchange/solution.h"
#include "ui/cli/command.h"
#include "ui/cli/command_input.h"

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

static void print_json_fields(ScoreLine line, int cells, bool with_truth) {
    printf("\"boards\": %zu, \"exact\": %zu, \"wrong_cells\": %zu, \"mean_absolute_error\": %.9g",
           line.boards, line.exact, line.wrong_cells,
           score_error(line.wrong_cells, line.boards, cells));
    if (with_truth)
        printf(", \"start_error\": %.9g", score_error(line.unlike_truth, line.boards, cells));
}

static void print_json(const Score *score, bool with_truth) {
    printf("{");
    print_json_fields(score->all, score->cells, with_truth);
    printf(", \"by_delta\": [");
    const char *separator = "";
    for (int delta = 1; delta <= MAX_DELTA; delta++)
        if (score->by_delta[delta].boards) {
            printf("%s\n  {\"delta\": %d, ", separator, delta);
            print_json_fields(score->by_delta[delta], score->cells, with_truth);
            printf("}");
            separator = ",";
        }
    puts("]}");
}

Status command_score(const Options *options, Error *error) {
    /* Of any pins, only the cells that they free in the target bear on a score. */
    CommandInput *input = command_input_open(options, error);
    if (!input)
        return STATUS_BAD_INPUT;
    const Document *puzzles = input->document;
    Selection selection = options->selection;
    if (options_have(options, OPTION(ID)))
        selection.ids = options->text[OPTION_ID];
    Document *submission =
        solution_open_submission(options->operands[1], puzzles->set.space, error);
    Rows rows = {0};
    Score score;
    /* A row for an unknown id suggests the wrong file, unless only some rows are asked about. */
    bool some = selection.ids || selection.shards;
    bool good = submission && (some || solution_check_ids(submission, &puzzles->set, error)) &&
                selection_rows(selection, puzzles, &rows, error) &&
                score_submission(puzzles, rows, submission, &score, error);
    if (good)
        (options_have(options, OPTION(JSON)) ? print_json : print_score)(
            &score, puzzles->set.has[LAYER_START] && puzzles->from.edition == EDITION_2014);
    free(rows.items);
    document_free(submission);
    command_input_free(input);
    return good ? STATUS_DONE : STATUS_BAD_INPUT;
}
