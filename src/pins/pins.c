#include "pins/pins.h"

#include "life/memory.h"
#include "life/random.h"

#include <stdlib.h>
#include <string.h>

Pin pin_new(PinState state, int newest, int oldest, Box area) {
    Cell first = {area.top, area.left};
    return (Pin){state, newest, oldest, first,
                 .last = cell_offset(first, area.height - 1, area.width - 1)};
}

typedef struct {
    int first, length;
} Span;

/* The shortest run of rows, or of columns, that holds all the cells. On a torus it starts after the
 * longest run that has none. */
static Span shortest_span(const Board *cells, bool of_rows, Space space) {
    Box live = board_live_box(cells);
    Span span = of_rows ? (Span){live.top, live.height} : (Span){live.left, live.width};
    int period = of_rows ? space.height : space.width;
    int end = span.first + span.length;
    for (int at = span.first, gap = 0; space_wraps(space) && at < end; at++) {
        Box line =
            of_rows ? (Box){at, live.left, 1, live.width} : (Box){live.top, at, live.height, 1};
        gap = board_population_in(cells, line) > 0 ? 0 : gap + 1;
        if (period - gap < span.length)
            span = (Span){at + 1, period - gap};
    }
    return span;
}

Pin pin_new_drawn(const Board *dead, const Board *alive, int newest, int oldest, Space space) {
    LOCAL_BOARD(cells);
    board_copy(&cells, dead);
    board_or(&cells, alive);
    Span rows = shortest_span(&cells, true, space);
    Span columns = shortest_span(&cells, false, space);
    Box area = {rows.first, columns.first, rows.length, columns.length};
    LOCAL_BOARD(living);
    board_init(&cells, area);
    board_init(&living, area);
    BOX_EACH (cell, area) {
        board_set(&cells, cell, board_get(dead, space_wrap(space, cell)));
        board_set(&living, cell, board_get(alive, space_wrap(space, cell)));
    }
    board_subtract(&cells, &living);
    Pin pin = pin_new(PIN_DRAWN, newest, oldest, area);
    pin.last = space_wrap(space, pin.last);
    if (board_population(&cells) == box_area(area))
        pin.state = PIN_DEAD;
    else if (board_population(&living) == box_area(area))
        pin.state = PIN_ALIVE;
    else
        pin.drawing = pin_drawing_of(&cells, &living, area);
    return pin;
}

Pin pin_on_start(Pin pin) {
    pin.start = true;
    pin.newest = 1;
    pin.oldest = MAX_DELTA;
    return pin;
}

Pin pin_moved(const Pin *pin, Space space, int rows, int columns) {
    Pin moved = *pin;
    rows = pin->all_rows ? 0 : rows;
    columns = pin->all_columns ? 0 : columns;
    moved.first = space_wrap(space, cell_offset(pin->first, rows, columns));
    moved.last = space_wrap(space, cell_offset(pin->last, rows, columns));
    return moved;
}

bool pin_covers(const Pin *pin, Space space, Cell cell) {
    Box area = pin_area(pin, space);
    Cell within = space_wrap(space, cell_offset(cell, -area.top, -area.left));
    if (pin->state == PIN_DRAWN)
        return board_get(&pin->drawing->dead, within) || board_get(&pin->drawing->alive, within);
    return box_holds((Box){0, 0, area.height, area.width}, within);
}

Pin pin_numbered(const Pin *pin, Space space) {
    Box room = space_room(space, pin->oldest);
    Pin numbered = *pin;
    numbered.all_rows = numbered.all_columns = false;
    if (pin->all_rows) {
        numbered.first.row = room.top;
        numbered.last.row = room.top + room.height - 1;
    }
    if (pin->all_columns) {
        numbered.first.col = room.left;
        numbered.last.col = room.left + room.width - 1;
    }
    return numbered;
}

Box pin_area(const Pin *pin, Space space) {
    Pin numbered = pin_numbered(pin, space);
    int height = numbered.last.row - numbered.first.row + 1;
    int width = numbered.last.col - numbered.first.col + 1;
    return (Box){numbered.first.row, numbered.first.col,
                 height > 0 ? height : height + space.height,
                 width > 0 ? width : width + space.width};
}

bool pin_fits(const Pin *pin, Space space) {
    Pin numbered = pin_numbered(pin, space);
    Box room = space_room(space, pin->oldest);
    return box_holds(room, numbered.first) && box_holds(room, numbered.last);
}

void pins_free(Pins *pins) {
    free(pins->items);
    *pins = (Pins){0};
}

