#include "formats/terms.h"

#include "life/rule_name.h"
#include "life/symmetry.h"

#include <string.h>

#define MARK "retrolife:"

bool terms_read_setting(Text *text, const char *setting, Space *space, int *delta) {
    const char *at = setting;
    bool good = false;
    if (scan_word(&at, "rule")) {
        const char *fault = rule_parse(at, &space->rule);
        return !fault || TEXT_ERROR(text, "the rule%.60s %s", at, fault);
    }
    if (scan_word(&at, "symmetry")) {
        scan_spaces(&at);
        return symmetry_parse(at, &space->symmetry) ||
               TEXT_ERROR(text, "a symmetry is one of " SYMMETRY_NAMES);
    }
    if (scan_word(&at, "max-population"))
        good = scan_int(&at, 1, INT32_MAX, &space->max_population);
    else if (scan_word(&at, "delta"))
        good = scan_int(&at, 1, MAX_DELTA, delta);
    else if (scan_word(&at, "edges"))
        good = scan_edges(&at, &space->edges);
    else if (scan_word(&at, "margin"))
        good = scan_int(&at, 0, MAX_MARGIN, &space->margin);
    return (good && scan_end(&at)) ||
           TEXT_ERROR(text,
                      "\"%.40s\" is not a setting, or is past a limit (size %dx%d, delta %d, "
                      "margin %d)",
                      setting, TARGET_MAX_SIDE, TARGET_MAX_SIDE, MAX_DELTA, MAX_MARGIN);
}

/* `at` is past the "free" of "free ROW FIRST-LAST". */
static bool read_dont_care(Text *text, const char *at, Pattern *pattern) {
    int height = int_min(pattern->box.height, BOARD_MAX_SIDE);
    int width = int_min(pattern->box.width, BOARD_MAX_SIDE);
    Cell first;
    Cell last;
    if (!scan_int(&at, 0, height - 1, &first.row) || !scan_int(&at, 0, width - 1, &first.col) ||
        !scan_literal(&at, "-") || !scan_int(&at, first.col, width - 1, &last.col) ||
        !scan_end(&at))
        return TEXT_ERROR(text, "expected a row and columns of the board, as in: free 2 0-4");
    last.row = first.row;
    if (!pattern->dont_care.words)
        board_init(&pattern->dont_care, (Box){0, 0, height, width});
    board_fill(&pattern->dont_care, box_between(first, last), true);
    return true;
}

/* `at` is past the mark. */
static bool read_comment(Text *text, const char *at, PatternFile *file, Space *space) {
    for (bool good = true; !scan_end(&at); at += *at == ',') {
        char setting[2 * RULE_TEXT];
        size_t length = strcspn(at, ",");
        snprintf(setting, sizeof setting, "%.*s", (int)length, at);
        at += length;
        const char *rest = setting;
        if (strcmp(setting, "blank free") == 0)
            file->patch = false;
        else if (scan_word(&rest, "free"))
            good = read_dont_care(text, rest, &file->pattern);
        else
            good = terms_read_setting(text, setting, space, &file->delta);
        if (!good)
            return false;
    }
    return true;
}

/* `at` is past the comment's mark, in "generation -2 of id 7, delta 3, plane, solved". */
static bool scan_caption(const char *at, PatternCaption *caption) {
    int64_t unused;
    return scan_literal(&at, "generation -") && scan_int(&at, 1, MAX_DELTA, &caption->generation) &&
           scan_word(&at, "of") &&
           (!scan_word(&at, "id") || (scan_number(&at, &unused) && scan_literal(&at, ","))) &&
           scan_word(&at, "delta") && scan_number(&at, &unused) && scan_literal(&at, ",") &&
           scan_edges(&at, &caption->edges);
}

bool terms_read_comments(Text text, PatternFile *file) {
    Pattern *pattern = &file->pattern;
    Space *space = &file->space;
    *space = (Space){pattern->edges, .margin = DEFAULT_MARGIN, .rule = pattern->rule};
    file->delta = 1;
    for (const char *at; (at = text_line(&text));) {
        if (!scan_word(&at, "#C") && !scan_literal(&at, "#") && !scan_literal(&at, "!"))
            continue;
        PatternCaption caption;
        if (scan_caption(at, &caption))
            file->caption = caption;
        if (scan_literal(&at, MARK) && !read_comment(&text, at, file, space))
            return false;
        if (pattern->edges != EDGES_PLANE && space->edges != pattern->edges)
            return TEXT_ERROR(&text, "this comment says edges %s, but the rule's surface says %s",
                              edges_name(space->edges), edges_name(pattern->edges));
    }
    return true;
}

void terms_add_to_comment(char *comment, size_t size, Space space, int delta) {
    bool margin = space.edges == EDGES_PLANE && space.margin != DEFAULT_MARGIN;
    if (delta == 1 && !margin && space.symmetry == SYMMETRY_C1 && !space.max_population)
        return;
    text_append(comment, size, "\n" MARK " delta %d", delta);
    if (margin)
        text_append(comment, size, ", margin %d", space.margin);
    if (space.symmetry != SYMMETRY_C1)
        text_append(comment, size, ", symmetry %s", symmetry_name(space.symmetry));
    if (space.max_population)
        text_append(comment, size, ", max-population %d", space.max_population);
}

void terms_write_comments(FILE *stream, const char *prefix, const char *comment,
                          const Pattern *pattern, unsigned terms) {
    while (*(comment += strspn(comment, "\n"))) {
        int length = (int)strcspn(comment, "\n");
        fprintf(stream, "%s%.*s\n", prefix, length, comment);
        comment += length;
    }
    if (terms & NOTE_EDGES && pattern->edges != EDGES_PLANE)
        fprintf(stream, "%s" MARK " edges %s\n", prefix, edges_name(pattern->edges));
    if (terms & NOTE_RULE && !rule_is_life(&pattern->rule))
        fprintf(stream, "%s" MARK " rule %s\n", prefix, rule_name(&pattern->rule).text);
    if (!(terms & NOTE_DONT_CARE) || !pattern->dont_care.words)
        return;
    BOARD_EACH (cell, &pattern->dont_care) {
        int first = cell.col;
        while (board_get(&pattern->dont_care, cell_offset(cell, 0, 1)))
            cell.col++;
        fprintf(stream, "%s" MARK " free %d %d-%d\n", prefix, cell.row, first, cell.col);
    }
}
