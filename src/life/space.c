#include "life/space.h"

#include "life/ascii.h"

static const char *const EDGES_NAMES[EDGES_COUNT] = {"torus", "dead", "plane", "open"};

const char *edges_name(Edges edges) {
    return EDGES_NAMES[edges];
}

bool edges_parse(const char *name, Edges *edges) {
    for (Edges each = 0; each < EDGES_COUNT; each++)
        if (ascii_equal(name, EDGES_NAMES[each])) {
            *edges = each;
            return true;
        }
    return false;
}

bool space_equal(Space a, Space b) {
    return a.edges == b.edges && a.height == b.height && a.width == b.width &&
           (a.edges != EDGES_PLANE || a.margin == b.margin) && rule_equal(&a.rule, &b.rule) &&
           a.symmetry == b.symmetry && a.max_population == b.max_population;
}

int space_reach(Space space, const Board *board) {
    Box live = board_live_box(board);
    return int_max(int_max(-live.top, -live.left), int_max(live.top + live.height - space.height,
                                                           live.left + live.width - space.width));
}

void space_mark(Space space, Box area, Board *marks) {
    if (space_wraps(space)) {
        area.height = int_min(area.height, space.height);
        area.width = int_min(area.width, space.width);
    } else {
        area = box_overlap(area, marks->box);
    }
    BOX_EACH (cell, area)
        board_set(marks, space_wrap(space, cell), true);
}

void space_near(Space space, int generation, const Board *board, int radius, Board *near) {
    Box box = space_box(space, generation);
    board_reframe(near, box.width > board->box.width ? box : board->box, board);
    for (int i = 0; i < radius; i++)
        step_spread(near, space_border(space));
    board_reframe(near, box, near);
}
