#include "formats/pattern_file.h"
#include "formats/terms.h"
#include "life/forward.h"
#include "life/memory.h"
#include "solver/exchange/export.h"
#include "ui/cli/command.h"
#include "ui/cli/command_input.h"
#include "ui/cli/writing.h"

#include <inttypes.h>
#include <stdlib.h>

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
    if (forward_play(pattern, steps, NULL))
        return true;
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

/* As a CSV, the result is a puzzle that the first board solves. */
static void write_puzzle(FILE *stream, const Pattern *pattern, PuzzleRow row, int steps) {
    KaggleLayout layout = {
        edition_for(pattern->edges), pattern->box.width, {[LAYER_TARGET] = true}};
    LOCAL_BOARD(board);
    pattern_to_board(pattern, &board);
    row.delta = steps >= 1 && steps <= MAX_DELTA ? steps : row.delta;
    kaggle_write_header(stream, layout);
    kaggle_write_row(stream, layout, row, (const Board *[]){&board, NULL});
}

static bool write_result(Destination *destination, Format format, const Pattern *pattern,
                         PuzzleRow row, int steps, const char *terms, Error *error) {
    FILE *stream = destination_begin(destination, error);
    if (!stream)
        return false;
    char comment[64 + TERMS_TEXT];
    /* A board that is only converted is still the same puzzle. */
    snprintf(comment, sizeof comment, "after %d generation%s%s", steps, steps == 1 ? "" : "s",
             steps == 0 ? terms : "");
    if (format == FORMAT_CSV)
        write_puzzle(stream, pattern, row, steps);
    else
        format_spec(format)->write_pattern(stream, pattern, comment);
    writing_warn(export_warning(format, (Space){pattern->edges, .rule = pattern->rule},
                                pattern->dont_care.words ? &pattern->dont_care : NULL, 0));
    return destination_commit(destination, error);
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
    int steps = (int)options->number[OPTION_STEPS];
    size_t index;
    Document *document = command_input_read(options, &index, error);
    if (!document)
        return STATUS_BAD_INPUT;
    command_input_note_first(options, document);
    Pattern pattern = {0};
    char terms[TERMS_TEXT] = "";
    take_board(document, index, &pattern, terms);
    if (pattern.dont_care.words && steps > 0) {
        board_free(&pattern.dont_care);
        writing_warn("don't-care cells are played as they are drawn, and ? as dead");
    }
    Destination *destination = NULL;
    if (play(document, &pattern, steps, error) && check_fit(path, format, &pattern, error))
        destination = writing_open(options, document, JOURNAL_IF_PRESENT, error);
    bool good = destination && write_result(destination, format, &pattern,
                                            document->set.rows[index], steps, terms, error);
    destination_close(destination);
    pattern_free(&pattern);
    document_free(document);
    return good ? STATUS_DONE : STATUS_BAD_INPUT;
}
