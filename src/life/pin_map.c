#include "life/pin_map.h"

static void apply(PinMap *map, const Pin *pin) {
    Box area = pin_area(pin, map->space);
    for (int g = pin->newest; g <= int_min(pin->oldest, map->dead.depth); g++)
        BOX_EACH (each, area) {
            Cell cell = space_wrap(map->space, each);
            board_set(&map->dead.board[g], cell, pin->state == PIN_DEAD);
            board_set(&map->alive.board[g], cell, pin->state == PIN_ALIVE);
        }
}

void pin_map_init(PinMap *map, const Pins *pins, Space space, int delta) {
    map->space = space;
    chain_init(&map->dead, space, delta);
    chain_init(&map->alive, space, delta);
    for (size_t i = 0; i < pins->count; i++)
        apply(map, &pins->items[i]);
    map->any = chain_population(&map->dead, 1) + chain_population(&map->alive, 1) > 0;
}

PinState pin_map_state(const PinMap *map, int generation, Cell cell) {
    if (chain_get(&map->dead, generation, cell))
        return PIN_DEAD;
    return chain_get(&map->alive, generation, cell) ? PIN_ALIVE : PIN_FREE;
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
    board_or(fixed, &map->dead.board[generation]);
    board_or(fixed, &map->alive.board[generation]);
}

void pin_map_impose(const PinMap *map, int generation, Board *board) {
    Board fixed;
    pin_map_fixed(map, generation, &fixed);
    board_subtract(board, &fixed);
    board_or(board, &map->alive.board[generation]);
}

int pin_map_broken(const PinMap *map, const Chain *chain) {
    if (!map->any && map->space.edges != EDGES_PLANE)
        return 0;
    int broken = 0;
    for (int g = 0; g <= int_min(chain->depth, map->dead.depth); g++) {
        Board obeying;
        board_copy(&obeying, &chain->board[g]);
        pin_map_impose(map, g, &obeying);
        broken += board_distance(&obeying, &chain->board[g]);
    }
    return broken;
}
