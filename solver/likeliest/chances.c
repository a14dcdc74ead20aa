#include "solver/likeliest/chances.h"

#include "life/memory.h"

#include <stdlib.h>

void chances_free(Chances *chances) {
    free(chances->alive);
    *chances = (Chances){0};
}

void chances_init(Chances *chances, Box box) {
    free(chances->alive);
    chances->box = box;
    chances->alive = memory_new((size_t)box_area(box), sizeof(float));
}

void chances_copy(Chances *to, const Chances *from) {
    free(to->alive);
    *to = (Chances){from->box,
                    memory_clone(from->alive, (size_t)box_area(from->box) * sizeof(float))};
}

void chances_likeliest(const Chances *chances, Box box, Board *board) {
    board_init(board, box);
    BOX_EACH (cell, chances->box)
        board_set(board, cell, chances_get(chances, cell) > 0.5F);
}

double chances_expected_wrong(const Chances *chances) {
    double sum = 0;
    for (int i = 0; i < box_area(chances->box); i++)
        sum += fminf(chances->alive[i], 1 - chances->alive[i]);
    return sum;
}

double chances_expected_distance(const Chances *chances, const Board *board) {
    double sum = 0;
    BOX_EACH (cell, chances->box)
        sum += fabsf(chances_get(chances, cell) - (float)board_get(board, cell));
    return sum;
}
