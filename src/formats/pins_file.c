#include "formats/pins_file.h"

#include "formats/format.h"

#include <string.h>

static const char *const STATE_NAMES[] = {
    [PIN_FREE] = "free", [PIN_DEAD] = "dead", [PIN_ALIVE] = "alive", [PIN_DRAWN] = "drawn"};

enum { FURTHEST = 1000000 };

typedef struct {
    int first, last;
    bool all;
} Range;

static bool ends_field(const char *at) {
    return strchr(" \t,;#", *at) != NULL;
}

/* Word processors turn the hyphen into an en dash. A hyphen that has a space before it and a digit
 * after it is the sign of the next field. */
static bool scan_dash(const char **at) {
    const char *after = *at;
    bool spaced = *after == ' ' || *after == '\t';
    bool found = scan_literal(&after, "\xe2\x80\x93") || scan_literal(&after, "..") ||
                 (scan_literal(&after, "-") && (!spaced || *after == ' '));
    if (found)
        *at = after;
    return found;
}

static void skip_separators(const char **at) {
    *at += strspn(*at, " \t,;");
}

static bool scan_range(const char **at, Range all, Range *range) {
    skip_separators(at);
    *range = all;
    range->all = scan_word(at, "all");
    if (range->all)
        return true;
    if (!scan_int(at, -FURTHEST, FURTHEST, &range->first))
        return false;
    range->last = range->first;
    return (!scan_dash(at) || scan_int(at, -FURTHEST, FURTHEST, &range->last)) && ends_field(*at);
}

static bool read_state(Text *text, const char **at, PinState *state) {
    *state = PIN_ALIVE;
    if (scan_word(at, "live"))
        return true;
    for (*state = PIN_FREE; *state <= PIN_ALIVE; ++*state)
        if (scan_word(at, STATE_NAMES[*state]))
            return true;
    return TEXT_ERROR(text, "a pin starts with dead, alive or free, not \"%.*s\"",
                      int_min((int)strcspn(*at, " \t"), 40), *at);
}

static bool read_generations(Text *text, const char **at, Pin *pin) {
    Range range;
    if (!scan_range(at, (Range){1, MAX_DELTA, true}, &range) ||
        int_min(range.first, range.last) < (pin->state == PIN_FREE ? 0 : 1) ||
        int_max(range.first, range.last) > MAX_DELTA)
        return TEXT_ERROR(
            text, "generations back are all, or a number or range from 1 to %d; only free takes 0",
            MAX_DELTA);
    pin->newest = int_min(range.first, range.last);
    pin->oldest = int_max(range.first, range.last);
    return true;
}

static bool read_span(Text *text, const char **at, const char *what, Range board, bool wraps,
                      Range *range) {
    if (!scan_range(at, board, range))
        return TEXT_ERROR(text, "expected %s, as a number or a range such as 0-4", what);
    if (int_min(range->first, range->last) < board.first ||
        int_max(range->first, range->last) > board.last)
        return TEXT_ERROR(text, "%s are off the board, which has %s %d to %d", what, what,
                          board.first, board.last);
    return wraps || range->first <= range->last ||
           TEXT_ERROR(text, "%s %d-%d run backwards, and only a torus wraps", what, range->first,
                      range->last);
}

bool pins_file_read_line(Text *text, const char *line, Space space, Pins *pins, Board *dont_care) {
    if (!*line || *line == '#')
        return true;

    Pin pin = {.line = text->line, .off = scan_word(&line, "off")};
    if (!read_state(text, &line, &pin.state) || !read_generations(text, &line, &pin))
        return false;
    Box room = pin.oldest == 0 ? space_target_box(space) : space_room(space, pin.oldest);
    Range rows = {room.top, room.top + room.height - 1, true};
    Range cols = {room.left, room.left + room.width - 1, true};
    if (!read_span(text, &line, "rows", rows, space_wraps(space), &rows) ||
        !read_span(text, &line, "columns", cols, space_wraps(space), &cols))
        return false;
    skip_separators(&line);
    if (*line && *line != '#')
        return TEXT_ERROR(text, "\"%.40s\" follows the four fields of a pin", line);
    pin.first = (Cell){rows.first, cols.first};
    pin.last = (Cell){rows.last, cols.last};
    pin.all_rows = rows.all;
    pin.all_columns = cols.all;
    if (pin.newest == 0 && pin.off)
        return TEXT_ERROR(text, "don't-care cells cannot be off; start the line with #");
    if (pin.newest == 0) {
        board_reframe(dont_care, space_target_box(space), dont_care);
        space_mark(space, pin_area(&pin, space), dont_care);
        pin.newest = 1;
    }
    if (pin.oldest > 0)
        pins_append(pins, pin);
    return true;
}

