#include "life/puzzle.h"

#include "life/pin_map.h"
#include "life/symmetry.h"

#include <stdio.h>

enum { RECIPE_WARM_UP = 5, RECIPE_MAX_DELTA = 5 };

void puzzle_free(Puzzle *puzzle) {
    target_free(&puzzle->target);
}

void puzzle_copy(Puzzle *to, const Puzzle *from) {
    to->id = from->id;
    to->delta = from->delta;
    to->space = from->space;
    target_copy(&to->target, &from->target);
}

void puzzle_place_target(Puzzle *puzzle, Edges edges, int margin, const Board *cells) {
    puzzle->space = space_resized(puzzle->space, edges, cells->box);
    puzzle->space.margin = margin;
    board_reframe(&puzzle->target.live, space_box(puzzle->space, 0), cells);
}

void puzzle_soup(Board *board, float density, Random *random) {
    Random own = *random; /* which the compiler can keep in a register */
    for (int i = 0; i < board_word_count(board); i++) {
        uint64_t cells = 0;
        for (int bit = 0, bits = int_min(board->box.width - i % board->stride * 64, 64); bit < bits;
             bit++)
            cells |= (uint64_t)(random_unit(&own) < density) << bit;
        board->words[i] = cells;
    }
    *random = own;
}

bool puzzle_draw(Puzzle *puzzle, int delta, Random *random, Board *start) {
    board_init(start, space_target_box(puzzle->space));
    puzzle_soup(start, 0.01F + 0.98F * random_unit(random), random);
    for (int i = 0; i < RECIPE_WARM_UP; i++)
        space_step(puzzle->space, start, start);
    puzzle->delta = delta ? delta : 1 + random_below(random, RECIPE_MAX_DELTA);
    board_copy(&puzzle->target.live, start);
    for (int i = 0; i < puzzle->delta; i++)
        space_step(puzzle->space, &puzzle->target.live, &puzzle->target.live);
    return !board_is_empty(&puzzle->target.live);
}

void puzzle_set_space(Puzzle *puzzle, Space space) {
    Target *target = &puzzle->target;
    puzzle->space = space;
    board_reframe(&target->live, space_box(space, 0), &target->live);
    if (box_area(target->dont_care.box) > 0)
        board_reframe(&target->dont_care, target->live.box, &target->dont_care);
}

bool puzzle_find_symmetry_clash(const Puzzle *puzzle, const Pins *pins, SymmetryClash *clash) {
    Space space = puzzle->space;
    if (space.symmetry == SYMMETRY_C1)
        return false;
    LOCAL_PIN_MAP(map);
    pin_map_init_as_given(&map, pins, space, puzzle->delta);
    target_cells(&puzzle->target, true, &map.alive.at[0]);
    target_cells(&puzzle->target, false, &map.dead.at[0]);
    for (int g = 0; g <= puzzle->delta; g++) {
        clash->generation = g;
        if (symmetry_find_clash(&space, &map.alive.at[g], &map.dead.at[g], clash->cells))
            return true;
    }
    return false;
}

void symmetry_clash_describe(const SymmetryClash *clash, Symmetry symmetry, char text[CLASH_TEXT]) {
    char who[32] = "the target breaks";
    if (clash->generation > 0)
        snprintf(who, sizeof who, "the pins in -%d break", clash->generation);
    snprintf(text, CLASH_TEXT, "%s symmetry %s: row %d col %d is alive, and row %d col %d is dead",
             who, symmetry_name(symmetry), clash->cells[0].row, clash->cells[0].col,
             clash->cells[1].row, clash->cells[1].col);
}
