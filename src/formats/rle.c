/* Run-length encoded patterns, as Golly reads and writes them, and as they are pasted from a forum.
 */
#include "formats/pattern_file.h"
#include "formats/rule_string.h"
#include "formats/terms.h"
#include "life/rule_name.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

enum { LINE_WIDTH = 70, FURTHEST = 100000000 };

typedef struct {
    Text *text;
    Pattern *pattern;
    Space surface;
    Box declared;
    bool positioned;
    Cell position;
    Cell next;
    int run;
    bool begun, ended;
    Board marked_dead; /* LifeHistory's D cells; zeroed if there are none */
    bool has_history;  /* a B cell, which shows that the pattern has been played */
    bool blank_free;   /* a comment says so */
} Rle;

static bool read_comment(Rle *rle, const char *line) {
    if (strncmp(line, "#r", 2) == 0)
        return rule_string_read(rle->text, line + 2, &rle->surface);
    rle->blank_free |= strstr(line, TERMS_BLANK_FREE) != NULL;
    const char *at = strstr(line, "Pos=");
    if (strncmp(line, "#CXRLE", 6) != 0 || !at)
        return true;
    rle->positioned = scan_literal(&at, "Pos=") &&
                      scan_int(&at, -PATTERN_FURTHEST, PATTERN_FURTHEST, &rle->position.col) &&
                      scan_literal(&at, ",") &&
                      scan_int(&at, -PATTERN_FURTHEST, PATTERN_FURTHEST, &rle->position.row);
    return rle->positioned ||
           TEXT_ERROR(rle->text, "Pos= needs x,y, each within the limit of %d", PATTERN_FURTHEST);
}

/* `at` is past the "x =". */
static bool scan_field_name(const char **at) {
    scan_spaces(at);
    const char *name = *at;
    while (isalpha((unsigned char)**at))
        ++*at;
    return *at > name && scan_literal(at, "=");
}

/* A value runs to the next field or the end of the line; but if the cells are on this line too, to
 * a space. */
static const char *end_of_value(const char *at) {
    bool cells_follow = strpbrk(at, "$!");
    for (int depth = 0; *at; at++) {
        depth += (*at == '(') - (*at == ')');
        const char *next = at + 1;
        if (depth == 0 && ((*at == ',' && scan_field_name(&next)) || (*at == ' ' && cells_follow)))
            break;
    }
    return at;
}

/* Moves past "x = 3, y = 3". */
static bool scan_size(const char **at, int64_t *width, int64_t *height) {
    if (!scan_literal(at, "x") || !scan_literal(at, "=") || !scan_number(at, width))
        return false;
    scan_literal(at, ",");
    return scan_literal(at, "y") && scan_literal(at, "=") && scan_number(at, height);
}

/* Leaves `at` past the header. Fields other than the rule are other programs' own. */
static bool read_header(Rle *rle, const char **at) {
    int64_t width;
    int64_t height;
    if (!scan_size(at, &width, &height) || width < 0 || height < 0)
        return TEXT_ERROR(rle->text, "the header should read like x = 3, y = 3, rule = B3/S23");
    if (width > FURTHEST || height > FURTHEST)
        return TEXT_ERROR(rle->text,
                          "the header's size, %" PRId64 "x%" PRId64
                          ", is larger than the limit of %dx%d",
                          width, height, TARGET_MAX_SIDE, TARGET_MAX_SIDE);
    rle->declared = (Box){0, 0, (int)height, (int)width};
    rle->pattern->box = rle->declared;
    for (;;) {
        scan_literal(at, ",");
        const char *name = *at;
        const char *value = *at;
        if (!scan_field_name(&value))
            break;
        scan_spaces(&value);
        *at = end_of_value(value);
        char rule[4 * RULE_TEXT];
        snprintf(rule, sizeof rule, "%.*s", (int)(*at - value), value);
        if (scan_word(&name, "rule") && !rule_string_read(rle->text, rule, &rle->surface))
            return false;
    }
    return scan_end(at) || strpbrk(*at, "$!") ||
           TEXT_ERROR(rle->text, "\"%.40s\" in the header is not a rule", *at);
}

