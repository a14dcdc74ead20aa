#include "pins/pin_resolve.h"

#include "life/memory.h"

#include <stdlib.h>

enum { BAND_ROWS = 8 };

/* Pins are taken from the last to the first, and each takes the cells that no later one has. Most
 * of many overlapping pins take nothing, so whole bands of rows are ruled out at a time. */
typedef struct {
    const PinResolution *asked;
    Board untaken;
    Board bands; /* a row for each band: the columns in which it has untaken cells */
} Resolver;

static void resolver_free(Resolver *resolver) {
    board_free(&resolver->untaken);
    board_free(&resolver->bands);
}

static void summarise_band(Resolver *resolver, int band, int word) {
    const Board *untaken = &resolver->untaken;
    uint64_t columns = 0;
    for (int row = band * BAND_ROWS; row < int_min((band + 1) * BAND_ROWS, untaken->box.height);
         row++)
        columns |= untaken->words[row * untaken->stride + word];
    resolver->bands.words[band * untaken->stride + word] = columns;
}

/* Rows count from the top of the board, and `end` is past the last. True if it took any cell. */
static bool take_columns(Resolver *resolver, int word, uint64_t columns, int top, int end,
                         Board *taken) {
    int stride = resolver->untaken.stride;
    bool took_any = false;
    for (int band = top / BAND_ROWS; band * BAND_ROWS < end; band++) {
        if (!(resolver->bands.words[band * stride + word] & columns))
            continue;
        uint64_t in_band = 0;
        for (int row = int_max(top, band * BAND_ROWS); row < int_min(end, (band + 1) * BAND_ROWS);
             row++) {
            uint64_t cells = resolver->untaken.words[row * stride + word] & columns;
            resolver->untaken.words[row * stride + word] ^= cells;
            if (taken)
                taken->words[row * stride + word] |= cells;
            in_band |= cells;
        }
        if (in_band)
            summarise_band(resolver, band, word);
        took_any |= in_band != 0;
    }
    return took_any;
}

static bool take_area(Resolver *resolver, Box area, Board *taken) {
    Box box = resolver->untaken.box;
    area = box_overlap(area, box);
    int first = area.left - box.left;
    int top = area.top - box.top;
    bool took_any = false;
    for (int word = first / 64; box_area(area) > 0 && 64 * word < first + area.width; word++)
        took_any |= take_columns(resolver, word, board_column_mask(word, first, area.width), top,
                                 top + area.height, taken);
    return took_any;
}

/* The bands are left as they are: to have too many columns in a band only costs time. */
static bool take_drawn(Resolver *resolver, const Pin *pin, PinState state) {
    const PinResolution *asked = resolver->asked;
    if (asked->ignored[state])
        return false;
    bool took_any = false;
    BOARD_EACH (drawn, state == PIN_DEAD ? &pin->drawing->dead : &pin->drawing->alive) {
        Cell cell = space_wrap(asked->space, cell_offset(pin->first, drawn.row, drawn.col));
        if (!board_get(&resolver->untaken, cell))
            continue;
        board_set(&resolver->untaken, cell, false);
        if (asked->by_state[state])
            board_set(asked->by_state[state], cell, true);
        took_any = true;
    }
    return took_any;
}

/* A pin that wraps round a torus is up to four rectangles. */
static bool take_pin(Resolver *resolver, const Pin *pin) {
    if (pin->state == PIN_DRAWN) {
        bool took_dead = take_drawn(resolver, pin, PIN_DEAD);
        return take_drawn(resolver, pin, PIN_ALIVE) || took_dead;
    }
    Space space = resolver->asked->space;
    Box area = pin_area(pin, space);
    Cell corner = space_wrap(space, (Cell){area.top, area.left});
    bool wraps_down = space_wraps(space) && corner.row + area.height > space.height;
    bool wraps_across = space_wraps(space) && corner.col + area.width > space.width;
    bool took_any = false;
    for (int down = 0; down <= wraps_down; down++)
        for (int across = 0; across <= wraps_across; across++) {
            Box part = {corner.row - down * space.height, corner.col - across * space.width,
                        area.height, area.width};
            took_any |= take_area(resolver, part, resolver->asked->by_state[pin->state]);
        }
    return took_any;
}

