#include "solver/analysis/count.h"

#include "ui/cli/command.h"
#include "ui/cli/command_input.h"
#include "ui/cli/json.h"

Status command_count(const Options *options, Error *error) {
    CommandInput *input = command_input_open(options, error);
    if (!input)
        return STATUS_BAD_INPUT;
    if (!command_input_check(input, WHEN(ONE_PUZZLE), error)) {
        command_input_free(input);
        return STATUS_USAGE;
    }
    command_input_note_first(options, input->document);
    command_input_note_soft_unused(input, "a count");
    command_input_begin(input);
    Question question = command_input_question(input);
    uint64_t limit = (uint64_t)options->number[OPTION_LIMIT];
    StartCount counted = count_starts(input->cache, &question, limit);
    char text[START_COUNT_TEXT];
    start_count_describe(counted, text);
    Claim claim = claim_of_starts(question.problem.puzzle, question.problem.pins);
    if (options_have(options, OPTION_JSON)) {
        json_print_count(claim, counted);
    } else {
        puts(text);
        fflush(stdout);
        fprintf(stderr, "starts are counted %s\n", claim_delta_and_terms(&claim).text);
    }
    if (counted.too_large && !counted.exact)
        fputs("retrolife: " FORMULA_TOO_LARGE ", so the count stops here\n", stderr);
    command_input_free(input);
    return counted.exact || (limit && counted.starts == limit) ? STATUS_DONE : STATUS_OUT_OF_TIME;
}