void pins_copy(Pins *to, const Pins *from) {
    to->count = from->count;
    if (from->count == 0)
        return;
    to->items = memory_reserve(to->items, &to->capacity, from->count, sizeof(Pin));
    memcpy(to->items, from->items, from->count * sizeof(Pin));
}

bool pins_equal(const Pins *a, const Pins *b) {
    return a->count == b->count &&
           (a->count == 0 || memcmp(a->items, b->items, a->count * sizeof(Pin)) == 0);
}

void pins_keep(Pins *pins, const bool *keep) {
    size_t kept = 0;
    for (size_t i = 0; i < pins->count; i++)
        if (keep[i])
            pins->items[kept++] = pins->items[i];
    pins->count = kept;
}

void pins_remove(Pins *pins, const Pins *some) {
    bool *keep = memory_new(pins->count, sizeof *keep);
    size_t left = some->count;
    for (size_t i = pins->count; i-- > 0;) {
        keep[i] = left == 0 || memcmp(&pins->items[i], &some->items[left - 1], sizeof(Pin)) != 0;
        left -= !keep[i];
    }
    pins_keep(pins, keep);
    free(keep);
}

void pins_append(Pins *pins, Pin pin) {
    pins->items = memory_reserve(pins->items, &pins->capacity, pins->count + 1, sizeof pin);
    pins->items[pins->count++] = pin;
}

/* The part of a pin that lies past the lower seam or before it, and likewise past the right one. */
static Pin part_of(const Pin *pin, Space space, bool down, bool across) {
    bool wraps_down = pin->first.row > pin->last.row;
    bool wraps_across = pin->first.col > pin->last.col;
    Pin part = *pin;
    part.first = (Cell){down ? 0 : pin->first.row, across ? 0 : pin->first.col};
    part.last = (Cell){wraps_down && !down ? space.height - 1 : pin->last.row,
                       wraps_across && !across ? space.width - 1 : pin->last.col};
    if (pin->state == PIN_DRAWN && (wraps_down || wraps_across)) {
        Box area = pin_area(&part, space);
        area.top = down ? space.height - pin->first.row : 0;
        area.left = across ? space.width - pin->first.col : 0;
        part.drawing = pin_drawing_of(&pin->drawing->dead, &pin->drawing->alive, area);
    }
    return part;
}

static void append_unwrapped(Pins *pins, const Pin *pin, Space space) {
    for (int down = 0; down <= (pin->first.row > pin->last.row); down++)
        for (int across = 0; across <= (pin->first.col > pin->last.col); across++)
            pins_append(pins, part_of(pin, space, down, across));
}

void pins_refit(Pins *pins, Space space) {
    if (space_wraps(space))
        return;
    Pins unwrapped = {0};
    for (size_t i = 0; i < pins->count; i++)
        append_unwrapped(&unwrapped, &pins->items[i], space);
    pins_free(pins);
    *pins = unwrapped;
}

static bool is_active(const Pin *pin, int delta) {
    return pin->state != PIN_FREE && !pin->off && pin->newest <= delta;
}

int pins_active(const Pins *pins, int delta) {
    int count = 0;
    for (size_t i = 0; i < pins->count; i++)
        count += is_active(&pins->items[i], delta);
    return count;
}

int pins_soft(const Pins *pins, int delta) {
    int count = 0;
    for (size_t i = 0; i < pins->count; i++)
        count += pins->items[i].soft && is_active(&pins->items[i], delta);
    return count;
}

int pins_off(const Pins *pins) {
    int count = 0;
    for (size_t i = 0; i < pins->count; i++)
        count += pins->items[i].off;
    return count;
}

bool pins_bind_start(const Pins *pins) {
    for (size_t i = 0; i < pins->count; i++)
        if (pins->items[i].start && !pins->items[i].soft && !pins->items[i].off)
            return true;
    return false;
}

/* Journals store this hash, so a plain hard pin must go on giving the value that it does. */
uint64_t pins_hash(const Pins *pins, uint64_t hash) {
    for (size_t i = 0; i < pins->count; i++) {
        const Pin *pin = &pins->items[i];
        int kind = pin->off ? -1 : (int)pin->state + PIN_STATE_COUNT * (pin->soft + 2 * pin->start);
        const int values[] = {kind,           pin->newest,   pin->oldest,  pin->first.row,
                              pin->first.col, pin->last.row, pin->last.col};
        for (size_t k = 0; k < sizeof values / sizeof *values; k++)
            hash = random_scramble(hash + 1 + (uint32_t)values[k]);
        if (pin->drawing)
            hash = random_scramble(hash + pin->drawing->hash);
    }
    return hash;
}
