#include "pins/pin_map.h"

#include "life/symmetry.h"
#include "pins/pin_resolve.h"

#include <assert.h>

void pin_map_free(PinMap *map) {
    marks_free(&map->dead);
    marks_free(&map->alive);
}

static void resolve(PinMap *map, const Pins *pins, Space space, int delta, bool soft) {
    map->space = space;
    marks_init(&map->dead, space, delta);
    marks_init(&map->alive, space, delta);
    uint64_t changes = pins_generation_changes(pins);
    for (int g = delta; g >= 1 && pins->count > 0; g--) {
        Board *dead = &map->dead.at[g];
        Board *alive = &map->alive.at[g];
        if (g >= delta - 1 || changes >> g & 1) {
            pins_resolve(&(PinResolution){pins, space, g, .delta = delta, .soft = soft,
                                          .by_state = {[PIN_DEAD] = dead, [PIN_ALIVE] = alive}});
        } else {
            board_reframe(dead, dead->box, &map->dead.at[g + 1]);
            board_reframe(alive, alive->box, &map->alive.at[g + 1]);
        }
    }
    map->any = pin_map_demands(map, delta);
    map->binds_start = !soft && pins_bind_start(pins);
}

void pin_map_init_as_given(PinMap *map, const Pins *pins, Space space, int delta) {
    resolve(map, pins, space, delta, false);
}

void pin_map_close(PinMap *map) {
    for (int g = 1; map->any && g <= map->dead.depth; g++) {
        symmetry_close(&map->space, &map->dead.at[g]);
        symmetry_close(&map->space, &map->alive.at[g]);
    }
}

void pin_map_init(PinMap *map, const Pins *pins, Space space, int delta) {
    pin_map_init_as_given(map, pins, space, delta);
    pin_map_close(map);
}

/* Where the symmetry makes a cell preferred both ways, the last pin on its orbit wins. If that pin
 * is a drawing which itself has it both ways, then neither state is preferred. */
static void settle_clashes(PinMap *map, const Pins *pins, int generation) {
    LOCAL_BOARD(open);
    if (pin_map_clashes(map, generation, &open) == 0)
        return;
    board_subtract(&map->dead.at[generation], &open);
    board_subtract(&map->alive.at[generation], &open);
    LOCAL_BOARD(unclaimed); /* cells that no later pin has taken or freed */
    LOCAL_BOARD(dead);
    LOCAL_BOARD(alive);
    LOCAL_BOARD(freed);
    board_copy(&unclaimed, &open);
    for (size_t i = pins->count; i-- > 0 && !board_is_empty(&unclaimed);) {
        board_init(&dead, open.box);
        board_init(&alive, open.box);
        board_init(&freed, open.box);
        pins_resolve(&(PinResolution){
            &(Pins){&pins->items[i], 1, 1}, map->space, generation, .cells = &unclaimed,
            .delta = map->dead.depth, .soft = true,
            .by_state = {[PIN_FREE] = &freed, [PIN_DEAD] = &dead, [PIN_ALIVE] = &alive}});
        symmetry_close(&map->space, &dead);
        symmetry_close(&map->space, &alive);
        board_subtract(&unclaimed, &freed);
        board_subtract(&unclaimed, &dead);
        board_subtract(&unclaimed, &alive);
        board_or(&map->dead.at[generation], &dead);
        board_or(&map->alive.at[generation], &alive);
    }
    pin_map_clashes(map, generation, &open);
    board_subtract(&map->dead.at[generation], &open);
    board_subtract(&map->alive.at[generation], &open);
}

void pin_map_init_soft(PinMap *map, const Pins *pins, Space space, int delta) {
    resolve(map, pins_soft(pins, delta) > 0 ? pins : &(Pins){0}, space, delta, true);
    if (!map->any)
        return;
    pin_map_close(map);
    LOCAL_PIN_MAP(hard);
    LOCAL_BOARD(fixed);
    pin_map_init(&hard, pins, space, delta);
    for (int g = 1; g <= delta; g++) {
        pin_map_fixed(&hard, g, &fixed);
        board_subtract(&map->dead.at[g], &fixed);
        board_subtract(&map->alive.at[g], &fixed);
        settle_clashes(map, pins, g);
    }
    map->any = pin_map_demands(map, delta);
}

int pin_map_clashes(const PinMap *map, int generation, Board *cells) {
    board_copy(cells, &map->dead.at[generation]);
    board_and(cells, &map->alive.at[generation]);
    return board_population(cells);
}

void pin_map_copy(PinMap *to, const PinMap *from, int delta) {
    assert(delta <= from->dead.depth);
    to->space = from->space;
    to->binds_start = from->binds_start;
    to->dead.depth = to->alive.depth = delta;
    for (int g = 0; g <= delta; g++) {
        board_copy(&to->dead.at[g], &from->dead.at[g]);
        board_copy(&to->alive.at[g], &from->alive.at[g]);
    }
    to->any = pin_map_demands(to, delta);
}

bool pin_map_demands(const PinMap *map, int delta) {
    for (int g = 1; g <= int_min(delta, map->dead.depth); g++)
        if (!board_is_empty(&map->dead.at[g]) || !board_is_empty(&map->alive.at[g]))
            return true;
    return false;
}

PinState pin_map_state(const PinMap *map, int generation, Cell cell) {
    if (marks_get(&map->dead, generation, cell))
        return PIN_DEAD;
    return marks_get(&map->alive, generation, cell) ? PIN_ALIVE : PIN_FREE;
}

/* The cells of a generation's board that lie outside its room. */
static void mark_outside(const PinMap *map, int generation, Board *outside) {
    Box box = space_box(map->space, generation);
    Box room = space_room(map->space, generation);
    board_init(outside, box);
    if (box_equal(box, room))
        return;
    board_fill(outside, (Box){box.top, box.left, 1, box.width}, true);
    board_fill(outside, (Box){room.top + room.height, box.left, 1, box.width}, true);
    board_fill(outside, (Box){box.top, box.left, box.height, 1}, true);
    board_fill(outside, (Box){box.top, room.left + room.width, box.height, 1}, true);
}

void pin_map_fixed(const PinMap *map, int generation, Board *fixed) {
    mark_outside(map, generation, fixed);
    board_or(fixed, &map->dead.at[generation]);
    board_or(fixed, &map->alive.at[generation]);
}

void pin_map_impose(const PinMap *map, int generation, Board *board) {
    LOCAL_BOARD(fixed);
    pin_map_fixed(map, generation, &fixed);
    board_subtract(board, &fixed);
    board_or(board, &map->alive.at[generation]);
}

int pin_map_broken(const PinMap *map, const Chain *chain) {
    if (!map->any && map->space.edges != EDGES_PLANE)
        return 0;
    int broken = 0;
    LOCAL_BOARD(obeying);
    for (int g = 0; g <= int_min(chain->depth, map->dead.depth); g++) {
        board_copy(&obeying, &chain->board[g]);
        pin_map_impose(map, g, &obeying);
        broken += board_distance(&obeying, &chain->board[g]);
        if (map->space.symmetry != SYMMETRY_C1)
            broken += pin_map_clashes(map, g, &obeying);
    }
    return broken;
}
