#include "formats/unread_text.h"

#include <ctype.h>
#include <string.h>

static bool starts(const TextHead *head, const char *start) {
    const char *line = head->first_row;
    return line && scan_literal(&line, start);
}

/* Rows of 0, 1, * and variables, with separators. A plain grid has no variables, and does not mix *
 * with digits. */
static bool is_search_pattern(const TextHead *head) {
    bool digits = false;
    bool unknowns = false;
    int rows = 0;
    Text rest = head->rest;
    for (const char *line = head->first_row; line; line = text_line(&rest)) {
        rows += *line && *line != '#';
        for (const char *at = line; *at && *at != '#'; at += strspn(at, " \t,")) {
            size_t length = strcspn(at, " \t,");
            const char *name = at + (*at == '-');
            size_t letters = *name == '*' || islower((unsigned char)*name);
            const char *end = name + letters + strspn(name + letters, "0123456789");
            if (end == name || end + (*end == '\'') != at + length ||
                (!letters && (*at > '1' || end > at + 1)))
                return false;
            digits |= !letters;
            unknowns |= letters > 0;
            at += length;
        }
    }
    return digits && unknowns && rows > 1;
}

static const char *refusal_for(const TextHead *head) {
    if (text_head_has_comment(head, "#MCell"))
        return "an MCell file, which is not read; open it in Golly and save it as RLE";
    if (starts(head, "{\"") || starts(head, "{ \"") || starts(head, "[{") ||
        (head->first_row && strcmp(head->first_row, "{") == 0))
        return "JSON, which is not read; save the board as RLE, or as a grid or nested list of 0 "
               "and 1";
    if (starts(head, "<svg") || starts(head, "<?xml"))
        return "SVG or other XML, which is not read; save a picture as PNG";
    if (starts(head, "-- ") || starts(head, "local g"))
        return "a Lua script, which is not read; run it in Golly and save the pattern as RLE";
    if (starts(head, "@RULE"))
        return "a Golly rule table, which is not read; name a rule with --rule";
    if (starts(head, "retrolife lesson"))
        return "a lesson, which retrolife learn opens";
    if (is_search_pattern(head))
        return "a search pattern of Logic Life Search, which is not read; save its last generation "
               "as a grid with ? for *, and earlier cells as pins";
    return NULL;
}

bool unread_text_refuse(const TextHead *head) {
    const char *refusal = refusal_for(head);
    return refusal && !ERROR_AT(head->whole->error, head->whole->name, 0, "%s", refusal);
}
