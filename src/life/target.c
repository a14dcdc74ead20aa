#include "life/target.h"

#include <stddef.h>

void target_free(Target *target) {
    board_free(&target->live);
    board_free(&target->dont_care);
}

void target_copy(Target *to, const Target *from) {
    board_copy(&to->live, &from->live);
    if (from->dont_care.words)
        board_copy(&to->dont_care, &from->dont_care);
    else
        board_free(&to->dont_care);
}

void target_excuse(const Target *target, Board *cells) {
    if (box_area(target->dont_care.box) > 0)
        board_subtract(cells, &target->dont_care);
}

void target_add_dont_care(Target *target, const Board *cells) {
    if (box_area(cells->box) == 0)
        return;
    if (box_area(target->dont_care.box) == 0)
        board_init(&target->dont_care, target->live.box);
    BOARD_EACH (cell, cells)
        board_set(&target->dont_care, cell, true);
}

void target_cells(const Target *target, bool live, Board *cells) {
    board_copy(cells, &target->live);
    if (!live)
        board_invert(cells);
    target_excuse(target, cells);
}

int target_misses(const Target *target, const Board *board, Board *misses) {
    if (box_area(target->dont_care.box) == 0 && !misses)
        return board_distance(board, &target->live);
    LOCAL_BOARD(scratch);
    misses = misses ? misses : &scratch;
    board_copy(misses, board);
    board_xor(misses, &target->live);
    target_excuse(target, misses);
    return board_population(misses);
}
