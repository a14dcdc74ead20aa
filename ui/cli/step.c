#include "formats/terms.h"
#include "life/forward.h"
#include "solver/exchange/export.h"
#include "ui/command/command.h"
#include "ui/command/command_input.h"
#include "ui/command/writing.h"
#include "ui/process/signals.h"

#include <inttypes.h>

enum { DRAWN_MOST_SIDE = 10000 };

/* A submission has no targets, so there it is the start that is played. */
static void take_board(const Document *document, size_t index, Pattern *pattern,
                       char terms[TERMS_TEXT]) {
    const PuzzleSet *set = &document->set;
    if (!set->has[LAYER_TARGET]) {
        LOCAL_BOARD(start);
        puzzle_set_load(set, index, LAYER_START, &start);
        pattern_from_board(pattern, set->space, &start, space_target_box(set->space),
                           document->from.origin);
        return;
    }
    LOCAL(Workspace, work, workspace_free);
    document_workspace(document, index, &work);
    Box box = space_target_box(work.puzzle.space);
    pattern_from_board(pattern, work.puzzle.space, &work.puzzle.target.live, box, work.from.origin);
    terms_add_to_comment(terms, TERMS_TEXT, work.puzzle.space, work.puzzle.delta);
    if (target_has_dont_care(&work.puzzle.target))
        board_reframe(&pattern->dont_care, box, &work.puzzle.target.dont_care);
}

static bool play(const Document *document, Pattern *pattern, int steps, Error *error) {
    if (forward_play(pattern, steps, signals_stop_flag()))
        return true;
    if (signals_received())
        return ERROR_AT(error, document->name, 0, "stopped before the last board was played");
    if (pattern->edges == EDGES_OPEN)
        return ERROR_AT(error, document->name, 0,
                        "with open edges a board loses a cell on every side at each step, and "
                        "nothing is left after %d",
                        steps);
    return ERROR_AT(error, document->name, 0,
                    "the pattern grows past the limit of %d live cells, and has more than doubled",
                    FORWARD_MOST_CELLS);
}

static bool check_fit(const char *path, Format format, const Pattern *pattern, Error *error) {
    Box box = pattern->box;
    if (format_spec(format)->every_cell && int_max(box.height, box.width) > DRAWN_MOST_SIDE)
        return ERROR_AT(error, path, 0, "%dx%d is past %s's limit of %d a side; write .rle",
                        box.width, box.height, format_spec(format)->name, DRAWN_MOST_SIDE);
    Space space = {pattern->edges, box.height, box.width, .margin = DEFAULT_MARGIN};
    return export_check_format(path, format, space, error);
}

typedef struct {
    const Options *options;
    const Document *document;
    Format format;
    int steps;
    Destination *destination; /* NULL until the first board has been played */
    FILE *stream;
    size_t written;
    const char *warning; /* the last that was given, so that each board does not repeat it */
} Stepping;

/* As a CSV, the result is a puzzle that the first board solves. */
static void write_puzzle(const Stepping *stepping, const Pattern *pattern, PuzzleRow row) {
    KaggleLayout layout = {
        edition_for(pattern->edges), pattern->box.width, {[LAYER_TARGET] = true}};
    LOCAL_BOARD(board);
    pattern_to_board(pattern, &board);
    row.delta = stepping->steps >= 1 && stepping->steps <= MAX_DELTA ? stepping->steps : row.delta;
    if (stepping->written == 0)
        kaggle_write_header(stepping->stream, layout);
    kaggle_write_row(stepping->stream, layout, row, (const Board *[]){&board, NULL});
}

