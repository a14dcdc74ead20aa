#include "files/document.h"

#include "formats/pins_file.h"
#include "life/memory.h"
#include "life/symmetry.h"
#include "pictures/font.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static void stop_loading(Document *document) {
    kaggle_reader_free(document->reader);
    source_close(document->source);
    document->reader = NULL;
    document->source = NULL;
}

void document_free(Document *document) {
    if (!document)
        return;
    stop_loading(document);
    puzzle_set_free(&document->set);
    board_free(&document->blanks);
    if (document->workspace)
        workspace_free(document->workspace);
    free(document->workspace);
    free(document);
}

static Space overridden(Space space, Overrides overrides) {
    space.edges = overrides.has_edges ? overrides.edges : space.edges;
    space.margin = overrides.has_margin ? overrides.margin : space.margin;
    space.rule = overrides.has_rule ? overrides.rule : space.rule;
    space.symmetry = overrides.has_symmetry ? overrides.symmetry : space.symmetry;
    space.max_population =
        overrides.max_population ? overrides.max_population : space.max_population;
    return space;
}

static void hold_one(Document *document, Space space, PuzzleRow row, const Board *target) {
    PuzzleSet *set = &document->set;
    set->space = overridden(space, document->overrides);
    set->has[LAYER_TARGET] = true;
    row.delta = document->overrides.delta ? document->overrides.delta : row.delta;
    puzzle_set_store(set, puzzle_set_add(set, row), LAYER_TARGET, target);
}

static void add_dont_care(Document *document, const Board *cells) {
    if (box_area(cells->box) == 0 || board_is_empty(cells))
        return;
    Board *all = &document->set.dont_care;
    LOCAL_BOARD(more);
    board_reframe(&more, space_target_box(document->set.space), cells);
    board_reframe(all, more.box, all);
    board_or(all, &more);
    if (document->workspace)
        target_add_dont_care(&document->workspace->puzzle.target, &more);
}

static bool check_symmetry(const Document *document, const char *name, Error *error) {
    const Space *space = &document->set.space;
    return symmetry_fits(space) ||
           ERROR_AT(error, name, 0, "symmetry %s needs a square box, and this one is %dx%d",
                    symmetry_name(space->symmetry), space->width, space->height);
}

static int most_side(const Document *document) {
    return document->overrides.as_start ? BOARD_MAX_SIDE : TARGET_MAX_SIDE;
}

static bool hold_pattern(Document *document, Pattern *pattern, Error *error) {
    if (document->overrides.crop)
        pattern_file_crop(pattern);
    Box box = pattern->box;
    if (int_max(box.height, box.width) > most_side(document)) {
        pattern_file_crop(pattern);
        return ERROR_AT(error, document->name, 0,
                        "the pattern is %dx%d, larger than the limit of %dx%d%s", box.width,
                        box.height, TARGET_MAX_SIDE, TARGET_MAX_SIDE,
                        int_max(pattern->box.height, pattern->box.width) <= TARGET_MAX_SIDE
                            ? "; with --crop it would fit"
                            : "");
    }
    LOCAL_BOARD(target);
    pattern_to_board(pattern, &target);
    document->from.origin = (Cell){box.top, box.left};
    Space space = {pattern->edges, box.height, box.width, DEFAULT_MARGIN, .rule = pattern->rule};
    hold_one(document, space, (PuzzleRow){.delta = 1}, &target);
    add_dont_care(document, &pattern->dont_care);
    return true;
}

static bool hold_board(Document *document, const Board *board, Error *error) {
    LOCAL(Pattern, pattern, pattern_free);
    pattern_from_board(&pattern, (Space){.edges = EDGES_PLANE}, board, board->box, (Cell){0, 0});
    return hold_pattern(document, &pattern, error);
}

static bool read_picture(Document *document, Error *error) {
    LOCAL_BOARD(board);
    document->picture = true;
    bool good = picture_input_read(document->source, document->overrides.picture,
                                   most_side(document), &board, error) &&
                hold_board(document, &board, error);
    stop_loading(document);
    return good;
}

static bool read_pattern(Document *document, const FormatSpec *format, Text *text) {
    LOCAL(Pattern, pattern, pattern_free);
    if (!pattern_file_read(format, text, &pattern))
        return false;
    document->caption = pattern_file_caption(text);
    if (format == &FORMAT_SPEC_RLE && pattern.dont_care.words &&
        document->overrides.blank != BLANK_FREE) {
        board_copy(&document->blanks, &pattern.dont_care);
        board_free(&pattern.dont_care);
    }
    return hold_pattern(document, &pattern, text->error);
}

static bool read_workspace(Document *document, const FormatSpec *format, Text *text) {
    Workspace *workspace = document->workspace = memory_new(1, sizeof *workspace);
    if (!format->read_workspace(text, workspace))
        return false;
    const Puzzle *puzzle = &workspace->puzzle;
    document->from = workspace->from;
    hold_one(document, puzzle->space, (PuzzleRow){.id = puzzle->id, .delta = puzzle->delta},
             &puzzle->target.live);
    add_dont_care(document, &puzzle->target.dont_care);
    if (!workspace_fits(workspace, document->set.space))
        return ERROR_AT(text->error, text->name, 0,
                        "its pins or its target do not fit these edges and this margin");
    workspace_refit(workspace, document->set.space, document->set.rows[0].delta);
    return check_symmetry(document, text->name, text->error);
}

static bool read_whole_text(Document *document, Error *error) {

    Text text;
    const FormatSpec *format =
        text_read(&text, document->source, error) ? format_recognise(&text) : NULL;
    bool good =
        format && (format->read_workspace ? read_workspace : read_pattern)(document, format, &text);
    text_free(&text);
    stop_loading(document);
    return good;
}

