#include "life/pins.h"

#include "life/memory.h"

#include <stdlib.h>

Pin pin_new(PinState state, int newest, int oldest, Box area) {
    Cell first = {area.top, area.left};
    return (Pin){state, newest, oldest, first, cell_offset(first, area.height - 1, area.width - 1),
                 0};
}

Box pin_area(const Pin *pin, Space space) {
    int height = pin->last.row - pin->first.row + 1;
    int width = pin->last.col - pin->first.col + 1;
    return (Box){pin->first.row, pin->first.col, height > 0 ? height : height + space.height,
                 width > 0 ? width : width + space.width};
}

void pins_free(Pins *pins) {
    free(pins->items);
    *pins = (Pins){0};
}

void pins_copy(Pins *to, const Pins *from) {
    to->count = 0;
    for (size_t i = 0; i < from->count; i++)
        pins_append(to, from->items[i]);
}

void pins_append(Pins *pins, Pin pin) {
    pins->items = memory_reserve(pins->items, &pins->capacity, pins->count + 1, sizeof pin);
    pins->items[pins->count++] = pin;
}

/* Sets the pin's cells in `marks` to `value`. True if that changed any. */
static bool paint(const Pin *pin, Space space, int generation, bool value, Board *marks) {
    if (generation < pin->newest || generation > pin->oldest)
        return false;
    Box area = pin_area(pin, space);
    bool changed = false;
    BOX_EACH (each, area) {
        Cell cell = space_wrap(space, each);
        changed |= box_holds(marks->box, cell) && board_get(marks, cell) != value;
        board_set(marks, cell, value);
    }
    return changed;
}

static void keep_flagged(Pins *pins, const bool *keep) {
    size_t kept = 0;
    for (size_t i = 0; i < pins->count; i++)
        if (keep[i])
            pins->items[kept++] = pins->items[i];
    pins->count = kept;
}

static void drop_overridden(Pins *pins, Space space) {
    bool *keep = memory_new(pins->count, sizeof *keep);
    for (int g = 1; g <= MAX_DELTA; g++) {
        Board decided;
        board_init(&decided, space_box(space, g));
        for (size_t i = pins->count; i-- > 0;)
            keep[i] |= paint(&pins->items[i], space, g, true, &decided);
    }
    keep_flagged(pins, keep);
    free(keep);
}

static void drop_idle_lifts(Pins *pins, Space space) {
    bool *keep = memory_new(pins->count, sizeof *keep);
    for (int g = 1; g <= MAX_DELTA; g++) {
        Board pinned;
        board_init(&pinned, space_box(space, g));
        for (size_t i = 0; i < pins->count; i++) {
            bool demands = pins->items[i].state != PIN_FREE;
            keep[i] |= paint(&pins->items[i], space, g, demands, &pinned) || demands;
        }
    }
    keep_flagged(pins, keep);
    free(keep);
}

void pins_prune(Pins *pins, Space space) {
    drop_overridden(pins, space);
    drop_idle_lifts(pins, space);
}

int pins_active(const Pins *pins, int delta) {
    int count = 0;
    for (size_t i = 0; i < pins->count; i++)
        count += pins->items[i].state != PIN_FREE && pins->items[i].newest <= delta;
    return count;
}

void pins_owned(const Pins *pins, size_t index, Space space, int generation, Board *cells) {
    board_init(cells, space_box(space, generation));
    if (!paint(&pins->items[index], space, generation, true, cells))
        return;
    for (size_t i = index + 1; i < pins->count; i++)
        paint(&pins->items[i], space, generation, false, cells);
}
