/* Plain grids: rows of 0 and 1, or of separated marks, perhaps under a size line; and nested lists.
 * Marks that are run together are plaintext, which this reads only under a size line. */
#include "formats/grid_row.h"
#include "life/memory.h"

#include <stdlib.h>
#include <string.h>

/* What is written above a grid that could be taken for coordinates. */
static const char GRID_COMMENT[] = "# a grid";

static GridRow look_at(const char *line) {
    return grid_row_read(line, line + strlen(line), 0, NULL);
}

/* Such as #N/A or #DIV/0!, in the first cell of a row. */
static bool starts_with_spreadsheet_error(const char *line) {
    size_t length = strspn(line, "#ABCDEFGHIJKLMNOPQRSTUVWXYZ/0!?");
    return length > 3 && line[length] && strchr(",;\t", line[length]) &&
           (strchr("!?", line[length - 1]) || line[2] == '/');
}

static bool is_comment(const char *line) {
    if (*line != '#')
        return *line == '!' || strncmp(line, "//", 2) == 0;
    GridRow row = look_at(line);
    return (row.fault || row.digits || row.cells == 1) && !starts_with_spreadsheet_error(line);
}

/* Skips comments, and counts the empty rows on the way. */
static const char *next_row(Text *text, int *blanks) {
    const char *line;
    for (*blanks = 0; (line = text_line(text)) && (!*line || is_comment(line));)
        *blanks += !*line;
    return line;
}

static const char *peek_row(Text text) {
    int blanks;
    return next_row(&text, &blanks);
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
    GridRow row = look_at(line);
    GridRow below = look_at(next);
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
    return bracket == name && strchr("[ \"'01TF", bracket[1]) &&
                   (bracket == line || strpbrk(line, "=("))
               ? bracket
               : NULL;
}

static bool is_grid_row(const char *line) {
    GridRow row = look_at(line);
    return !row.fault && (row.digits || row.separated || (row.dead_marks && strchr(line, ' ')));
}

/* Life 1.06 without its header is rows of two numbers too. A list of cells does not repeat one. */
typedef enum { PAIRS_NOT, PAIRS_COORDINATES, PAIRS_AMBIGUOUS } Pairs;

static Pairs pairs_in(Text text) {
    unsigned seen = 0;
    bool repeated = false;
    int blanks;
    for (int rows = 0;; rows++) {
        const char *line = next_row(&text, &blanks);
        int64_t x;
        int64_t y;
        if (!line)
            return repeated ? PAIRS_NOT : seen >> 4 ? PAIRS_COORDINATES : PAIRS_AMBIGUOUS;
        if (!scan_number(&line, &x) || !*line || !strchr(" \t", *line) || !scan_number(&line, &y) ||
            !scan_end(&line))
            return PAIRS_NOT;
        bool bits = (x == 0 || x == 1) && (y == 0 || y == 1);
        if (!bits && rows > 0)
            return PAIRS_COORDINATES;
        unsigned pair = bits ? 1U << (2 * x + y) : 1U << 4; /* the last may be a size line */
        repeated |= (seen & pair) != 0;
        seen |= pair;
    }
}

static bool recognise(const TextHead *head) {
    if (text_head_has_comment(head, "#Life") || text_head_has_comment(head, "#P"))
        return false;
    Text text = *head->whole;
    int blanks;
    const char *line = next_row(&text, &blanks);
    if (!line || pairs_in(*head->whole) == PAIRS_COORDINATES)
        return false;
    const char *next = peek_row(text);
    int size[2];
    if (list_start(line) || (numbered_columns(line) >= 0 && next))
        return true;
    if (next && is_size_line(line, next, size))
        return !look_at(next).fault || text_holds_only(next, ".#*XxOo? ");
    /* One bad cell in the first row is reported like any other. */
    GridRow first = look_at(line);
    if (first.fault && next && look_at(next).separated && is_grid_row(next))
        return !look_at(first.fault + first.fault_length).fault;
    /* A row of live marks alone does not show whether spaces are cells. */
    while (line && !is_grid_row(line) && !look_at(line).fault && strchr(line, ' '))
        line = next_row(&text, &blanks);
    return line && is_grid_row(line);
}

typedef struct {
    Text *text;
    Pattern *pattern;
    int skipped; /* columns at the left */
    int rows, width;
    bool digits, marks;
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
        return TEXT_ERROR(grid->text,
                          "the grid mixes 0 and 1 with marks such as . and O; keep to one kind");
    /* A spreadsheet may leave out the empty cells at the end of a row of marks. */
    if (grid->rows++ > 0 && row.cells != grid->width && (grid->digits || !row.separated))
        return TEXT_ERROR(grid->text, "this row has %d cell%s, and those above have %d", row.cells,
                          row.cells == 1 ? "" : "s", grid->width);
    grid->width = row.cells;
    return true;
}

/* Empty lines may stand between all rows, or between none. */
static bool read_rows(Grid *grid) {
    int usual_blanks = 0;
    int blanks;
    for (const char *line; (line = next_row(grid->text, &blanks));) {
        if (text_holds_only(line, ",; \t") && !grid->marks &&
            (grid->digits || !peek_row(*grid->text) || look_at(peek_row(*grid->text)).digits))
            continue;
        usual_blanks = grid->rows == 1 ? blanks : usual_blanks;
        if (grid->rows > 0 && blanks != usual_blanks)
            return TEXT_ERROR(
                grid->text,
                "an empty line splits the rows, so this may be two grids; keep one to a file");
        if (!add_row(grid, line - text_indent(grid->text, line), line + strlen(line)))
            return false;
    }
    return true;
}

/* A row is an inner list, or a string. Line ends count as spaces. */
static bool read_list(Grid *grid, const char *start) {
    char *list = memory_clone(start, (size_t)(grid->text->bytes + grid->text->size - start) + 1);
    size_t size = (size_t)(grid->text->bytes + grid->text->size - start);
    for (size_t i = 0; i < size; i++)
        list[i] = list[i] ? list[i] : '\n';
    list[size] = '\0';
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
    good = good &&
           (*at || TEXT_ERROR(grid->text, "the nested list is cut short: it has no closing ]"));
    free(list);
    return good;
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

static bool grid_read(Text *text, Pattern *pattern) {
    Grid grid = {text, pattern, .skipped = 0};
    Text first = *text;
    int blanks;
    const char *line = next_row(&first, &blanks);
    const char *next = peek_row(first);
    int size[2];
    if (pairs_in(*text) == PAIRS_AMBIGUOUS &&
        !memmem(text->bytes, text->size, GRID_COMMENT, strlen(GRID_COMMENT)))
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
    if (!sized)
        return read_rows(&grid);
    bool drawn = !is_grid_row(next);
    bool spaces_dead = drawn && !memchr(next, '.', (size_t)(text->bytes + text->size - next));
    return (drawn ? plaintext_read(text, pattern) : read_rows(&grid)) &&
           check_size(&first, size, spaces_dead, pattern);
}

/* Nothing but the numbers, so that any program can read them. */
static void grid_write(FILE *stream, const Pattern *pattern, const char *comment) {
    (void)comment;
    if (pattern->box.width == 2)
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
                                     .loses_edges = true,
                                     .holds_dont_care = true,
                                     .every_cell = true,
                                     .recognise = recognise,
                                     .read_pattern = grid_read,
                                     .write_pattern = grid_write};