bool pins_file_load(const char *path, Space space, Pins *pins, Board *dont_care, Error *error) {
    Source *source = source_open(path, NULL, error);
    if (!source)
        return false;
    size_t most = pins->count + PINS_FILE_MOST;
    Text text;
    bool good = text_read(&text, source, error);
    for (const char *line; good && (line = text_line(&text));)
        good = pins_file_read_line(&text, line, space, pins, dont_care) &&
               (pins->count <= most ||
                TEXT_ERROR(&text, "more pins than the limit of %d", PINS_FILE_MOST));
    text_free(&text);
    source_close(source);
    return good;
}

static void write_range(int first, int last, const char *between, char text[PIN_FIELD_TEXT]) {
    snprintf(text, PIN_FIELD_TEXT, first == last ? "%d" : "%d%s%d", first, between, last);
}

PinFields pins_file_fields(const Pin *pin, const char *between) {
    PinFields fields = {STATE_NAMES[pin->state], "all", "all", "all"};
    if (pin->start)
        snprintf(fields.generations, sizeof fields.generations, "start");
    else if (pin->newest > 1 || pin->oldest < MAX_DELTA)
        write_range(pin->newest, pin->oldest, "-", fields.generations);
    if (!pin->all_rows)
        write_range(pin->first.row, pin->last.row, between, fields.rows);
    if (!pin->all_columns)
        write_range(pin->first.col, pin->last.col, between, fields.columns);
    return fields;
}

void pins_file_describe(const Pin *pin, char text[PIN_TEXT]) {
    PinFields fields = pins_file_fields(pin, "-");
    snprintf(text, PIN_TEXT,
             pin->soft ? "prefer %-5s %-13.17s %-7.16s %.16s" : "%-8s %-17.17s %-7.16s %.16s",
             fields.state, fields.generations, fields.rows, fields.columns);
}

void pins_file_describe_briefly(const Pin *pin, char text[PIN_TEXT]) {
    pins_file_describe(pin, text);
    char *kept = text;
    for (const char *c = text; *c; c++)
        if (*c != ' ' || c[1] != ' ')
            *kept++ = *c;
    *kept = '\0';
}

void pins_file_write(FILE *stream, const Pins *pins) {
    fputs("# state  generations back  rows    columns\n", stream);
    for (size_t i = 0; i < pins->count; i++) {
        char text[PIN_TEXT];
        pins_file_describe(&pins->items[i], text);
        fprintf(stream, "%s%s\n", pins->items[i].off ? "off " : "", text);
    }
}

/* A line for each run of cells along a row. */
static void write_dont_care(FILE *stream, const Board *cells) {
    BOARD_EACH (cell, cells) {
        Pin pin = pin_new(PIN_FREE, 0, 0, box_around(cell, 0));
        while (board_get(cells, cell_offset(cell, 0, 1)))
            pin.last.col = ++cell.col;
        char text[PIN_TEXT];
        pins_file_describe(&pin, text);
        fprintf(stream, "%s\n", text);
    }
}

static bool write_output(FILE *stream, const FormatOutput *output) {
    pins_file_write(stream, &output->workspace->pins);
    const Board *dont_care = target_dont_care_in(&output->workspace->puzzle.target, 0);
    if (dont_care)
        write_dont_care(stream, dont_care);
    return true;
}

const FormatSpec FORMAT_SPEC_PINS = {"pins", {".pins"}, .write = write_output};
