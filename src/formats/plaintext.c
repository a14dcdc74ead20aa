/* Patterns drawn a character to a cell: usually dots and O, with comments after "!". */
#include "formats/pattern_file.h"
#include "formats/terms.h"

#include <ctype.h>
#include <string.h>

static const char LIVE_MARKS[] = "Oo*Xx";

bool plaintext_read_row(Text *text, const char *line, Cell first, const char *dead,
                        RowBoxing boxing, Pattern *pattern) {
    for (Cell cell = first; *line; line++, cell.col++) {
        bool live = *line == '#' || strchr(LIVE_MARKS, *line);
        bool dont_care = *line == '?' && boxing == BOX_ALL_CELLS;
        if (!live && !dont_care && !strchr(dead, *line))
            return TEXT_ERROR(text,
                              "'%c' is not a cell; write . for a dead one and O for a live one",
                              isprint((unsigned char)*line) ? *line : '?');
        if (live || boxing == BOX_ALL_CELLS)
            pattern_file_put(pattern, cell, 1,
                             live        ? CELL_LIVE
                             : dont_care ? CELL_DONT_CARE
                                         : CELL_DEAD);
    }
    return true;
}

/* What the file as a whole says of how its rows are drawn. */
typedef struct {
    bool hashes_live;   /* no other mark is used for life, so a line of # and . is a row */
    bool hash_comments; /* some line that starts with # has words */
    bool dots, dashes, inner_spaces, trailing_spaces;
    int full_width;        /* of every row with all its spaces; -1 if they differ */
    bool odd_columns_used; /* counting from the indentation of the first row */
    int first_indent, widest;
    bool indents_differ, widths_differ;
} Survey;

static bool could_be_hash_row(const char *line) {
    return *line == '#' && line[strspn(line, "#. ")] == '\0';
}

static bool is_comment(const Survey *found, const char *line) {
    return *line == '!' || *line == '%' ||
           (*line == '#' && !(found->hashes_live && could_be_hash_row(line)));
}

static void note_row(Survey *found, const char *line, int indent) {
    int width = (int)strlen(line);
    if (found->widest == 0)
        found->first_indent = indent;
    found->indents_differ |= indent != found->first_indent;
    found->widths_differ |= found->widest > 0 && width != found->widest;
    found->widest = int_max(found->widest, width);
    found->dots |= strchr(line, '.') != NULL;
    found->dashes |= strpbrk(line, "-_") != NULL;
    found->inner_spaces |= strchr(line, ' ') != NULL;
    for (int i = 0; i < width; i++)
        found->odd_columns_used |= line[i] != ' ' && (indent + i - found->first_indent) % 2 != 0;
}

static Survey survey(const Text *from) {
    Text rest = *from;
    Text *text = &rest;
    Survey found = {.hashes_live = true};
    for (const char *line; (line = text_line(text));) {
        found.hash_comments |= *line == '#' && !could_be_hash_row(line);
        found.hashes_live &= !text_head_is_row(line) || !strpbrk(line, LIVE_MARKS);
    }
    rest = *from;
    for (const char *line; (line = text_line(text));) {
        int trailing = text_trailing(line, ' ');
        if (is_comment(&found, line) || (!*line && !trailing))
            continue;
        int width = text_indent(text, line) + (int)strlen(line) + trailing;
        found.full_width = !found.full_width || found.full_width == width ? width : -1;
        found.trailing_spaces |= trailing > 0;
        if (*line)
            note_row(&found, line, text_indent(text, line));
    }
    return found;
}

static bool indented_by_tabs(const Text *text, const char *line) {
    int indent = text_indent(text, line);
    return memchr(line - indent, '\t', (size_t)indent) != NULL;
}

/* Refuses a line that could be read in two ways, which would give different cells. */
static bool check_unambiguous(Text *text, const Survey *found, const char *line) {
    int indent = text_indent(text, line);
    bool only_hashes = line[strspn(line, "# ")] == '\0';
    if (could_be_hash_row(line) &&
        (found->hashes_live ? found->hash_comments && only_hashes && found->widths_differ
                            : !only_hashes))
        return TEXT_ERROR(text, "this line could be a row or a comment; draw live cells as O, and "
                                "start comments with !");
    if (!*line || is_comment(found, line))
        return true;
    if (!found->hashes_live && strchr(line, '#'))
        return TEXT_ERROR(text, "'#' is not a cell here, since other rows draw life differently");
    if (!found->dots && found->dashes && found->widths_differ)
        return TEXT_ERROR(text, "the rows differ in length, so the dashes could be dead cells or a "
                                "frame; draw dead cells as .");
    if (!found->dots && strchr(line, ' ') && !found->odd_columns_used)
        return TEXT_ERROR(
            text, "the spaces could be dead cells or gaps between cells; draw dead cells as .");
    bool indent_matters = found->dots ? found->widths_differ && indent != found->first_indent
                                      : found->indents_differ && indented_by_tabs(text, line);
    return !indent_matters ||
           TEXT_ERROR(text, "this row is indented unlike the others; draw its dead cells as .");
}

/* Beside dots, spaces are cells only if every row is as long as the others. */
static const char *dead_marks(const Survey *found) {
    if (found->dots)
        return found->widths_differ ? "." : ". ";
    if (found->dashes)
        return "-_";
    bool boxed = found->trailing_spaces && found->full_width > 0;
    return found->inner_spaces || found->indents_differ || boxed ? " " : ".";
}

bool plaintext_read(Text *text, Pattern *pattern) {
    Survey found = survey(text);
    const char *dead = dead_marks(&found);
    int row = 0;
    for (const char *line; (line = text_line(text));) {
        if (!check_unambiguous(text, &found, line))
            return false;
        bool spaces = *dead == ' ' && text_trailing(line, ' ') > 0;
        /* A line with nothing at all on it is an empty row only between other rows. */
        if (is_comment(&found, line) || (!*line && !spaces && row == 0))
            continue;
        if (spaces)
            pattern_file_put(pattern, (Cell){row, 0}, int_max(found.full_width, 1), CELL_DEAD);
        if (*dead == ' ' && !indented_by_tabs(text, line))
            line -= text_indent(text, line);
        if (!plaintext_read_row(text, line, (Cell){row++, 0}, dead, BOX_ALL_CELLS, pattern))
            return false;
    }
    return true;
}

static void plaintext_write(FILE *stream, const Pattern *pattern, const char *comment) {
    terms_write_comments(stream, "!", comment, pattern, NOTE_EDGES | NOTE_RULE);
    size_t next = 0;
    BOX_EACH (cell, pattern->box) {
        fputc(".O?"[pattern_file_next_value(pattern, cell, &next)], stream);
        if (cell.col == pattern->box.left + pattern->box.width - 1)
            fputc('\n', stream);
    }
}

/* Rows that all start with # look like comments. */
static bool is_all_hash_rows(Text text) {
    for (const char *line; (line = text_line(&text));)
        if (!text_holds_only(line, "#. "))
            return false;
    return text.size > 0 && memchr(text.bytes, '#', text.size);
}

static bool recognise(const TextHead *head) {
    const char *line = head->first_row;
    return line ? pattern_file_row_is_drawn(line) || text_holds_only(line, ".-_*OoxX#? ")
                : is_all_hash_rows(*head->whole);
}

const FormatSpec FORMAT_SPEC_PLAINTEXT = {"plaintext",
                                          {".cells"},
                                          HOLDS_BOARDS,
                                          .every_cell = true,
                                          .recognise = recognise,
                                          .read_pattern = plaintext_read,
                                          .write_pattern = plaintext_write};
