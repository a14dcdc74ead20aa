#include "files/document.h"

#include "formats/pins_file.h"
#include "life/memory.h"
#include "life/symmetry.h"
#include "pictures/font.h"

#include <inttypes.h>
#include <stdlib.h>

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
    pattern_list_free(&document->patterns);
    if (document->workspace)
        workspace_free(document->workspace);
    free(document->workspace);
    free(document);
}

/* Gives the document back if it was read well, and otherwise frees it. */
static Document *keep_if(Document *document, bool good) {
    if (!good)
        document_free(document);
    return good ? document : NULL;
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

static bool check_symmetry(const Space *space, const char *name, Error *error) {
    return symmetry_fits(space) ||
           ERROR_AT(error, name, 0, "symmetry %s needs a square box, and this one is %dx%d",
                    symmetry_name(space->symmetry), space->width, space->height);
}

static PatternTaking taking_of(const Document *document) {
    return (PatternTaking){document->overrides.crop,
                           document->overrides.as_start ? BOARD_MAX_SIDE : TARGET_MAX_SIDE,
                           document->name};
}

/* NULL if it has none. */
static const Board *dont_care_of(const Document *document, const ListedPattern *pattern) {
    return pattern->patch && document->overrides.blank != BLANK_FREE
               ? NULL
               : target_dont_care_in(&pattern->puzzle.target, 0);
}

/* Makes the set from the patterns. */
static bool hold_patterns(Document *document, Error *error) {
    PatternList *list = &document->patterns;
    PuzzleSet *set = &document->set;
    set->space = overridden(list->items[0].puzzle.space, document->overrides);
    set->space.height = list->height;
    set->space.width = list->width;
    set->has[LAYER_TARGET] = true;
    document->from.origin = list->items[0].origin;
    for (size_t i = 0; i < list->count; i++) {
        Puzzle *puzzle = &list->items[i].puzzle;
        puzzle->space = overridden(puzzle->space, document->overrides);
        if (!check_symmetry(&puzzle->space, document->name, error))
            return false;
        int delta = document->overrides.delta ? document->overrides.delta : puzzle->delta;
        puzzle_set_store(set, puzzle_set_add(set, (PuzzleRow){.id = puzzle->id, .delta = delta}),
                         LAYER_TARGET, &puzzle->target.live);
        document->rows_differ |= list->count > 1 && (!space_equal(puzzle->space, set->space) ||
                                                     target_has_dont_care(&puzzle->target));
    }
    document_settle_blanks(document, document->overrides.blank);
    return true;
}

/* Reads text that came with a picture: its pattern, or else the comments that go with its board. */
static bool read_picture_text(Document *document, const PictureInput *picture, Error *error) {
    OWNED(Source, source) = source_open_text(
        document->name, picture->pattern ? picture->pattern : picture->comments, error);
    LOCAL(Text, text, text_free);
    bool good = source && text_read(&text, source, error) &&
                (picture->pattern ? pattern_list_read(&document->patterns, &FORMAT_SPEC_RLE, &text,
                                                      taking_of(document))
                                  : pattern_list_add_board(&document->patterns, &picture->board,
                                                           &text, taking_of(document)));
    return good && hold_patterns(document, error);
}

static bool hold_board(Document *document, const Board *board, Error *error) {
    return pattern_list_add_board(&document->patterns, board, &(Text){.error = error},
                                  taking_of(document)) &&
           hold_patterns(document, error);
}

static bool read_picture(Document *document, Error *error) {
    LOCAL(PictureInput, picture, picture_input_free);
    document->picture = true;
    bool good = picture_input_read(document->source, document->overrides.picture,
                                   taking_of(document).most_side, &picture, error);
    stop_loading(document);
    snprintf(document->note, sizeof document->note, "%s", picture.note);
    return good &&
           (picture.pattern || picture.comments ? read_picture_text(document, &picture, error)
                                                : hold_board(document, &picture.board, error));
}

static bool read_patterns(Document *document, const FormatSpec *format, Text *text) {
    return pattern_list_read(&document->patterns, format, text, taking_of(document)) &&
           hold_patterns(document, text->error);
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
    return check_symmetry(&document->set.space, text->name, text->error);
}

static bool read_whole_text(Document *document, Error *error) {
    LOCAL(Text, text, text_free);
    const FormatSpec *format =
        text_read(&text, document->source, error) ? format_recognise(&text) : NULL;
    bool good = format &&
                (format->read_workspace ? read_workspace : read_patterns)(document, format, &text);
    stop_loading(document);
    return good;
}

static bool begin_table(Document *document, Error *error) {
    while (document->set.count == 0)
        if (!document_load_more(document, error))
            return false;
    document->from.kaggle = true;
    document->set.space = overridden(document->set.space, document->overrides);
    return check_symmetry(&document->set.space, document->name, error);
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
    return keep_if(document, document && document->reader);
}

static bool read_source(Document *document, Error *error) {
    PictureReading picture = document->overrides.picture;
    if (source_content(document->source) != CONTENT_TEXT)
        return read_picture(document, error);
    if ((picture.width || picture.dither || picture.invert) && !document->overrides.picture_or_not)
        return ERROR_MISUSE(error, document->name,
                            "not a picture, so --width, --dither and --invert do not apply");
    return (document->reader ? begin_table(document, error) : read_whole_text(document, error)) &&
           (!document->overrides.crop || !(document->from.kaggle || document->workspace) ||
            ERROR_MISUSE(
                error, document->name,
                "a table or a workspace keeps its size; --crop is for patterns and pictures"));
}

static bool has_patch(const Document *document) {
    for (size_t i = 0; i < document->patterns.count; i++)
        if (document->patterns.items[i].patch)
            return true;
    return false;
}

static bool check_blank(const Document *document, Error *error) {
    return document->overrides.blank != BLANK_FREE || has_patch(document) ||
           document->set.dont_care.words ||
           ERROR_MISUSE(
               error, document->name,
               "--blank free is for a LifeHistory pattern with D cells, blank cells and no B "
               "cells, and this file has none");
}

Document *document_from_source(Source *source, Overrides overrides, Error *error) {
    if (!source)
        return NULL;
    Document *document = document_new(source, overrides);
    return keep_if(document, read_source(document, error) && check_blank(document, error));
}

Document *document_open(const char *path, Overrides overrides, Error *error) {
    Document *document =
        document_from_source(source_open(path, overrides.member, error), overrides, error);
    OWNED(char, absolute) = document ? realpath(path, NULL) : NULL;
    if (absolute)
        snprintf(document->path, sizeof document->path, "%s", absolute);
    if (absolute && !document->workspace)
        snprintf(document->from.path, sizeof document->from.path, "%s", absolute);
    return document;
}

Document *document_from_workspace(Text *text) {
    Document *document = memory_new(1, sizeof *document);
    return keep_if(document, read_workspace(document, &FORMAT_SPEC_WORKSPACE, text));
}

Document *document_from_words(const char *words, Overrides overrides, Error *error) {
    Document *document = memory_new(1, sizeof *document);
    snprintf(document->name, sizeof document->name, "words");
    document->words = true;
    document->overrides = overrides;
    LOCAL_BOARD(board);
    return keep_if(document, font_draw(words, &board, error) &&
                                 hold_board(document, &board, error) &&
                                 check_blank(document, error));
}

Document *document_blank(Space space, int delta) {
    Document *document = memory_new(1, sizeof *document);
    snprintf(document->name, sizeof document->name, "new board");
    document->blank = true;
    LOCAL_BOARD(target);
    board_init(&target, space_target_box(space));
    hold_one(document, space, (PuzzleRow){.delta = delta}, &target);
    return document;
}

Document *document_of_box(Box size, Overrides overrides, Error *error) {
    Space space = overridden(space_resized((Space){0}, EDGES_OPEN, size), overrides);
    if (check_symmetry(&space, NULL, error))
        return document_blank(space, 1);
    error->misuse = true;
    return NULL;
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
    if (document->patterns.count > 1) {
        const ListedPattern *pattern = &document->patterns.items[index];
        workspace->from.origin = pattern->origin;
        puzzle_set_space(&workspace->puzzle, pattern->puzzle.space);
        if (dont_care_of(document, pattern))
            target_add_dont_care(&workspace->puzzle.target, dont_care_of(document, pattern));
    }
    marks_init(&workspace->toggled, workspace->puzzle.space, 0);
    workspace_drop_chain(workspace);
}

bool document_blanks_unsaid(const Document *document) {
    const PatternList *list = &document->patterns;
    for (size_t i = 0; document->overrides.blank == BLANK_UNSAID && i < list->count; i++)
        if (list->items[i].patch && target_has_dont_care(&list->items[i].puzzle.target))
            return true;
    return false;
}

void document_settle_blanks(Document *document, BlankMeaning meaning) {
    document->overrides.blank = meaning;
    if (document->patterns.count == 1 && dont_care_of(document, document->patterns.items))
        add_dont_care(document, dont_care_of(document, document->patterns.items));
}

bool document_check_targets(const Document *document, Error *error) {
    if (document_blanks_unsaid(document))
        return ERROR_AT(error, document->name, 0,
                        "this LifeHistory pattern has D cells and blank cells, so the blanks could "
                        "be free or dead; give --blank free or --blank dead");
    return document->set.has[LAYER_TARGET] ||
           ERROR_AT(error, document->name, 0,
                    "this is a submission: it has starts but no targets. Name the file of puzzles "
                    "first, and give this file after --solution or as score's second file");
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
