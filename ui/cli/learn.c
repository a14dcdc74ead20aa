#include "ui/cli/explore.h"

#include "io/text.h"

Status command_learn(const Options *options, Error *error) {
    const char *operand = options->operands[0];
    const char *at = operand;
    int64_t number = 0;
    bool from_file = operand && !(scan_number(&at, &number) && scan_end(&at));
    Lessons *lessons = from_file ? lesson_file_read(source_open(operand, NULL, error), error)
                                 : lesson_file_built_in(error);
    if (lessons && operand && !from_file && (number < 1 || number > lessons->count)) {
        error_format(error, NULL, 0, "the lessons go from 1 to %d", lessons->count);
        lessons_free(lessons);
        return STATUS_USAGE;
    }
    int first = from_file ? lessons && lessons->count == 1 : (int)number;
    return explore_with(
        options, (ExplorerConfig){.lessons = lessons, .learning = true, .first_lesson = first},
        error);
}
