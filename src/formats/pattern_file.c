#include "formats/pattern_file.h"

#include <stdlib.h>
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

void pattern_file_crop(Pattern *pattern) {
    Box was = pattern->box;
    if (is_hopeless(pattern))
        return;
    Box box = pattern_live_box(pattern);
    if (pattern->dont_care.words)
        BOARD_EACH (cell, &pattern->dont_care)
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

bool pattern_file_read(const FormatSpec *format, Text *text, Pattern *pattern) {
    pattern->edges = EDGES_PLANE;
    if (!format->read_pattern(text, pattern))
        return false;
    if (pattern->box.width == 0 || pattern->box.height == 0)
        pattern->box = (Box){pattern->box.top, pattern->box.left, 1, 1};
    pattern_sort(pattern);
    return true;
}

PatternCaption pattern_file_caption(Text *text) {
    text_rewind(text);
    for (const char *at; (at = text_line(text)) && (!*at || *at == '#' || *at == '!');) {
        PatternCaption caption;
        int64_t unused;
        if ((scan_word(&at, "#C") || scan_literal(&at, "!")) && scan_literal(&at, "generation -") &&
            scan_int(&at, 1, MAX_DELTA, &caption.generation) && scan_word(&at, "of") &&
            (!scan_word(&at, "id") || (scan_number(&at, &unused) && scan_literal(&at, ","))) &&
            scan_word(&at, "delta") && scan_number(&at, &unused) && scan_literal(&at, ",") &&
            scan_edges(&at, &caption.edges))
            return caption;
    }
    return (PatternCaption){0};
}

bool pattern_file_row_is_drawn(const char *line) {
    return line && strchr(".O*?", *line) && !strpbrk(line, "$!");
}
