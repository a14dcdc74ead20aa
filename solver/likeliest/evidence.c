#include "solver/likeliest/evidence.h"

#include "life/symmetry.h"

void evidence_free(Evidence *evidence) {
    board_free(&evidence->target);
    pin_map_free(&evidence->pins);
    marks_free(&evidence->unchecked);
    marks_free(&evidence->outside);
}

/* Under a symmetry, a don't-care cell is known if any cell of its orbit is. */
static void take_target(Evidence *evidence, const Target *target) {
    target_cells(target, true, &evidence->target);
    symmetry_close(&evidence->space, &evidence->target);
    if (!target_has_dont_care(target))
        return;
    Board *unknown = &evidence->unchecked.at[0];
    board_copy(unknown, &target->dont_care);
    board_invert(unknown);
    symmetry_close(&evidence->space, unknown);
    board_invert(unknown);
}

void evidence_init(Evidence *evidence, const Puzzle *puzzle, const PinMap *pins) {
    Space space = evidence->space = puzzle->space;
    evidence->delta = puzzle->delta;
    pin_map_copy(&evidence->pins, pins, puzzle->delta);
    evidence->pinned = evidence->pins.any;
    marks_init(&evidence->unchecked, space, puzzle->delta);
    marks_init(&evidence->outside, space, puzzle->delta);
    for (int g = 0; g <= puzzle->delta; g++) {
        board_invert(&evidence->outside.at[g]);
        board_fill(&evidence->outside.at[g], space_room(space, g), false);
    }
    take_target(evidence, &puzzle->target);
}

void evidence_cut(Evidence *tile, const Evidence *whole, Box area) {
    Space space = space_resized(whole->space, EDGES_OPEN, area);
    tile->space = tile->pins.space = space;
    tile->delta = whole->delta;
    tile->seed = whole->seed;
    tile->pinned = whole->pinned;
    board_init(&tile->target, space_box(space, 0));
    Marks *all[] = {&tile->pins.dead, &tile->pins.alive, &tile->unchecked, &tile->outside};
    for (size_t i = 0; i < sizeof all / sizeof(Marks *); i++)
        marks_init(all[i], space, whole->delta);
    for (int g = 0; g <= whole->delta; g++) {
        Box box = space_box(space, g);
        BOX_EACH (cell, box) {
            Cell there = space_wrap(whole->space, cell_offset(cell, area.top, area.left));
            bool outside = !box_holds(space_room(whole->space, g), there);
            board_set(&tile->outside.at[g], cell, outside);
            board_set(&tile->unchecked.at[g], cell,
                      !box_holds(space_box(whole->space, g), there) ||
                          marks_get(&whole->unchecked, g, there));
            board_set(&tile->pins.dead.at[g], cell,
                      outside || marks_get(&whole->pins.dead, g, there));
            board_set(&tile->pins.alive.at[g], cell, marks_get(&whole->pins.alive, g, there));
            if (g == 0)
                board_set(&tile->target, cell, board_get(&whole->target, there));
        }
    }
    tile->pins.any = pin_map_demands(&tile->pins, tile->delta);
}
