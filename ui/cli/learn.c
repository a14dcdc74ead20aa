/* The commands about lessons: taking them, and printing them. */
#include "life/memory.h"
#include "ui/cli/explore.h"
#include "ui/command/writing.h"
#include "ui/printed/printed.h"

/* The operand is a file of lessons, or a number or a range of the built-in ones. With none, it is
 * all of those. The caller frees the lessons. */
static Status open_lessons(const char *operand, LessonRange *range, Lessons **lessons,
                           Error *error) {
    const char *at = operand;
    int64_t first = 1;
    bool numbered = operand && scan_number(&at, &first);
    int64_t last = first;
    numbered = numbered && (!scan_literal(&at, "-") || scan_number(&at, &last)) && scan_end(&at);
    *lessons = operand && !numbered ? lesson_file_read(source_open(operand, NULL, error), error)
                                    : lesson_file_built_in(error);
    if (!*lessons)
        return STATUS_BAD_INPUT;
    *range = (LessonRange){*lessons, 0, (*lessons)->count};
    if (numbered && (first < 1 || last < first || last > range->count)) {
        error_format(error, NULL, 0, "the lessons go from 1 to %d", range->count);
        lessons_free(*lessons);
        return STATUS_USAGE;
    }
    if (numbered)
        *range = (LessonRange){*lessons, (int)first - 1, (int)(last - first) + 1};
    return STATUS_DONE;
}

Status command_learn(const Options *options, Error *error) {
    LessonRange range;
    Lessons *lessons;
    Status status = open_lessons(options->operands[0], &range, &lessons, error);
    if (status != STATUS_DONE)
        return status;
    int first = range.count == 1 || range.count < lessons->count ? range.first + 1 : 0;
    return explore_with(
        options, (ExplorerConfig){.lessons = lessons, .learning = true, .first_lesson = first},
        error);
}

static Status check_output(const Options *options, Error *error) {
    const char *path = options->text[OPTION_OUTPUT];
    Format format = format_of(path);
    if (!format_is_picture(format) || format_spec(format)->animated)
        return USAGE_ERROR(error, "give -o OUT, with a name that ends in .pdf, .svg or .png");
    if (!export_check_format(path, format, (Space){0}, error))
        return STATUS_USAGE;
    return writing_check(options, error) ? STATUS_DONE : STATUS_BAD_INPUT;
}

static bool write_sheet(const Options *options, const char *path, const Sheet *sheet,
                        Error *error) {
    Options own = *options;
    own.text[OPTION_OUTPUT] = path;
    OWNED(Destination, destination) = writing_open(&own, NULL, JOURNAL_IF_PRESENT, error);
    Drawing drawing = sheet_drawing(sheet);
    return destination && export_drawing(destination, format_of(path), &drawing, error);
}

static const char *title_of(const Options *options, LessonRange range) {
    if (*options->style.title)
        return options->style.title;
    return range.count == 1 ? range.lessons->items[range.first].title
                            : "The Game of Life, backwards";
}

Status command_handout(const Options *options, Error *error) {
    LessonRange range;
    Lessons *lessons;
    Status status = check_output(options, error);
    status = status == STATUS_DONE ? open_lessons(options->operands[0], &range, &lessons, error)
                                   : status;
    if (status != STATUS_DONE)
        return status;
    Sheet *sheet = handout_of(range, title_of(options, (LessonRange){0}), error);
    bool good = sheet && write_sheet(options, options->text[OPTION_OUTPUT], sheet, error);
    sheet_free(sheet);
    lessons_free(lessons);
    return good ? STATUS_DONE : STATUS_BAD_INPUT;
}

static Status fill_worksheet(const Options *options, SolverCache *cache, Worksheet *worksheet,
                             Error *error) {
    enum { USUAL_COUNT = 8, USUAL_SIDE = 6 };
    const int64_t *number = options->number;
    LessonRange range = {0};
    Lessons *lessons;
    if (!options->operands[0]) {
        int side = number[OPTION_SIZE] ? (int)number[OPTION_SIZE] : USUAL_SIDE;
        int count = number[OPTION_COUNT] ? (int)number[OPTION_COUNT] : USUAL_COUNT;
        if (side > WORKSHEET_MOST_SIDE || count > WORKSHEET_MOST_PUZZLES)
            return USAGE_ERROR(error, "a worksheet has up to %d puzzles, of up to %d cells a side",
                               WORKSHEET_MOST_PUZZLES, WORKSHEET_MOST_SIDE);
        worksheet_begin(worksheet, title_of(options, range), &options->overrides.rule);
        worksheet_add_generated(worksheet, cache,
                                (Space){EDGES_DEAD, side, side, .rule = options->overrides.rule},
                                int_max(options->overrides.delta, 1), count, options->method.seed);
        return worksheet->count == count ? STATUS_DONE
                                         : USAGE_ERROR(error,
                                                       "only %d such puzzles were found; try a "
                                                       "larger --size or a smaller --delta",
                                                       worksheet->count);
    }
    Status status = open_lessons(options->operands[0], &range, &lessons, error);
    if (status != STATUS_DONE)
        return status;
    Document *board = lessons_board(lessons, &lessons->items[range.first].steps[0]);
    worksheet_begin(worksheet, title_of(options, range), &board->set.space.rule);
    document_free(board);
    worksheet_add_lessons(worksheet, cache, range);
    lessons_free(lessons);
    return worksheet->count > 0 ? STATUS_DONE
                                : USAGE_ERROR(error, "that has no puzzle for paper: each target is "
                                                     "empty, too large, or its own answer");
}

Status command_worksheet(const Options *options, Error *error) {
    Status status = check_output(options, error);
    if (status != STATUS_DONE)
        return status;
    LOCAL(Worksheet, worksheet, worksheet_free);
    SolverCache *cache = solver_cache_new(options->kernel);
    status = fill_worksheet(options, cache, &worksheet, error);
    solver_cache_free(cache);
    if (status != STATUS_DONE)
        return status;
    const char *path = options->text[OPTION_OUTPUT];
    const char *extension = format_extension(path);
    OWNED(char, key) = memory_format("%.*s-key%s", (int)(extension - path), path, extension);
    bool good = write_sheet(options, key, worksheet.key, error) &&
                write_sheet(options, path, worksheet.tasks, error);
    if (good)
        fprintf(stderr, "%d puzzle%s; the answers are in %s\n", worksheet.count,
                plural(worksheet.count), key);
    return good ? STATUS_DONE : STATUS_BAD_INPUT;
}
