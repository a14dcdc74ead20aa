#include "life/pins.h"

#include "life/memory.h"

#include <stdlib.h>
#include <string.h>

Pin pin_new(PinState state, int newest, int oldest, Box area) {
    Cell first = {area.top, area.left};
    return (Pin){state, newest, oldest, first,
                 .last = cell_offset(first, area.height - 1, area.width - 1)};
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

static void append_unwrapped(Pins *pins, const Pin *pin, Space space) {
    bool wraps_down = pin->first.row > pin->last.row;
    bool wraps_across = pin->first.col > pin->last.col;
    for (int down = 0; down <= wraps_down; down++)
        for (int across = 0; across <= wraps_across; across++) {
            Pin part = *pin;
            part.first = (Cell){down ? 0 : pin->first.row, across ? 0 : pin->first.col};
            part.last = (Cell){wraps_down && !down ? space.height - 1 : pin->last.row,
                               wraps_across && !across ? space.width - 1 : pin->last.col};
            pins_append(pins, part);
        }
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

int pins_active(const Pins *pins, int delta) {
    int count = 0;
    for (size_t i = 0; i < pins->count; i++)
        count += pins->items[i].state != PIN_FREE && !pins->items[i].off &&
                 pins->items[i].newest <= delta;
    return count;
}

int pins_off(const Pins *pins) {
    int count = 0;
    for (size_t i = 0; i < pins->count; i++)
        count += pins->items[i].off;
    return count;
}
