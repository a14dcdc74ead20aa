#include "formats/pattern_file.h"

#include <string.h>

/* More cells than this cannot fit a board, whatever their box is cropped to. */
static bool is_hopeless(const Pattern *pattern) {
    return pattern->count > (size_t)BOARD_MAX_SIDE * BOARD_MAX_SIDE &&
           int_max(pattern->box.height, pattern->box.width) > BOARD_MAX_SIDE;
}

void pattern_file_put(Pattern *pattern, Cell first, int count, CellValue value) {
    pattern->box = box_include(box_include(pattern->box, first), cell_offset(first, 0, count - 1));
    for (int i = 0; value == CELL_LIVE && i < count && !is_hopeless(pattern); i++)
        pattern_add(pattern, cell_offset(first, 0, i));
    if (value != CELL_DONT_CARE)
        return;
    if (!pattern->dont_care.words)
        board_init(&pattern->dont_care, (Box){0, 0, BOARD_MAX_SIDE, BOARD_MAX_SIDE});
    for (int i = 0; i < count; i++)
        board_set(&pattern->dont_care, cell_offset(first, 0, i), true);
}

CellValue pattern_file_next_value(const Pattern *pattern, Cell cell, size_t *next) {
    bool live = *next < pattern->count && cell_equal(pattern->cells[*next], cell);
    *next += live;
    if (board_get(&pattern->dont_care, cell_offset(cell, -pattern->box.top, -pattern->box.left)))
        return CELL_DONT_CARE;
    return live ? CELL_LIVE : CELL_DEAD;
}

void pattern_file_crop(PatternFile *file) {
    Pattern *pattern = &file->pattern;
    Box was = pattern->box;
    if (is_hopeless(pattern))
        return;
    Box box = pattern_live_box(pattern);
    LOCAL_BOARD(kept);
    if (pattern->dont_care.words)
        board_copy(&kept, &pattern->dont_care);
    if (file->patch)
        board_invert(&kept);
    if (kept.words)
        BOARD_EACH (cell, &kept)
            box = box_include(box, cell_offset(cell, was.top, was.left));
    pattern->box = box.width ? box : (Box){was.top, was.left, 1, 1};
    pattern->dont_care.box.top += was.top - pattern->box.top;
    pattern->dont_care.box.left += was.left - pattern->box.left;
}

bool pattern_file_place(Text *text, Pattern *pattern, Space surface, Cell shift) {
    pattern->edges = surface.edges;
    pattern->rule = surface.rule;
    if (surface.edges == EDGES_PLANE) {
        pattern->box.top += shift.row;
        pattern->box.left += shift.col;
    } else {
        shift = cell_offset(shift, surface.height / 2, surface.width / 2);
        pattern->box = space_target_box(surface);
    }
    for (size_t i = 0; i < pattern->count; i++) {
        pattern->cells[i] = cell_offset(pattern->cells[i], shift.row, shift.col);
        if (!box_holds(pattern->box, pattern->cells[i]))
            return TEXT_ERROR(text, "a live cell lies outside the rule's %dx%d surface",
                              surface.width, surface.height);
    }
    return true;
}

/* For a format that has no mark for a pattern's end. The next pattern begins at a header, or at a
 * comment that names it, so long as rows come both before and after that. */
static size_t end_of_pattern(Text text) {
    size_t end = text.size;
    bool rows = false;
    bool header = false;
    for (size_t start = text.next; start < text.size; start = text.next) {
        const char *line = text_line(&text);
        if (text_head_is_row(line) && end < text.size)
            return end;
        rows |= text_head_is_row(line);
        if (scan_word(&line, "#Life")) {
            if (rows || header)
                return start;
            header = true;
        } else if (rows && end == text.size &&
                   (scan_literal(&line, "!Name:") || scan_word(&line, "!generation") ||
                    scan_word(&line, "# generation"))) {
            end = start;
        }
    }
    return text.size;
}

bool pattern_file_read(const FormatSpec *format, Text *text, PatternFile *file) {
    Pattern *pattern = &file->pattern;
    Text part = *text;
    part.size = format->has_more ? text->size : end_of_pattern(*text);
    pattern->edges = EDGES_PLANE;
    if (!format->read_pattern(&part, pattern))
        return false;
    size_t end = format->has_more ? part.next : part.size;
    while (text->next < end && text_line(text))
        continue;
    if (pattern->box.width == 0 || pattern->box.height == 0)
        pattern->box = (Box){pattern->box.top, pattern->box.left, 1, 1};
    pattern_sort(pattern);
    file->patch = format == &FORMAT_SPEC_RLE && pattern->dont_care.words;
    return true;
}

bool pattern_file_has_more(const FormatSpec *format, const Text *text) {
    return format->has_more ? format->has_more(*text) : text->next < text->size;
}

bool pattern_file_row_is_drawn(const char *line) {
    return line && strchr(".O*?", *line) && !strpbrk(line, "$!");
}
