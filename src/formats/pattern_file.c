#include "formats/pattern_file.h"

#include <stdlib.h>
#include <string.h>

bool pattern_file_put(Text *text, Pattern *pattern, Cell cell, bool live) {
    Box grown = box_include(pattern->box, cell);
    if (grown.height > TARGET_MAX_SIDE || grown.width > TARGET_MAX_SIDE)
        return TEXT_ERROR(text, "the pattern is larger than the limit of %dx%d", TARGET_MAX_SIDE,
                          TARGET_MAX_SIDE);
    pattern->box = grown;
    if (live)
        pattern_add(pattern, cell);
    return true;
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
    if (box_area(pattern->box) == 0)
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