/* Where in a line the header starts, if it has one. A comment has none, unless the whole pattern
 * has been run into it. */
static const char *find_header(const char *line, bool in_comments) {
    if ((*line == '#' || *line == '!') &&
        !(in_comments && strchr(line, '$') && line[strlen(line) - 1] == '!'))
        return NULL;
    for (const char *x = line; (x = strpbrk(x, "xX")); x++) {
        const char *at = x;
        int64_t unused;
        if ((x == line || !isalnum((unsigned char)x[-1])) && scan_size(&at, &unused, &unused))
            return x;
    }
    return NULL;
}

static bool is_bare_body(const char *line) {
    return text_holds_only(line, "0123456789bo$!") &&
           (strchr(line, '$') || (strchr(line, 'o') && strchr(line, '!')));
}

/* The header, or NULL if the text's first pattern has none. */
static const char *first_header(const Text *text) {
    const char *header = NULL;
    for (int in_comments = 0; !header && in_comments < 2; in_comments++) {
        Text rest = *text;
        for (const char *line; !header && (line = text_line(&rest));) {
            header = find_header(line, in_comments);
            /* A later header belongs to another pattern. */
            if (!header && is_bare_body(line))
                return NULL;
        }
    }
    return header;
}

static bool read_run(Rle *rle, char tag, int run) {
    /* Of LifeHistory's states A to E, the odd ones are alive. */
    if (tag == 'F')
        return TEXT_ERROR(
            rle->text,
            "'F' is LifeHistory's boundary, which kills what touches it; that is not Life");
    bool live = strchr("OACE*", tag) || (tag >= 'o' && tag <= 'y');
    if (!live && !strchr("b.BD", tag))
        return TEXT_ERROR(rle->text, "'%c' is not part of RLE, which has b, o, $, ! and counts",
                          isgraph((unsigned char)tag) ? tag : '?');
    pattern_file_put(rle->pattern, rle->next, run, live ? CELL_LIVE : CELL_DEAD);
    rle->has_history |= tag == 'B';
    if (tag == 'D' && !rle->marked_dead.words)
        board_init(&rle->marked_dead, (Box){0, 0, BOARD_MAX_SIDE, BOARD_MAX_SIDE});
    for (int i = 0; tag == 'D' && i < int_min(run, BOARD_MAX_SIDE); i++)
        board_set(&rle->marked_dead, cell_offset(rle->next, 0, i), true);
    rle->next.col += run;
    return true;
}

/* On the forum, a patch is drawn with C for alive, D for dead and blanks for free cells. Its blanks
 * come out as don't-care cells, and the caller decides whether they stay so. */
static void mark_blanks(Rle *rle, Cell shift) {
    Pattern *pattern = rle->pattern;
    Box box = pattern->box;
    bool patch = rle->blank_free || (rle->marked_dead.words && !rle->has_history);
    if (!patch || int_max(box.height, box.width) > BOARD_MAX_SIDE)
        return;
    rle->marked_dead.box.top = shift.row - box.top;
    rle->marked_dead.box.left = shift.col - box.left;
    pattern_to_board(pattern, &pattern->dont_care);
    board_reframe(&rle->marked_dead, pattern->dont_care.box, &rle->marked_dead);
    board_or(&pattern->dont_care, &rle->marked_dead);
    board_invert(&pattern->dont_care);
    if (board_is_empty(&pattern->dont_care))
        board_free(&pattern->dont_care);
}