static void write_pattern(const Stepping *stepping, const Pattern *pattern, int64_t id,
                          const char *terms) {
    int steps = stepping->steps;
    bool several = command_input_chooses(stepping->options);
    char caption[64];
    /* A comment that begins with "generation" also parts a board from the one before. */
    if (several)
        snprintf(caption, sizeof caption, "generation %d of id %" PRId64, steps, id);
    else
        snprintf(caption, sizeof caption, "after %d generation%s", steps, plural(steps));
    if (several && stepping->format == FORMAT_GRID) /* which has no caption of its own */
        fprintf(stepping->stream, "%s# %s\n", stepping->written ? "\n" : "", caption);
    char comment[sizeof caption + TERMS_TEXT];
    /* A board that is only converted is still the same puzzle. */
    snprintf(comment, sizeof comment, "%s%s", caption, steps == 0 ? terms : "");
    format_spec(stepping->format)->write_pattern(stepping->stream, pattern, comment);
}

static bool open_output(Stepping *stepping, Error *error) {
    if (!stepping->destination)
        stepping->destination =
            writing_open(stepping->options, stepping->document, JOURNAL_IF_PRESENT, error);
    if (stepping->destination && !stepping->stream)
        stepping->stream = destination_begin(stepping->destination, error);
    return stepping->stream != NULL;
}

static void warn(Stepping *stepping, const char *warning) {
    if (warning && warning != stepping->warning) {
        writing_warn(warning);
        stepping->warning = warning;
    }
}

static bool step_row(Stepping *stepping, size_t index, Error *error) {
    const Document *document = stepping->document;
    Format format = stepping->format;
    LOCAL(Pattern, pattern, pattern_free);
    char terms[TERMS_TEXT] = "";
    take_board(document, index, &pattern, terms);
    if (pattern.dont_care.words && stepping->steps > 0) {
        board_free(&pattern.dont_care);
        warn(stepping, "don't-care cells are played as they are drawn, and ? as dead");
    }
    if (!play(document, &pattern, stepping->steps, error) ||
        !check_fit(stepping->options->text[OPTION_OUTPUT], format, &pattern, error) ||
        !open_output(stepping, error))
        return false;
    if (format == FORMAT_CSV)
        write_puzzle(stepping, &pattern, document->set.rows[index]);
    else
        write_pattern(stepping, &pattern, document->set.rows[index].id, terms);
    stepping->written++;
    warn(stepping, export_warning(format, (Space){pattern.edges, .rule = pattern.rule},
                                  pattern.dont_care.words ? &pattern.dont_care : NULL, 0));
    return true;
}

static bool step_rows(Stepping *stepping, Rows rows, Error *error) {
    if (rows.count > 1 && stepping->format == FORMAT_CSV && stepping->document->rows_differ)
        return ERROR_AT(error, stepping->document->name, 0,
                        "its patterns differ in size or terms, so no table can hold them");
    for (size_t i = 0; i < rows.count && !(stepping->stream && ferror(stepping->stream)); i++)
        if (!step_row(stepping, rows.items[i], error))
            return false;
    return open_output(stepping, error) && destination_commit(stepping->destination, error);
}

Status command_step(const Options *options, Error *error) {
    const char *path = options->text[OPTION_OUTPUT];
    Format format = format_of(path) == FORMAT_UNKNOWN ? FORMAT_RLE : format_of(path);
    if (format == FORMAT_UNWRITTEN)
        return USAGE_ERROR(
            error, "%s files are not written; step writes .rle, .cells, .grid, .lif, .pbm or .csv",
            format_extension(path));
    if (!format_is_board(format))
        return USAGE_ERROR(
            error, "step writes .rle, .cells, .grid, .lif, .pbm or .csv; export writes the others");
    if (!options_have(options, OPTION_STEPS))
        return USAGE_ERROR(error, "step needs --delta N, the generations to play");
    size_t index;
    OWNED(Document, document) = command_input_read(options, &index, error);
    if (!document)
        return STATUS_BAD_INPUT;
    Stepping stepping = {options, document, format, .steps = (int)options->number[OPTION_STEPS]};
    LOCAL(Rows, rows, rows_free);
    bool good = command_input_rows(options, document, index, &rows, error) &&
                step_rows(&stepping, rows, error);
    destination_close(stepping.destination);
    return good ? STATUS_DONE : STATUS_BAD_INPUT;
}
