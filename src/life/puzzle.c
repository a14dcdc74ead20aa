#include "life/puzzle.h"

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