/* Written without branches, which would be mispredicted for every other pin. */
static bool can_be_skipped(const Pin *pin, int generation, Box taken) {
    int outside = (pin->first.row - taken.top) | (pin->last.row - pin->first.row) |
                  (taken.top + taken.height - 1 - pin->last.row) | (pin->first.col - taken.left) |
                  (pin->last.col - pin->first.col) |
                  (taken.left + taken.width - 1 - pin->last.col) |
                  -(pin->all_rows | pin->all_columns);
    int dormant = (generation - pin->newest) | (pin->oldest - generation) | -pin->off;
    return (~outside | dormant) < 0;
}

static bool is_asked_for(const Pin *pin, const PinResolution *resolution) {
    return !resolution->ignored[pin->state] &&
           (pin->state == PIN_FREE || (bool)pin->soft == resolution->soft) &&
           (!pin->start || resolution->generation == resolution->delta);
}

void pins_resolve(const PinResolution *resolution) {
    LOCAL(Resolver, resolver, resolver_free);
    resolver.asked = resolution;
    Box box = space_box(resolution->space, resolution->generation);
    if (resolution->cells)
        board_copy(&resolver.untaken, resolution->cells);
    else
        board_init_full(&resolver.untaken, box);
    if (board_is_empty(&resolver.untaken))
        return;
    board_init(&resolver.bands, (Box){0, 0, (box.height + BAND_ROWS - 1) / BAND_ROWS, box.width});
    for (int i = 0; i < board_word_count(&resolver.bands); i++)
        summarise_band(&resolver, i / resolver.bands.stride, i % resolver.bands.stride);

    Box largest = {0}; /* of the later pins: most of the earlier ones lie within it */
    for (size_t i = resolution->pins->count; i-- > 0;) {
        const Pin *pin = &resolution->pins->items[i];
        if (can_be_skipped(pin, resolution->generation, largest) ||
            !is_asked_for(pin, resolution) || !take_pin(&resolver, pin))
            continue;
        if (resolution->has_last_word)
            resolution->has_last_word[i] = true;
        Box area = pin_area(pin, resolution->space);
        if (pin->state != PIN_DRAWN && box_area(area) > box_area(largest))
            largest = area;
    }
}

uint64_t pins_generation_changes(const Pins *pins) {
    uint64_t changes = 0;
    for (size_t i = 0; i < pins->count; i++)
        changes |= UINT64_C(1) << (pins->items[i].newest - 1) | UINT64_C(1)
                                                                    << pins->items[i].oldest;
    return changes;
}

typedef enum { ALL_CELLS, DEMANDED_CELLS } CellsThatCount;

static void mark_last_words(PinResolution asked, CellsThatCount which, bool *has_last_word) {
    LOCAL_BOARD(demanded);
    if (which == DEMANDED_CELLS) {
        PinResolution demands = asked;
        board_init(&demanded, space_box(asked.space, asked.generation));
        demands.ignored[PIN_FREE] = true;
        demands.by_state[PIN_DEAD] = demands.by_state[PIN_ALIVE] = &demanded;
        pins_resolve(&demands);
        asked.cells = &demanded;
    }
    asked.has_last_word = has_last_word;
    pins_resolve(&asked);
}

static void keep_those_with_last_word(Pins *pins, Space space, CellsThatCount which) {
    bool *keep = memory_new(pins->count, sizeof *keep);
    uint64_t changes = pins_generation_changes(pins);
    bool any_soft = false;
    bool any_start = false;
    for (size_t i = 0; i < pins->count; i++) {
        const Pin *pin = &pins->items[i];
        /* A pin of all rows or columns may come to have an effect, when the room grows. */
        keep[i] = pin->off || pin->all_rows || pin->all_columns;
        any_soft |= pin->soft;
        any_start |= pin->start;
    }
    /* The delta may change, so each generation is tried both as the start and as a later one. */
    for (int g = 1; g <= MAX_DELTA; g++)
        for (int soft = 0; changes >> g & 1 && soft <= any_soft; soft++)
            for (int start = 0; start <= any_start; start++)
                mark_last_words(
                    (PinResolution){pins, space, g, .delta = start ? g : 0, .soft = soft}, which,
                    keep);
    pins_keep(pins, keep);
    free(keep);
}

/* A free pin has an effect only on cells of which an earlier pin makes a demand, as one that is off
 * may come to. */
void pins_prune(Pins *pins, Space space) {
    keep_those_with_last_word(pins, space, ALL_CELLS);
    if ((size_t)pins_active(pins, MAX_DELTA) < pins->count && pins_off(pins) == 0)
        keep_those_with_last_word(pins, space, DEMANDED_CELLS);
}
