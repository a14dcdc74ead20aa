/* An apgcode, the name that Catagolue gives a still life, oscillator or spaceship, such as xq4_153.
 * After the underscore, each digit in base 32 is a column of five cells, lowest bit on top; w, x
 * and y skip columns, and z starts the next five rows. */
#include "formats/pattern_file.h"
#include "formats/rule_string.h"
#include "life/rule_name.h"

#include <ctype.h>
#include <string.h>

static const char DIGITS[] = "0123456789abcdefghijklmnopqrstuvwxyz";
enum { STRIP_ROWS = 5 };

/* The code may also stand in the address of its page, which ends in the rule. Returns its cells, or
 * NULL. */
static const char *find_cells(const char *line) {
    const char *page = strstr(line, "/object/");
    const char *at = page ? page + strlen("/object/") : line;
    if (at[0] != 'x' || !at[1] || !strchr("spq", at[1]) || !isdigit((unsigned char)at[2]))
        return NULL;
    at += 2 + strspn(at + 2, "0123456789");
    return *at == '_' ? at + 1 : NULL;
}

static bool recognise(const TextHead *head) {
    return head->first_row && find_cells(head->first_row);
}

static int digit_value(char digit) {
    const char *found = digit ? strchr(DIGITS, digit) : NULL;
    return found ? (int)(found - DIGITS) : -1;
}

/* Where the next column goes, after the letter at `*at` and any digit that belongs to it. */
static Cell move_on(Cell next, const char **at) {
    if (**at == 'z')
        return (Cell){next.row + STRIP_ROWS, 0};
    if (**at == 'y')
        return cell_offset(next, 0, 4 + digit_value(*++*at));
    return cell_offset(next, 0, **at == 'x' ? 3 : **at == 'w' ? 2 : 1);
}

static bool has_more(Text rest) {
    return text_head_next_row(&rest) != NULL;
}

static bool apgcode_read(Text *text, Pattern *pattern) {
    const char *at = find_cells(text_head_next_row(text));
    if (!at)
        return TEXT_ERROR(text, "expected another apgcode such as xq4_153; start a comment with #");
    for (Cell next = {0, 0}; *at && *at != '/'; at++) {
        int value = digit_value(*at);
        if (value < 0 || (*at == 'y' && digit_value(at[1]) < 0))
            return TEXT_ERROR(
                text, "an apgcode goes on in digits and small letters, with one more after each y");
        for (int row = 0; *at < 'w' && row < STRIP_ROWS; row++)
            if (value >> row & 1)
                pattern_file_put(pattern, cell_offset(next, row, 0), 1, CELL_LIVE);
        next = move_on(next, &at);
    }
    Space surface = {.edges = EDGES_PLANE};
    char rule[2 * RULE_TEXT];
    at += *at == '/';
    int length = (int)strcspn(at, "?#");
    snprintf(rule, sizeof rule, "%.*s", length - (length > 0 && at[length - 1] == '/'), at);
    return rule_string_read(text, rule, &surface) &&
           pattern_file_place(text, pattern, surface, (Cell){0, 0});
}

const FormatSpec FORMAT_SPEC_APGCODE = {"apgcode", .holds = HOLDS_BOARDS, .recognise = recognise,
                                        .read_pattern = apgcode_read, .has_more = has_more};
