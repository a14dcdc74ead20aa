#include "life/puzzle.h"

enum { RECIPE_WARM_UP = 5, RECIPE_MAX_DELTA = 5 };

void puzzle_place_target(Puzzle *puzzle, Edges edges, int margin, const Board *cells) {
    puzzle->space = (Space){edges, cells->box.height, cells->box.width, margin};
    board_reframe(&puzzle->target, space_box(puzzle->space, 0), cells);
}

void puzzle_soup(Board *board, float density, Random *random) {
    BOX_EACH (cell, board->box)
        board_set(board, cell, random_unit(random) < density);
}

bool puzzle_draw(Puzzle *puzzle, int delta, Random *random, Board *start) {
    board_init(start, space_target_box(puzzle->space));
    puzzle_soup(start, 0.01F + 0.98F * random_unit(random), random);
    for (int i = 0; i < RECIPE_WARM_UP; i++)
        space_step(puzzle->space, start, start);
    puzzle->delta = delta ? delta : 1 + random_below(random, RECIPE_MAX_DELTA);
    board_copy(&puzzle->target, start);
    for (int i = 0; i < puzzle->delta; i++)
        space_step(puzzle->space, &puzzle->target, &puzzle->target);
    return !board_is_empty(&puzzle->target);
}
