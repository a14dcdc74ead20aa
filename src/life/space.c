#include "life/space.h"

#include "life/ascii.h"
#include "life/rule.h"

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
           (a.edges != EDGES_PLANE || a.margin == b.margin);
}

Box space_room(Space space, int generation) {
    int beyond = 0;
    if (space.edges == EDGES_PLANE)
        beyond = space.margin;
    else if (space.edges == EDGES_OPEN)
        beyond = generation;
    return box_grow(space_target_box(space), beyond);
}

Box space_box(Space space, int generation) {
    return box_grow(space_room(space, generation), space.edges == EDGES_PLANE);
}

void space_step(Space space, const Board *parent, Board *child) {
    rule_step(parent, space_wraps(space), child);
    if (space.edges == EDGES_OPEN)
        board_reframe(child, box_grow(child->box, -1), child);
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
        rule_spread(near, space_wraps(space));
    board_reframe(near, box, near);
}
