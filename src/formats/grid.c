/* Plain grids: rows of 0 and 1, or of separated marks, perhaps under a size line; and nested lists.
 * Marks that are run together are plaintext, which this reads only under a size line. */
#include "formats/grid_pairs.h"
#include "formats/grid_row.h"
#include "formats/terms.h"
#include "life/memory.h"

#include <string.h>

/* What is written above a grid that could be taken for coordinates, or for a table. */
static const char GRID_COMMENT[] = "# a grid";

static const char SPLIT_ROWS[] =
    "an empty line splits the rows, so this may be two grids; keep one to a file";

static const char *peek_row(Text text) {
    int blanks;
    return grid_row_next(&text, &blanks);
}

/* One number or two, unless they are a row like the next. A square's size comes out twice. */
static bool is_size_line(const char *line, const char *next, int size[2]) {
    const char *at = line;
    if (!next || *line == '0' || !scan_int(&at, 1, PATTERN_FURTHEST, &size[0]))
        return false;
    size[1] = size[0];
    (void)(scan_literal(&at, ",") || scan_literal(&at, ";") || scan_literal(&at, "x"));
    if (!scan_end(&at) && !(scan_int(&at, 1, PATTERN_FURTHEST, &size[1]) && scan_end(&at)))
        return false;
    GridRow row = grid_row_look_at(line);
    GridRow below = grid_row_look_at(next);
    return row.fault || below.marks ||
           (row.cells <= 4 && below.cells > row.cells &&
            (below.cells == size[0] || below.cells == size[1]));
}

/* pandas numbers the columns 0, 1, 2, and leaves a field empty above any column of row numbers.
 * Returns how many columns to pass over, or -1 if this is no such line. */
static int numbered_columns(const char *line) {
    int skipped = scan_literal(&line, ",");
    int count = 0;
    for (int number; scan_int(&line, count, count, &number); scan_literal(&line, ","))
        count++;
    return count > 2 && scan_end(&line) ? skipped : -1;
}

