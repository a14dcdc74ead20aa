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

int target_misses(const Target *target, const Board *board, Board *misses) {
    bool all_matter = box_area(target->dont_care.box) == 0;
    if (all_matter && !misses)
        return board_distance(board, &target->live);
    LOCAL_BOARD(scratch);
    misses = misses ? misses : &scratch;
    board_copy(misses, board);
    board_xor(misses, &target->live);
    if (!all_matter)
        board_subtract(misses, &target->dont_care);
    return board_population(misses);
}
