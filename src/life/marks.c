#include "life/marks.h"

void marks_free(Marks *marks) {
    for (int g = 0; g <= MAX_DELTA; g++)
        board_free(&marks->at[g]);
    marks->depth = 0;
}

void marks_init(Marks *marks, Space space, int depth) {
    marks->depth = -1;
    marks_deepen(marks, space, depth);
}

void marks_deepen(Marks *marks, Space space, int depth) {
    for (int g = marks->depth + 1; g <= depth; g++)
        board_init(&marks->at[g], space_box(space, g));
    marks->depth = int_max(marks->depth, depth);
}

void marks_copy(Marks *to, const Marks *from) {
    for (int g = 0; g <= from->depth; g++)
        board_copy(&to->at[g], &from->at[g]);
    to->depth = from->depth;
}

int marks_count(const Marks *marks, int newest) {
    int count = 0;
    for (int g = newest; g <= marks->depth; g++)
        count += board_population(&marks->at[g]);
    return count;
}
