#include "life/forward.h"

#include "life/rule.h"

/* Adds the next generation's cells of one row. `rows` are the runs of cells above, in and below it.
 */
static void step_row(const Cell *rows[4], int row, Pattern *next) {
    const Cell *from[3] = {rows[0], rows[1], rows[2]};
    for (int col = INT32_MIN + 1;; col++) {
        int nearest = INT32_MAX;
        for (int i = 0; i < 3; i++) {
            while (from[i] < rows[i + 1] && from[i]->col < col - 1)
                from[i]++;
            if (from[i] < rows[i + 1])
                nearest = int_min(nearest, from[i]->col);
        }
        if (nearest == INT32_MAX)
            return;
        col = int_max(col, nearest - 1);
        unsigned window = 0;
        for (int i = 0; i < 3; i++)
            for (const Cell *cell = from[i]; cell < rows[i + 1] && cell->col <= col + 1; cell++)
                window |= 1U << (3 * i + cell->col - col + 1);
        if (rule_lives(&next->rule, window))
            pattern_add(next, (Cell){row, col});
    }
}

static void step_plane(const Pattern *pattern, Pattern *next) {
    const Cell *end = pattern->cells + pattern->count;
    const Cell *rows[4] = {pattern->cells};
    for (int row = INT32_MIN + 1;; row++) {
        while (rows[0] < end && rows[0]->row < row - 1)
            rows[0]++;
        if (rows[0] == end)
            return;
        row = int_max(row, rows[0]->row - 1);
        for (int i = 1; i < 4; i++)
            for (rows[i] = rows[i - 1]; rows[i] < end && rows[i]->row < row - 1 + i;)
                rows[i]++;
        step_row(rows, row, next);
    }
}

/* On the plane, the box becomes that of the live cells. */
static void step(Pattern *pattern) {
    Pattern next = {.edges = pattern->edges, .rule = pattern->rule};
    if (pattern->edges != EDGES_PLANE) {
        LOCAL_BOARD(board);
        pattern_to_board(pattern, &board);
        Space space = {pattern->edges, board.box.height, board.box.width, .rule = pattern->rule};
        space_step(space, &board, &board);
        pattern_from_board(&next, space, &board, board.box,
                           (Cell){pattern->box.top, pattern->box.left});
    } else if (pattern->count > 0) {
        step_plane(pattern, &next);
    }
    pattern_free(pattern);
    *pattern = next;
}

static void move(Pattern *pattern, int rows, int cols) {
    for (size_t i = 0; i < pattern->count; i++)
        pattern->cells[i] = cell_offset(pattern->cells[i], rows, cols);
    pattern->box.top += rows;
    pattern->box.left += cols;
}

/* Whether `now` is `then` again, box and all, moved by `shift`. */
static bool repeats(const Pattern *then, const Pattern *now, Cell *shift) {
    *shift = (Cell){now->box.top - then->box.top, now->box.left - then->box.left};
    if (then->count != now->count || then->box.width != now->box.width)
        return false;
    for (size_t i = 0; i < now->count; i++)
        if (!cell_equal(cell_offset(then->cells[i], shift->row, shift->col), now->cells[i]))
            return false;
    return true;
}

static void remember(Pattern *then, const Pattern *now) {
    then->count = 0;
    for (size_t i = 0; i < now->count; i++)
        pattern_add(then, now->cells[i]);
    then->box = now->box;
}

static Box final_plane_box(Box first, Box live) {
    if (live.width == 0)
        return first;
    Box both = box_include(box_include(first, (Cell){live.top, live.left}),
                           (Cell){live.top + live.height - 1, live.left + live.width - 1});
    return int_max(both.height, both.width) <= BOARD_MAX_SIDE ? both : live;
}

bool forward_play(Pattern *pattern, int steps, const atomic_bool *cancelled) {
    Box first = pattern->box;
    if (pattern->edges == EDGES_OPEN && steps > (int_min(first.height, first.width) - 1) / 2)
        return false;
    /* Brent's way to find a cycle: compare with the generation at the last power of two. */
    Pattern then = {0};
    int then_at = 0;
    size_t most = SIZE_MAX;
    bool stopped = false;
    for (int at = 1; at <= steps && pattern->count <= most && !stopped; at++) {
        stopped = cancelled && atomic_load(cancelled);
        step(pattern);
        if (at == MAX_DELTA && pattern->edges == EDGES_PLANE)
            most =
                2 * pattern->count > FORWARD_MOST_CELLS ? 2 * pattern->count : FORWARD_MOST_CELLS;
        Cell shift;
        if (then_at > 0 && repeats(&then, pattern, &shift)) {
            int cycles = (steps - at) / (at - then_at);
            move(pattern, cycles * shift.row, cycles * shift.col);
            steps -= cycles * (at - then_at);
        }
        if (at >= 2 * then_at) {
            remember(&then, pattern);
            then_at = at;
        }
    }
    pattern_free(&then);
    if (pattern->edges == EDGES_PLANE)
        pattern->box = final_plane_box(first, pattern_live_box(pattern));
    return pattern->count <= most && !stopped;
}
