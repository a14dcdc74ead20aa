/* Life 1.05, which is blocks of dots and stars, and Life 1.06, which is coordinates. */
#include "formats/grid_pairs.h"
#include "formats/pattern_file.h"
#include "formats/rule_string.h"

#include <string.h>

static bool read_place(Text *text, const char *at, Cell *cell) {
    return (scan_int(&at, -PATTERN_FURTHEST, PATTERN_FURTHEST, &cell->col) &&
            scan_int(&at, -PATTERN_FURTHEST, PATTERN_FURTHEST, &cell->row) && scan_end(&at)) ||
           TEXT_ERROR(text, "expected x and y, two whole numbers within the limit of %d",
                      PATTERN_FURTHEST);
}

static bool read_comment(Text *text, const char *line, Space *surface) {
    return strncmp(line, "#R ", 3) != 0 || rule_string_read(text, line + 3, surface);
}

static bool life_105_read(Text *text, Pattern *pattern) {
    Space surface = {.edges = EDGES_PLANE};
    Cell next = {0, 0};
    int indent = -1; /* of the block's rows, once one has been read */
    bool good = true;
    for (const char *line; good && (line = text_line(text));)
        if (strncmp(line, "#P", 2) == 0) {
            next = (Cell){0, 0};
            indent = -1;
            good = !line[2] || read_place(text, line + 2, &next);
        } else if (*line == '#') {
            good = read_comment(text, line, &surface);
        } else if (*line && indent >= 0 && text_indent(text, line) != indent) {
            good = TEXT_ERROR(text,
                              "this row is indented unlike the others; draw its dead cells as .");
        } else if (*line) {
            indent = text_indent(text, line);
            good = plaintext_read_row(text, line, next, ".", BOX_LIVE_CELLS, pattern);
            next.row++;
        }
    return good && pattern_file_place(text, pattern, surface, (Cell){0, 0});
}

/* Such as "3 010001111", which is more likely a size and cells, or "010 001", which is rows. */
static bool ends_in_bits(const char *line) {
    const char *last = line + strcspn(line, " \t");
    scan_spaces(&last);
    return text_holds_only(last, "01") && strlen(last) > (*last == '0' ? 1 : 3);
}

static bool life_106_read(Text *text, Pattern *pattern) {
    Space surface = {.edges = EDGES_PLANE};
    bool good = true;
    bool certain = false; /* that these are coordinates */
    for (const char *line; good && (line = text_line(text));) {
        Cell cell;
        if (*line == '#') {
            good = read_comment(text, line, &surface);
            certain |= scan_word(&line, "#Life");
        } else if (!text_head_is_row(line)) {
            continue;
        } else if (!certain && ends_in_bits(line)) {
            good = TEXT_ERROR(text, "this could be coordinates, or a grid on one line; put "
                                    "\"#Life 1.06\" above it, or each row on a line of its own");
        } else if ((good = read_place(text, line, &cell))) {
            pattern_file_put(pattern, cell, 1, CELL_LIVE);
            certain = true;
        }
    }
    return good && pattern_file_place(text, pattern, surface, (Cell){0, 0});
}

static bool has_blocks(const TextHead *head) {
    Text text = *head->whole;
    for (const char *line; (line = text_line(&text)) != head->first_row;)
        if (strncmp(line, "#P", 2) == 0)
            return true;
    return false;
}

static bool is_105(const TextHead *head) {
    return text_head_has_comment(head, "#Life 1.05") ||
           (pattern_file_row_is_drawn(head->first_row) && has_blocks(head));
}

static bool is_106(const TextHead *head) {
    return text_head_has_comment(head, "#Life 1.06") ||
           (head->first_row && grid_pairs_scan(head->first_row, &(int64_t){0}, &(int64_t){0}));
}

/* The format has no comments. */
static void life_106_write(FILE *stream, const Pattern *pattern, const char *comment) {
    (void)comment;
    fputs("#Life 1.06\n", stream);
    for (size_t i = 0; i < pattern->count; i++)
        fprintf(stream, "%d %d\n", pattern->cells[i].col, pattern->cells[i].row);
}

const FormatSpec FORMAT_SPEC_LIFE_105 = {
    "Life 1.05", {".l"}, HOLDS_BOARDS, .recognise = is_105, .read_pattern = life_105_read};
const FormatSpec FORMAT_SPEC_LIFE_106 = {"Life 1.06",
                                         {".lif", ".life"},
                                         HOLDS_BOARDS,
                                         .recognise = is_106,
                                         .read_pattern = life_106_read,
                                         .write_pattern = life_106_write};
