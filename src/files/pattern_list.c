#include "files/pattern_list.h"

#include "formats/terms.h"
#include "life/memory.h"

#include <stdlib.h>

enum { MOST_PATTERNS = 100000, MOST_MILLION_CELLS = 250 };

void pattern_list_free(PatternList *list) {
    for (size_t i = 0; i < list->count; i++)
        puzzle_free(&list->items[i].puzzle);
    free(list->items);
    *list = (PatternList){0};
}

static bool check_size(PatternFile *file, PatternTaking taking, Error *error) {
    Box box = file->pattern.box;
    if (int_max(box.height, box.width) <= taking.most_side)
        return true;
    pattern_file_crop(file);
    bool would_fit = int_max(file->pattern.box.height, file->pattern.box.width) <= TARGET_MAX_SIDE;
    return ERROR_AT(error, taking.name, 0, "the pattern is %dx%d, larger than the limit of %dx%d%s",
                    box.width, box.height, TARGET_MAX_SIDE, TARGET_MAX_SIDE,
                    would_fit ? "; with --crop it would fit" : "");
}

static bool add(PatternList *list, PatternFile *file, PatternTaking taking, Error *error) {
    const Pattern *pattern = &file->pattern;
    if (taking.crop)
        pattern_file_crop(file);
    if (!check_size(file, taking, error))
        return false;
    list->height = int_max(list->height, pattern->box.height);
    list->width = int_max(list->width, pattern->box.width);
    if (list->count == MOST_PATTERNS ||
        (double)list->count * list->height * list->width > MOST_MILLION_CELLS * 1e6)
        return ERROR_AT(error, taking.name, 0,
                        "more patterns than the limit of %d, or their number times the largest "
                        "pattern's size is over %d million cells",
                        MOST_PATTERNS, MOST_MILLION_CELLS);
    list->items =
        memory_reserve(list->items, &list->capacity, list->count + 1, sizeof *list->items);
    ListedPattern *item = &list->items[list->count];
    *item = (ListedPattern){{(int64_t)list->count++, file->delta, .space = file->space},
                            {pattern->box.top, pattern->box.left},
                            file->patch,
                            file->caption};
    Puzzle *puzzle = &item->puzzle;
    puzzle->space.height = pattern->box.height;
    puzzle->space.width = pattern->box.width;
    pattern_to_board(pattern, &puzzle->target.live);
    target_add_dont_care(&puzzle->target, &pattern->dont_care);
    return true;
}

bool pattern_list_read(PatternList *list, const FormatSpec *format, Text *text,
                       PatternTaking taking) {
    bool good;
    do {
        PatternFile file = {0};
        Text lines = *text;
        good = pattern_file_read(format, text, &file);
        lines.size = text->next;
        good = good && terms_read_comments(lines, &file) && add(list, &file, taking, text->error);
        pattern_free(&file.pattern);
    } while (good && pattern_file_has_more(format, text));
    return good;
}

bool pattern_list_add_board(PatternList *list, const Board *board, const Text *comments,
                            PatternTaking taking) {
    PatternFile file = {0};
    pattern_from_board(&file.pattern, (Space){.edges = EDGES_PLANE}, board, board->box,
                       (Cell){0, 0});
    bool good = terms_read_comments(*comments, &file) && add(list, &file, taking, comments->error);
    pattern_free(&file.pattern);
    return good;
}
