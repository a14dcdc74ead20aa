#include "life/pin_map.h"

#include "life/pin_resolve.h"
#include "life/symmetry.h"

#include <assert.h>

void pin_map_free(PinMap *map) {
    marks_free(&map->dead);
    marks_free(&map->alive);
}

void pin_map_init_as_given(PinMap *map, const Pins *pins, Space space, int delta) {
    map->space = space;
    marks_init(&map->dead, space, delta);
    marks_init(&map->alive, space, delta);
    uint64_t changes = pins_generation_changes(pins);
    for (int g = delta; g >= 1 && pins->count > 0; g--) {
        Board *dead = &map->dead.at[g];
        Board *alive = &map->alive.at[g];
        if (g == delta || changes >> g & 1) {
            pins_resolve(&(PinResolution){pins, space, g,
                                          .by_state = {[PIN_DEAD] = dead, [PIN_ALIVE] = alive}});
        } else {
            board_reframe(dead, dead->box, &map->dead.at[g + 1]);
            board_reframe(alive, alive->box, &map->alive.at[g + 1]);
        }
    }
    map->any = pin_map_demands(map, delta);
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

int pin_map_clashes(const PinMap *map, int generation, Board *cells) {
    board_copy(cells, &map->dead.at[generation]);
    board_and(cells, &map->alive.at[generation]);
    return board_population(cells);
}

void pin_map_copy(PinMap *to, const PinMap *from, int delta) {
    assert(delta <= from->dead.depth);
    to->space = from->space;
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