static bool read_body(Rle *rle, const char *line) {
    pattern_file_put(rle->pattern, (Cell){0, 0}, 1, CELL_DEAD);
    rle->begun = true;
    line += strspn(line, "> "); /* of a quoted post */
    const char *at = line;
    for (; !scan_end(&at) && !rle->ended; at++) {
        if (isdigit((unsigned char)*at)) {
            rle->run = 10 * rle->run + (*at - '0');
        } else {
            int run = int_max(rle->run, 1);
            rle->run = 0;
            rle->ended = *at == '!';
            if (*at == '$')
                rle->next = (Cell){int_min(rle->next.row + run, FURTHEST), 0};
            else if (!rle->ended && !read_run(rle, *at, run))
                return false;
        }
        if (rle->run > FURTHEST || rle->next.col > FURTHEST)
            return TEXT_ERROR(rle->text, "a run of over %d cells is past the limit of %d", FURTHEST,
                              TARGET_MAX_SIDE);
    }
    return !(find_header(at, false) || is_bare_body(at)) ||
           TEXT_ERROR(rle->text, "another pattern follows the !; start it on a new line");
}

/* Golly centres a bounded surface on 0,0. Unless Pos= says otherwise, it centres the header's box
 * on that, or if there is none that fits, starts at the surface's top left. */
static bool place(Rle *rle) {
    Space surface = rle->surface;
    Box size = rle->declared;
    if (size.height == 0 || size.width == 0 || size.height > surface.height ||
        size.width > surface.width)
        size = space_target_box(surface);
    bool centred = surface.edges != EDGES_PLANE && !rle->positioned;
    Cell corner = centred ? (Cell){-(size.height / 2), -(size.width / 2)} : rle->position;
    if (!pattern_file_place(rle->text, rle->pattern, surface, corner))
        return false;
    mark_blanks(rle, surface.edges == EDGES_PLANE
                         ? corner
                         : cell_offset(corner, surface.height / 2, surface.width / 2));
    return true;
}

/* Some programs leave out the closing "!", but a file that also stops short of its header's height
 * has lost its end. */
static bool check_ending(Rle *rle) {
    return rle->ended || (rle->run == 0 && rle->next.row + 1 >= rle->declared.height) ||
           TEXT_ERROR(rle->text, "the pattern is cut short: it has no closing !");
}

/* Whether a line comes before the cells of a pattern that has no header. */
static bool is_prose(const Rle *rle, const char *line) {
    return !rle->begun && strchr("!%", *line) && line[1];
}

/* Words after a pattern may give a place as "x = 3, y = 4", so a header needs cells after it. */
static bool has_more(Text rest) {
    bool header = false;
    for (const char *line; (line = text_line(&rest));) {
        const char *found = find_header(line, true);
        if (is_bare_body(line) || (found && strchr(found, '!')) ||
            (header && *line && text_holds_only(line, "0123456789boABCDEF.$! >")) ||
            (header && strchr(line, '$')))
            return true;
        header = found || (header && !text_head_is_row(line));
    }
    return false;
}

static bool rle_read(Text *text, Pattern *pattern) {
    Rle rle = {.text = text, .pattern = pattern, .surface = {.edges = EDGES_PLANE}};
    const char *header = first_header(text);
    bool good = true;
    for (const char *line; good && !rle.ended && (line = text_line(text));) {
        const char *at = line;
        if (!header && !rle.begun && scan_literal(&at, "x") && scan_literal(&at, "="))
            header = line;
        if (header && header <= line + strlen(line)) {
            good = read_header(&rle, &header) && (!*header || read_body(&rle, header));
            header = NULL;
        } else if (*line == '#') {
            good = read_comment(&rle, line);
        } else if (!header && *line && !is_prose(&rle, line)) {
            good = read_body(&rle, line);
        }
    }
    good = good && check_ending(&rle) && place(&rle);
    board_free(&rle.marked_dead);
    return good;
}

static void write_run(FILE *stream, int *column, int count, char tag) {
    char run[16];
    int length = count > 1 ? snprintf(run, sizeof run, "%d%c", count, tag)
                           : snprintf(run, sizeof run, "%.*s", count, &tag);
    if (*column + length > LINE_WIDTH) {
        fputc('\n', stream);
        *column = 0;
    }
    *column += length;
    fputs(run, stream);
}

