#include "formats/grid_row.h"

#include "life/ascii.h"

#include <stdlib.h>
#include <string.h>

enum { WORD_TEXT = 40, NO_CELL = -1 };

static int value_of_character(char c) {
    if (c == '?')
        return CELL_DONT_CARE;
    return strchr("0.-", c) ? CELL_DEAD : strchr("1#*XxOo", c) ? CELL_LIVE : NO_CELL;
}

/* Such as 1, 1.0, 1,0 or 1.000e+00, or a truth value. */
static int value_of_number(const char *at, const char *end) {
    if (end - at >= WORD_TEXT)
        return NO_CELL;
    char word[WORD_TEXT] = "";
    memcpy(word, at, (size_t)(end - at));
    if (ascii_equal(word, "true") || ascii_equal(word, "false"))
        return ascii_equal(word, "true") ? CELL_LIVE : CELL_DEAD;
    char *comma = strchr(word, ',');
    if (comma)
        *comma = '.';
    char *rest;
    double number = strtod(word, &rest);
    if (*rest || !strchr("01", word[0]) || !strchr(".eE", word[1]))
        return NO_CELL;
    return number == 1 ? CELL_LIVE : number == 0 ? CELL_DEAD : NO_CELL;
}

static bool is_padding(char c) {
    return c && strchr(" \t\"'", c);
}

static void trim(const char **at, const char **end) {
    while (*at < *end && is_padding(**at))
        ++*at;
    while (*end > *at && is_padding((*end)[-1]))
        --*end;
}

/* Beside semicolons or tabs, a comma is a decimal one. 0 if the cells are run together. */
static char separator_of(const char *at, const char *end) {
    for (const char *each = ";\t, "; *each; each++)
        if (memchr(at, *each, (size_t)(end - at)))
            return *each;
    return 0;
}

static int value_of_word(const char *at, const char *end, GridRow *row) {
    if (at == end)
        return CELL_DEAD; /* a spreadsheet's empty cell */
    int value = end - at == 1 ? value_of_character(*at) : value_of_number(at, end);
    bool mark = end - at == 1 && !strchr("01?", *at);
    row->marks |= mark;
    row->dead_marks |= mark && value == CELL_DEAD;
    row->spells_dead |= value == CELL_DEAD;
    row->digits |= !mark && *at != '?';
    if (value == NO_CELL && !row->fault) {
        row->fault = at;
        row->fault_length = (int)(end - at);
    }
    return value;
}

GridRow grid_row_read(const char *at, const char *end, int number, Pattern *pattern) {
    const char *inner = at;
    const char *inner_end = end;
    trim(&inner, &inner_end);
    char separator = separator_of(inner, inner_end);
    if (!separator && inner_end - inner == 1 && *at == '\t')
        separator = '\t';
    bool one_number =
        !separator && inner_end - inner > 1 && value_of_number(inner, inner_end) != NO_CELL;
    GridRow row = {.separated = separator && separator != ' '};
    /* Only tabs can mark empty cells at the start of a row. */
    for (at = separator == '\t' ? at : inner; at < inner_end; row.cells++) {
        const char *next = separator    ? memchr(at, separator, (size_t)(inner_end - at))
                           : one_number ? NULL
                                        : at + 1;
        const char *word = at;
        const char *word_end = next = next ? next : inner_end;
        trim(&word, &word_end);
        int value = value_of_word(word, word_end, &row);
        if (pattern && value != NO_CELL)
            pattern_file_put(pattern, (Cell){number, row.cells}, 1, (CellValue)value);
        row.ends_empty = separator && next == inner_end - 1;
        at = next + (separator != 0);
        while (separator == ' ' && at < inner_end && *at == ' ')
            at++;
    }
    return row;
}

GridRow grid_row_look_at(const char *line) {
    return grid_row_read(line, line + strlen(line), 0, NULL);
}

/* Such as #N/A or #DIV/0!, in the first cell of a row. */
static bool starts_with_spreadsheet_error(const char *line) {
    size_t length = strspn(line, "#ABCDEFGHIJKLMNOPQRSTUVWXYZ/0!?");
    return length > 3 && line[length] && strchr(",;\t", line[length]) &&
           (strchr("!?", line[length - 1]) || line[2] == '/');
}

bool grid_row_is_comment(const char *line) {
    if (*line != '#')
        return *line == '!' || *line == '%' || strncmp(line, "//", 2) == 0 ||
               strncmp(line, "sep=", 4) == 0; /* which tells Excel the separator */
    GridRow row = grid_row_look_at(line);
    return (row.fault || row.digits || row.cells == 1) && !starts_with_spreadsheet_error(line);
}

const char *grid_row_next(Text *text, int *blanks) {
    const char *line;
    for (*blanks = 0; (line = text_line(text)) && (!*line || grid_row_is_comment(line));)
        *blanks += !*line;
    return line;
}
