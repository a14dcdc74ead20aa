#include "formats/pins_file.h"

#include "formats/format.h"
#include "formats/pin_grid.h"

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

static bool read_state(Text *text, const char **at, Pin *pin) {
    pin->off = scan_word(at, "off");
    skip_separators(at);
    pin->soft = scan_word(at, "prefer");
    skip_separators(at);
    pin->state = PIN_ALIVE;
    if (scan_word(at, "live"))
        return true;
    for (pin->state = pin->soft ? PIN_DEAD : PIN_FREE; pin->state < PIN_STATE_COUNT; pin->state++)
        if (scan_word(at, STATE_NAMES[pin->state]))
            return true;
    return TEXT_ERROR(text, "%s, not \"%.*s\"",
                      pin->soft ? "after prefer comes dead, alive or drawn"
                                : "a pin starts with dead, alive, free, drawn or prefer",
                      int_min((int)strcspn(*at, " \t"), 40), *at);
}

static bool read_generations(Text *text, const char **at, Pin *pin) {
    skip_separators(at);
    if (scan_word(at, "start")) {
        *pin = pin_on_start(*pin);
        return true;
    }
    Range range;
    if (!scan_range(at, (Range){1, MAX_DELTA, true}, &range) ||
        int_min(range.first, range.last) < (pin->state == PIN_FREE ? 0 : 1) ||
        int_max(range.first, range.last) > MAX_DELTA)
        return TEXT_ERROR(
            text,
            "generations back are all, start, or a number or range from 1 to %d; only free takes 0",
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

/* The pin's line gives the first row of its drawing, or else all the rows; and likewise columns. */
static bool extend_span(Text *text, const char *what, int length, Range board, bool wraps,
                        Range *range) {
    int room = board.last - board.first + 1;
    int given = int_wrap(range->last - range->first, room) + 1;
    if (given != length && (given > 1 || range->all))
        return TEXT_ERROR(text, "the pin names %d %s, but its drawing has %d; name only the first",
                          given, what, length);
    if (length > room || (!wraps && range->first + length - 1 > board.last))
        return TEXT_ERROR(text, "the drawing's %d %s reach off the board, which has %s %d to %d",
                          length, what, what, board.first, board.last);
    range->last = board.first + (range->first - board.first + length - 1) % room;
    range->all = false;
    return true;
}

static bool read_area(Text *text, const char *line, Space space, Pin *pin) {
    Box room = pin->oldest == 0 ? space_target_box(space) : space_room(space, pin->oldest);
    Range all_rows = {room.top, room.top + room.height - 1, true};
    Range all_cols = {room.left, room.left + room.width - 1, true};
    Range rows;
    Range cols;
    bool wraps = space_wraps(space);
    if (!read_span(text, &line, "rows", all_rows, wraps, &rows) ||
        !read_span(text, &line, "columns", all_cols, wraps, &cols))
        return false;
    skip_separators(&line);
    if (*line && *line != '#')
        return TEXT_ERROR(text, "\"%.40s\" follows the four fields of a pin", line);
    if (pin->state == PIN_DRAWN) {
        Text at_pin = *text; /* so that an error names the pin's own line */
        pin->drawing = pin_grid_read(text);
        if (!pin->drawing ||
            !extend_span(&at_pin, "rows", pin->drawing->dead.box.height, all_rows, wraps, &rows) ||
            !extend_span(&at_pin, "columns", pin->drawing->dead.box.width, all_cols, wraps, &cols))
            return false;
    }
    pin->first = (Cell){rows.first, cols.first};
    pin->last = (Cell){rows.last, cols.last};
    pin->all_rows = rows.all;
    pin->all_columns = cols.all;
    return true;
}

bool pins_file_read_line(Text *text, const char *line, Space space, Pins *pins, Board *dont_care) {
    if (!*line || *line == '#')
        return true;

    Pin pin = {.line = text->line};
    if (!read_state(text, &line, &pin) || !read_generations(text, &line, &pin) ||
        !read_area(text, line, space, &pin))
        return false;
    if (pin.newest == 0 && pin.off)
        return TEXT_ERROR(
            text, "don't-care cells cannot be off; to leave this line out, start it with #");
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
    OWNED(Source, source) = source_open(path, NULL, error);
    if (!source)
        return false;
    size_t most = pins->count + PINS_FILE_MOST;
    LOCAL(Text, text, text_free);
    bool good = text_read(&text, source, error);
    for (const char *line; good && (line = text_line(&text));)
        good = pins_file_read_line(&text, line, space, pins, dont_care) &&
               (pins->count <= most ||
                TEXT_ERROR(&text, "more pins than the limit of %d", PINS_FILE_MOST));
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

PinText pins_file_describe(const Pin *pin) {
    PinFields fields = pins_file_fields(pin, "-");
    PinText line;
    snprintf(line.text, PIN_TEXT,
             pin->soft ? "prefer %-5s %-13.17s %-7.16s %.16s" : "%-8s %-17.17s %-7.16s %.16s",
             fields.state, fields.generations, fields.rows, fields.columns);
    return line;
}

PinText pins_file_describe_briefly(const Pin *pin) {
    PinText line = pins_file_describe(pin);
    char *kept = line.text;
    for (const char *c = line.text; *c; c++)
        if (*c != ' ' || c[1] != ' ')
            *kept++ = *c;
    *kept = '\0';
    return line;
}

void pins_file_write(FILE *stream, const Pins *pins) {
    fputs("# state  generations back  rows    columns\n", stream);
    for (size_t i = 0; i < pins->count; i++) {
        Pin pin = pins->items[i];
        if (pin.state == PIN_DRAWN)
            pin.last = pin.first; /* so that the drawing can be edited to any size */
        fprintf(stream, "%s%s\n", pin.off ? "off " : "", pins_file_describe(&pin).text);
        if (pin.state == PIN_DRAWN)
            pin_grid_write(stream, pin.drawing);
    }
}

/* A line for each run of cells along a row. */
static void write_dont_care(FILE *stream, const Board *cells) {
    BOARD_EACH (cell, cells) {
        Pin pin = pin_new(PIN_FREE, 0, 0, box_around(cell, 0));
        while (board_get(cells, cell_offset(cell, 0, 1)))
            pin.last.col = ++cell.col;
        fprintf(stream, "%s\n", pins_file_describe(&pin).text);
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