static void write_live_cells(FILE *stream, int *column, const Pattern *pattern) {
    Box box = pattern->box;
    Cell next = {box.top, box.left};
    for (size_t i = 0; i < pattern->count;) {
        Cell first = pattern->cells[i];
        int run = 0;
        while (i < pattern->count && cell_equal(pattern->cells[i], cell_offset(first, 0, run)))
            i++, run++;
        write_run(stream, column, first.row - next.row, '$');
        write_run(stream, column, first.col - (first.row == next.row ? next.col : box.left), 'b');
        write_run(stream, column, run, 'o');
        next = cell_offset(first, 0, run);
    }
}

static void write_patch(FILE *stream, int *column, const Pattern *pattern) {
    size_t next = 0;
    int run = 0;
    char last = 0;
    BOX_EACH (cell, pattern->box) {
        char tag = "DC."[pattern_file_next_value(pattern, cell, &next)];
        bool new_row = cell.col == pattern->box.left && cell.row > pattern->box.top;
        if (tag != last || new_row) {
            write_run(stream, column, run, last);
            write_run(stream, column, new_row, '$');
            run = 0;
        }
        last = tag;
        run++;
    }
    write_run(stream, column, run, last);
}

/* Before version 4, Golly has marked cells for Life alone. So under another rule, don't-care cells
 * go in comments. */
static void rle_write(FILE *stream, const Pattern *pattern, const char *comment) {
    Box box = pattern->box;
    bool bounded = pattern->edges == EDGES_TORUS || pattern->edges == EDGES_DEAD;
    bool patch = pattern->dont_care.words && rule_is_life(&pattern->rule);
    if (!bounded)
        fprintf(stream, "#CXRLE Pos=%d,%d\n", box.left, box.top);
    terms_write_comments(stream, "#C ", comment, pattern,
                         (bounded ? 0 : NOTE_EDGES) | (patch ? 0 : NOTE_DONT_CARE));
    fprintf(stream, "%sx = %d, y = %d, rule = %s", patch ? "#C " TERMS_BLANK_FREE "\n" : "",
            box.width, box.height, patch ? "LifeHistory" : rule_name(&pattern->rule).text);
    if (bounded)
        fprintf(stream, ":%c%d,%d", pattern->edges == EDGES_TORUS ? 'T' : 'P', box.width,
                box.height);
    fputc('\n', stream);
    int column = 0;
    (patch ? write_patch : write_live_cells)(stream, &column, pattern);
    write_run(stream, &column, 1, '!');
    fputc('\n', stream);
}

/* Rows of a grid, such as "o" or "010", are good RLE too, where they would run together as one. RLE
 * without a header has a mark for the end of a row or of the pattern, or is a single line. */
static bool goes_on_as_rle(Text rest, const char *first) {
    bool single = !text_holds_only(first, "0123456789 \t");
    for (const char *line = first; line; line = text_line(&rest)) {
        if (*line == '#' || (*line == '!' && line[1]))
            continue;
        if (strpbrk(line, "$!"))
            return true;
        single &= line == first || !*line;
    }
    return single;
}

static bool recognise(const TextHead *head) {
    const char *line = head->first_row;
    const char *header = line;
    if (first_header(head->whole))
        return true;
    if (!line || pattern_file_row_is_drawn(line))
        return false;
    if (scan_literal(&header, "x") && scan_literal(&header, "="))
        return true;
    size_t runs = strspn(line, "0123456789boBO$ \t");
    return (line[runs] == '!' || line[runs] == '\0') && goes_on_as_rle(head->rest, line);
}

const FormatSpec FORMAT_SPEC_RLE = {"RLE",
                                    {".rle"},
                                    HOLDS_BOARDS,
                                    .recognise = recognise,
                                    .read_pattern = rle_read,
                                    .has_more = has_more,
                                    .write_pattern = rle_write};
