#include "formats/pattern_file.h"

#include <stdlib.h>
#include <string.h>

typedef bool Reader(Text *text, Pattern *pattern);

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

static bool is_coordinate_pair(const char *line) {
    int64_t x;
    int64_t y;
    return scan_number(&line, &x) && (*line == ' ' || *line == '\t') && scan_number(&line, &y) &&
           scan_end(&line);
}

static bool holds_only(const char *line, const char *letters) {
    return line[strspn(line, letters)] == '\0';
}

/* Rows of a grid, such as "o" or "010", are good RLE too, where they would run together as one. RLE
 * without a header has a mark for the end of a row or of the pattern, or is a single line. */
static bool goes_on_as_rle(Text *text, const char *first) {
    bool single = !holds_only(first, "0123456789 \t");
    for (const char *line = first; line; line = text_line(text)) {
        if (*line == '#' || (*line == '!' && line[1]))
            continue;
        if (strpbrk(line, "$!"))
            return true;
        single &= line == first || !*line;
    }
    return single;
}

/* The reader for a file whose first line of cells is this one. */
static Reader *reader_for_body(Text *text, const char *line, bool has_blocks) {
    const char *header = line;
    if (scan_literal(&header, "x") && scan_literal(&header, "="))
        return rle_read;
    if (is_coordinate_pair(line))
        return life_106_read;
    if (strchr(".O*", *line) && !strpbrk(line, "$!"))
        return has_blocks ? life_105_read : plaintext_read;
    size_t runs = strspn(line, "0123456789boBO$ \t");
    if ((line[runs] == '!' || line[runs] == '\0') &&
        goes_on_as_rle(&(Text){.bytes = text->bytes, .size = text->size, .next = text->next}, line))
        return rle_read;
    if (holds_only(line, ".oxX# "))
        return plaintext_read;
    if (holds_only(line, "01,;\t "))
        (void)TEXT_ERROR(text, "a grid of 0 and 1, or a table with no header; write a pattern with "
                               ". and O, or name the columns: id, delta, stop_0 and so on");
    else if (holds_only(line, "0123456789,;\t\" ."))
        (void)TEXT_ERROR(text, "a table with no header; the first row must name the columns: id, "
                               "delta, stop_0 and so on");
    else
        (void)TEXT_ERROR(text,
                         "neither a Kaggle CSV (no header with id and stop_0), a pattern (RLE, "
                         "plaintext, Life 1.05 or 1.06) nor a workspace");
    return NULL;
}

static Reader *choose_reader(Text *text) {
    bool has_blocks = false;
    bool only_hash_rows = text->size > 0;
    for (const char *line; (line = text_line(text));) {
        if (scan_literal(&line, "#Life 1.05"))
            return life_105_read;
        if (scan_literal(&line, "#Life 1.06"))
            return life_106_read;
        has_blocks |= strncmp(line, "#P", 2) == 0;
        if (*line && *line != '#' && *line != '!')
            return reader_for_body(text, line, has_blocks);
        only_hash_rows &= holds_only(line, "#. ");
    }
    if (only_hash_rows && memchr(text->bytes, '#', text->size))
        return plaintext_read;
    (void)ERROR_AT(text->error, text->name, 0, "the file %s",
                   text->size ? "holds no board" : "is empty");
    return NULL;
}

bool pattern_file_read(Text *text, Pattern *pattern) {
    Reader *read = choose_reader(text);
    text_rewind(text);
    pattern->edges = EDGES_PLANE;
    if (!read || !read(text, pattern))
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
