/* Patterns drawn in dots and O, with comments after "!". */
#include "io/pattern_file.h"

#include <ctype.h>
#include <string.h>

bool plaintext_read_row(Text *text, const char *line, Cell first, bool boxed, Pattern *pattern) {
    for (Cell cell = first; *line; line++, cell.col++) {
        bool live = strchr("Oo*Xx", *line);
        if (!live && *line != '.')
            return TEXT_ERROR(text,
                              "'%c' is not a cell; write . for a dead one and O for a live one",
                              isprint((unsigned char)*line) ? *line : '?');
        if ((live || boxed) && !pattern_file_put(text, pattern, cell, live))
            return false;
    }
    return true;
}

bool plaintext_read(Text *text, Pattern *pattern) {
    int row = 0;
    for (const char *line; (line = text_line(text));) {
        /* An empty line is an empty row only between other rows. */
        if (*line == '!' || *line == '#' || (!*line && row == 0))
            continue;
        if (!plaintext_read_row(text, line, (Cell){row++, 0}, true, pattern))
            return false;
    }
    return true;
}

void plaintext_write(FILE *stream, const Pattern *pattern, const char *comment) {
    fprintf(stream, "!%s\n", comment);
    size_t next = 0;
    BOX_EACH (cell, pattern->box) {
        bool live = next < pattern->count && cell_equal(pattern->cells[next], cell);
        next += live;
        fputc(live ? 'O' : '.', stream);
        if (cell.col == pattern->box.left + pattern->box.width - 1)
            fputc('\n', stream);
    }
}