/* Where a nested list opens in the first row; or NULL. */
static const char *list_start(const char *line) {
    const char *bracket = strchr(line, '[');
    const char *name =
        line + strspn(line, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_. =(");
    return bracket == name && strchr("[( \"'01TF", bracket[1]) &&
                   (bracket == line || strpbrk(line, "=("))
               ? bracket
               : NULL;
}

static bool is_grid_row(const char *line) {
    GridRow row = grid_row_look_at(line);
    return !row.fault && (row.digits || row.separated || (row.dead_marks && strchr(line, ' ')));
}

/* Whether fields are separated by commas, semicolons or tabs, and dead cells are left empty. */
static bool is_sparse(Text text) {
    bool separated = false;
    int blanks;
    for (const char *line; (line = grid_row_next(&text, &blanks));) {
        GridRow row = grid_row_look_at(line);
        bool tabs = text_trailing(line, '\t') || (text_indent(&text, line) && line[-1] == '\t');
        if (row.spells_dead || row.fault || (row.cells > 1 && !row.separated))
            return false;
        separated |= row.separated || tabs;
    }
    return separated;
}

static bool recognise(const TextHead *head) {
    if (text_head_has_comment(head, "#Life") || text_head_has_comment(head, "#P"))
        return false;
    Text text = *head->whole;
    int blanks;
    const char *line = grid_row_next(&text, &blanks);
    if (!line || grid_pairs_in(*head->whole) == PAIRS_COORDINATES)
        return false;
    const char *next = peek_row(text);
    int size[2];
    if (text_head_has_comment(head, GRID_COMMENT) || list_start(line) ||
        (numbered_columns(line) >= 0 && next))
        return true;
    if (next && is_size_line(line, next, size))
        return !grid_row_look_at(next).fault || text_holds_only(next, ".-_#*XxOo? ");
    /* One bad cell in the first row is reported like any other. */
    GridRow first = grid_row_look_at(line);
    if (first.fault && next && grid_row_look_at(next).separated && is_grid_row(next))
        return !grid_row_look_at(first.fault + first.fault_length).fault;
    if (!first.fault && is_sparse(*head->whole))
        return true;
    /* A row of live marks alone does not show whether spaces are cells. */
    while (line && !is_grid_row(line) && !grid_row_look_at(line).fault && strchr(line, ' '))
        line = grid_row_next(&text, &blanks);
    return line && is_grid_row(line);
}

typedef struct {
    Text *text;
    Pattern *pattern;
    int skipped; /* columns at the left */
    int rows, width;
    bool digits, marks;
    bool sparse; /* no dead cell is spelt out, so every empty field is one */
} Grid;

static bool add_row(Grid *grid, const char *at, const char *end) {
    if (grid->skipped)
        at += strcspn(at, ",") + (strchr(at, ',') != NULL);
    GridRow row = grid_row_read(at, end, grid->rows, grid->pattern);
    if (row.fault)
        return TEXT_ERROR(
            grid->text,
            "\"%.*s\" is not a cell of a grid, which has 0 and 1, or . and one of # * X O, and ?",
            int_min(row.fault_length, 20), row.fault);
    grid->digits |= row.digits;
    grid->marks |= row.marks;
    if (grid->digits && grid->marks)
        return TEXT_ERROR(grid->text, "the grid mixes 0 and 1 with marks such as . and *; keep to "
                                      "one kind, and write ? for a cell that may be either");
    /* A spreadsheet may leave out the empty cells at the end of a row. */
    bool may_be_short = grid->sparse || (row.separated && !grid->digits);
    if (grid->rows++ > 0 && row.cells != grid->width && !may_be_short)
        return TEXT_ERROR(grid->text, "this row has %d cell%s, and those above have %d", row.cells,
                          plural(row.cells), grid->width);
    grid->width = row.cells;
    return true;
}

/* Every field counts, so a row of nothing but separators is a row of dead cells. */
static bool read_sparse_rows(Grid *grid) {
    bool gap = false;
    for (const char *line; (line = text_line(grid->text));) {
        int tabs = text_trailing(line, '\t');
        if (*line ? grid_row_is_comment(line) : !tabs) {
            gap |= !*line && grid->rows > 0;
            continue;
        }
        if (gap)
            return TEXT_ERROR(grid->text, "%s", SPLIT_ROWS);
        if (!add_row(grid, line - text_indent(grid->text, line), line + strlen(line)))
            return false;
        int fields = int_max(grid->width, 1) + grid_row_look_at(line).ends_empty + tabs;
        pattern_file_put(grid->pattern, (Cell){grid->rows - 1, 0}, fields, CELL_DEAD);
    }
    return true;
}

/* Empty lines may stand between all rows, or between none. */
static bool read_rows(Grid *grid) {
    grid->sparse = !grid->skipped && is_sparse(*grid->text);
    if (grid->sparse)
        return read_sparse_rows(grid);
    int usual_blanks = 0;
    int blanks;
    bool gap = false;
    for (const char *line; (line = grid_row_next(grid->text, &blanks));) {
        /* Where dead cells are spelt out, a row of empty fields may be no row at all. */
        if (text_holds_only(line, ",; \t")) {
            gap = grid->rows > 0;
            continue;
        }
        usual_blanks = grid->rows == 1 ? blanks : usual_blanks;
        if (gap || (grid->rows > 0 && blanks != usual_blanks))
            return TEXT_ERROR(grid->text, "%s", SPLIT_ROWS);
        if (!add_row(grid, line - text_indent(grid->text, line), line + strlen(line)))
            return false;
    }
    return true;
}

/* A row is an inner list, or a string. Line ends count as spaces. */
static bool read_list(Grid *grid, const char *start) {
    OWNED(char, list) =
        memory_clone(start, (size_t)(grid->text->bytes + grid->text->size - start) + 1);
    size_t size = (size_t)(grid->text->bytes + grid->text->size - start);
    for (size_t i = 0; i < size; i++)
        list[i] = (char)(!list[i] ? '\n' : strchr("\r\n", list[i]) ? ' ' : list[i]);
    list[size] = '\0';
    if (grid_pairs_read_list(list + 1, grid->pattern))
        return true;
    bool good = true;
    char *at = list + 1;
    for (; good && *at && *at != ']'; at++) {
        grid->text->line += *at == '\n';
        if (strchr(", \t\n", *at))
            continue;
        char *end = strchr("[\"'", *at) ? strchr(at + 1, *at == '[' ? ']' : *at) : NULL;
        if (!end) {
            good = TEXT_ERROR(grid->text, "expected a row of the nested list, such as [0, 1, 0]");
            break;
        }
        for (char *c = at; (c = memchr(c, '\n', (size_t)(end - c))); grid->text->line++)
            *c = ' ';
        good = add_row(grid, at + 1, end);
        at = end;
    }
    return good &&
           (*at || TEXT_ERROR(grid->text, "the nested list is cut short: it has no closing ]"));
}

/* The size may be in either order. Only spaces, as dead cells, can be missing from the ends of
 * rows. */
static bool check_size(const Text *size_line, const int size[2], bool may_be_narrower,
                       Pattern *pattern) {
    Box *box = &pattern->box;
    int width = size[box->height == size[0]];
    if ((box->height != size[0] && box->height != size[1]) || box->width > width ||
        (box->width < width && !may_be_narrower))
        return TEXT_ERROR(size_line,
                          "the size line says %d by %d, but there are %d rows of %d cells", size[0],
                          size[1], box->height, box->width);
    box->width = width;
    return true;
}

/* A row of one of Kaggle's files: a board of 20x20 or 25x25, or two, after any id and delta. */
static bool is_table_width(int cells) {
    return (cells >= 400 && cells <= 402) || (cells >= 625 && cells <= 627) || cells == 802 ||
           cells == 1252;
}

static bool grid_read(Text *text, Pattern *pattern) {
    Grid grid = {text, pattern, .skipped = 0};
    Text first = *text;
    int blanks;
    const char *line = grid_row_next(&first, &blanks);
    const char *next = peek_row(first);
    int size[2];
    bool declared = text_head_has_comment(&(TextHead){text, .first_row = line}, GRID_COMMENT);
    if (grid_pairs_in(*text) == PAIRS_AMBIGUOUS && !declared)
        return TEXT_ERROR(
            &first,
            "these pairs could be a grid or coordinates; put \"%s\" or \"#Life 1.06\" above them",
            GRID_COMMENT);
    if (list_start(line)) {
        *text = first;
        return read_list(&grid, list_start(line));
    }
    bool numbered = numbered_columns(line) >= 0;
    bool sized = !numbered && is_size_line(line, next, size);
    grid.skipped = numbered ? numbered_columns(line) : 0;
    *text = numbered || sized ? first : *text;
    if (!sized) {
        int width = grid_row_look_at(line).cells;
        bool good = read_rows(&grid);
        if (declared || !is_table_width(width) || !strpbrk(line, ",; \t") || grid.marks ||
            (good && grid.rows == width))
            return good;
        return TEXT_ERROR(&first,
                          "rows of %d numbers look like a Kaggle table with no header; "
                          "" FORMAT_HEADER_ADVICE ". If this is one board, put \"%s\" above it",
                          width, GRID_COMMENT);
    }
    bool drawn = !is_grid_row(next);
    bool spaces_dead = drawn && !memchr(next, '.', (size_t)(text->bytes + text->size - next));
    return (drawn ? plaintext_read(text, pattern) : read_rows(&grid)) &&
           check_size(&first, size, spaces_dead, pattern);
}

/* Under the usual terms it is nothing but the numbers, so the caption is left out. */
static void grid_write(FILE *stream, const Pattern *pattern, const char *comment) {
    terms_write_comments(stream, "# ", comment + strcspn(comment, "\n"), pattern,
                         NOTE_EDGES | NOTE_RULE);
    if (pattern->box.width == 2 || is_table_width(pattern->box.width) || pattern->dont_care.words)
        fprintf(stream, "%s\n", GRID_COMMENT);
    size_t next = 0;
    BOX_EACH (cell, pattern->box) {
        fputc("01?"[pattern_file_next_value(pattern, cell, &next)], stream);
        fputc(cell.col == pattern->box.left + pattern->box.width - 1 ? '\n' : ' ', stream);
    }
}

const FormatSpec FORMAT_SPEC_GRID = {"grid",
                                     {".grid"},
                                     HOLDS_BOARDS,
                                     .every_cell = true,
                                     .recognise = recognise,
                                     .read_pattern = grid_read,
                                     .write_pattern = grid_write};