static bool begin_table(Document *document, Error *error) {
    while (document->set.count == 0)
        if (!document_load_more(document, error))
            return false;
    document->from.kaggle = true;
    document->set.space = overridden(document->set.space, document->overrides);
    return true;
}

static Document *document_new(Source *source, Overrides overrides) {
    Document *document = memory_new(1, sizeof *document);
    snprintf(document->name, sizeof document->name, "%s", source_name(source));
    document->overrides = overrides;
    document->source = source;
    if (source_content(source) == CONTENT_TEXT)
        document->reader = kaggle_reader_new(source, &document->set, overrides.delta);
    return document;
}

Document *document_open_table(const char *path, Error *error) {
    Source *source = source_open(path, NULL, error);
    Document *document = source ? document_new(source, (Overrides){0}) : NULL;
    if (document && document->reader)
        return document;
    document_free(document);
    return NULL;
}

static bool read_source(Document *document, Error *error) {
    PictureReading picture = document->overrides.picture;
    if (source_content(document->source) != CONTENT_TEXT)
        return read_picture(document, error);
    if ((picture.width || picture.dither || picture.invert) && !document->overrides.picture_or_not)
        return ERROR_AT(error, document->name, 0,
                        "not a picture, which is what --width, --dither and --invert are for");
    return (document->reader ? begin_table(document, error) : read_whole_text(document, error)) &&
           (!document->overrides.crop || !(document->from.kaggle || document->workspace) ||
            ERROR_AT(error, document->name, 0,
                     "a table or a workspace keeps its size; --crop is for patterns and pictures"));
}

Document *document_from_source(Source *source, Overrides overrides, Error *error) {
    if (!source)
        return NULL;
    Document *document = document_new(source, overrides);
    if (read_source(document, error) && check_symmetry(document, document->name, error))
        return document;
    document_free(document);
    return NULL;
}

Document *document_open(const char *path, Overrides overrides, Error *error) {
    Document *document =
        document_from_source(source_open(path, overrides.member, error), overrides, error);
    char *absolute = document && !document->workspace ? realpath(path, NULL) : NULL;
    if (absolute)
        snprintf(document->from.path, sizeof document->from.path, "%s", absolute);
    free(absolute);
    return document;
}

Document *document_from_workspace(Text *text) {
    Document *document = memory_new(1, sizeof *document);
    if (read_workspace(document, &FORMAT_SPEC_WORKSPACE, text))
        return document;
    document_free(document);
    return NULL;
}

Document *document_from_words(const char *words, Overrides overrides, Error *error) {
    Document *document = memory_new(1, sizeof *document);
    snprintf(document->name, sizeof document->name, "words");
    document->words = true;
    document->overrides = overrides;
    LOCAL_BOARD(board);
    if (font_draw(words, &board, error) && hold_board(document, &board, error) &&
        check_symmetry(document, document->name, error))
        return document;
    document_free(document);
    return NULL;
}

Document *document_blank(Space space, int delta) {
    Document *document = memory_new(1, sizeof *document);
    snprintf(document->name, sizeof document->name, "new board");

    LOCAL_BOARD(target);
    board_init(&target, space_target_box(space));
    hold_one(document, space, (PuzzleRow){.delta = delta}, &target);
    return document;
}

bool document_load_more(Document *document, Error *error) {
    bool done = false;
    bool good = kaggle_reader_advance(document->reader, &done, error);
    document->from.edition = kaggle_reader_edition(document->reader);
    if (done || !good)
        stop_loading(document);
    return good;
}

bool document_load_all(Document *document, Error *error) {
    while (document_loading(document))
        if (!document_load_more(document, error))
            return false;
    return true;
}

void document_workspace(const Document *document, size_t index, Workspace *workspace) {
    if (document->workspace) {
        workspace_copy(workspace, document->workspace);
        return;
    }
    workspace->from = document->from;
    workspace->pins.count = 0;
    workspace->kept.count = 0;
    puzzle_set_get(&document->set, index, &workspace->puzzle);
    marks_init(&workspace->toggled, workspace->puzzle.space, 0);
    workspace_drop_chain(workspace);
}

bool document_blanks_unsaid(const Document *document) {
    return document->blanks.words && document->overrides.blank == BLANK_UNSAID;
}

void document_settle_blanks(Document *document, BlankMeaning meaning) {
    document->overrides.blank = meaning;
    if (meaning == BLANK_FREE)
        add_dont_care(document, &document->blanks);
}

bool document_check_targets(const Document *document, Error *error) {
    if (document_blanks_unsaid(document))
        return ERROR_AT(error, document->name, 0,
                        "this LifeHistory pattern has D cells and blank cells, so the blanks could "
                        "be free or dead; give --blank free or --blank dead");
    return document->set.has[LAYER_TARGET] ||
           ERROR_AT(error, document->name, 0,
                    "a submission: it has starts but no targets. Name the puzzles first, and this "
                    "file after --solution or as score's second file");
}

bool document_find(Document *document, int64_t id, size_t *index, Error *error) {
    while (!puzzle_set_find(&document->set, id, index)) {
        if (!document_loading(document))
            return ERROR_AT(error, document->name, 0, "no puzzle has id %" PRId64, id);
        if (!document_load_more(document, error))
            return false;
    }
    return true;
}

bool document_load_pins(Document *document, const char *path, Pins *pins, Error *error) {
    LOCAL_BOARD(dont_care);
    bool good = pins_file_load(path, document->set.space, pins, &dont_care, error);
    add_dont_care(document, &dont_care);
    return good;
}
