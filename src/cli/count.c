#include "solver/count.h"

#include "cli/command.h"
#include "cli/subject.h"

Status command_count(const Options *options, Error *error) {
    Subject *subject = subject_open(options, error);
    if (!subject)
        return STATUS_BAD_INPUT;
    subject_note_first(options, subject->document);
    subject_begin(subject);
    Question question = subject_question(subject);
    uint64_t limit = (uint64_t)options->number[OPTION_LIMIT];
    Census census = count_starts(subject->solver, &question, limit);
    char text[CENSUS_TEXT];
    census_describe(census, text);
    puts(text);
    if (census.too_large && !census.exact)
        fputs("retrolife: " FORMULA_TOO_LARGE ", so the count stops here\n", stderr);
    subject_free(subject);
    return census.exact || (limit && census.starts == limit) ? STATUS_DONE : STATUS_OUT_OF_TIME;
}
