#include "solver/analysis/count.h"

#include "ui/command/command.h"
#include "ui/command/command_input.h"
#include "ui/command/json.h"

static Status count_one(CommandInput *input, size_t place, void *unused) {
    (void)unused;
    const Options *options = input->options;
    if (place == 0)
        command_input_note_soft_unused(input, "a count");
    Question question = command_input_question(input);
    uint64_t limit = (uint64_t)options->number[OPTION_LIMIT];
    StartCount counted = count_starts(input->cache, &question, limit);
    char text[START_COUNT_TEXT];
    start_count_describe(counted, text);
    Claim claim = claim_of_starts(question.problem.puzzle, question.problem.pins);
    if (options_have(options, OPTION_JSON)) {
        json_print_count(input, place, claim, counted);
    } else {
        command_input_print_id(input, stdout);
        puts(text);
        fflush(stdout);
        command_input_print_id(input, stderr);
        fprintf(stderr, "starts are counted %s\n", claim_delta_and_terms(&claim).text);
    }
    if (counted.too_large && !counted.exact)
        fputs("retrolife: " FORMULA_TOO_LARGE ", so the count stops here\n", stderr);
    return counted.exact || (limit && counted.starts == limit) ? STATUS_DONE : STATUS_OUT_OF_TIME;
}

Status command_count(const Options *options, Error *error) {
    OWNED(CommandInput, input) = command_input_open(options, error);
    if (!input)
        return STATUS_BAD_INPUT;
    if (!command_input_check(
            input, command_input_chooses(options) ? WHEN(SEVERAL_PUZZLES) : WHEN(ONE_PUZZLE),
            error))
        return STATUS_USAGE;
    LOCAL(Rows, rows, rows_free);
    return command_input_rows(options, input->document, input->index, &rows, error)
               ? json_each(input, rows, count_one, NULL)
               : STATUS_BAD_INPUT;
}
