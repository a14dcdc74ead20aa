#include "workspace/workspace.h"

void workspace_free(Workspace *workspace) {
    puzzle_free(&workspace->puzzle);
    pins_free(&workspace->pins);
    chain_free(&workspace->chain);
    marks_free(&workspace->toggled);
    kept_free(&workspace->kept);
}

void workspace_copy(Workspace *to, const Workspace *from) {
    to->from = from->from;
    puzzle_copy(&to->puzzle, &from->puzzle);
    pins_copy(&to->pins, &from->pins);
    chain_copy(&to->chain, &from->chain);
    marks_copy(&to->toggled, &from->toggled);
    kept_copy(&to->kept, &from->kept);
}

void workspace_drop_chain(Workspace *workspace) {
    workspace->chain.depth = 0;
    workspace->toggled.depth = 0;
    board_copy(&workspace->chain.board[0], &workspace->puzzle.target.live);
}

bool workspace_fits(const Workspace *workspace, Space space) {
    for (size_t i = 0; i < workspace->pins.count; i++)
        if (!pin_fits(&workspace->pins.items[i], space))
            return false;
    BOARD_EACH (cell, &workspace->puzzle.target.live)
        if (!box_holds(space_room(space, 0), cell))
            return false;
    return true;
}

void workspace_refit(Workspace *workspace, Space space, int delta) {
    Puzzle *puzzle = &workspace->puzzle;
    if (!space_equal(space, puzzle->space) || delta != puzzle->delta)
        marks_init(&workspace->toggled, space, 0);
    puzzle_set_space(puzzle, space);
    puzzle->delta = delta;
    pins_refit(&workspace->pins, space);
    workspace->chain.depth = int_min(workspace->chain.depth, delta);
    chain_reframe(&workspace->chain, space);
}

/* Grows a box until a room that reaches `beyond` past it holds `area`. */
static Box box_reaching(Box box, int beyond, Box area) {
    Cell corners[] = {{area.top, area.left},
                      {area.top + area.height - 1, area.left + area.width - 1}};
    for (int i = 0; i < 2 && box_area(area) > 0; i++)
        box =
            box_include(box, box_clamp(box_around(corners[i], beyond), (Cell){box.top, box.left}));
    return box;
}

static int reach_of_room(Space space, int generation) {
    return -space_room(space, generation).top;
}

Box workspace_cropped_box(const Workspace *workspace) {
    Space space = workspace->puzzle.space;
    const Target *target = &workspace->puzzle.target;
    Box whole = space_target_box(space);
    Box box = {0};
    BOARD_EACH (cell, &target->live)
        box = box_include(box, box_clamp(whole, cell));
    if (target_has_dont_care(target))
        BOARD_EACH (cell, &target->dont_care)
            box = box_include(box, cell);
    if (box_area(box) == 0)
        box = (Box){0, 0, 1, 1};
    for (size_t i = 0; i < workspace->pins.count; i++) {
        const Pin *pin = &workspace->pins.items[i];
        Box area = box_between(pin->first, pin->last);
        if (pin->all_rows)
            area = (Box){box.top, area.left, 1, area.width};
        if (pin->all_columns)
            area = (Box){area.top, box.left, area.height, 1};
        if (pin->first.row > pin->last.row || pin->first.col > pin->last.col)
            area = whole;
        box = box_reaching(box, reach_of_room(space, pin->oldest), area);
    }
    for (int i = 0; i < workspace->kept.count; i++) {
        const KeptChain *kept = &workspace->kept.items[i];
        box = box_reaching(box, -kept->start.box.top, board_live_box(&kept->start));
    }
    return box;
}

/* Counts its cells from `corner`, and gives it this box. */
static void move_board(Board *board, Cell corner, Box box) {
    board->box.top -= corner.row;
    board->box.left -= corner.col;
    board_reframe(board, box, board);
}

void workspace_crop(Workspace *workspace, Box box) {
    Puzzle *puzzle = &workspace->puzzle;
    Cell corner = {box.top, box.left};
    puzzle->space.height = box.height;
    puzzle->space.width = box.width;
    Space space = puzzle->space;
    workspace->from.origin = cell_offset(workspace->from.origin, corner.row, corner.col);
    move_board(&puzzle->target.live, corner, space_box(space, 0));
    if (box_area(puzzle->target.dont_care.box) > 0)
        move_board(&puzzle->target.dont_care, corner, space_box(space, 0));
    for (size_t i = 0; i < workspace->pins.count; i++) {
        Pin *pin = &workspace->pins.items[i];
        pin->first = cell_offset(pin->first, -corner.row, -corner.col);
        pin->last = cell_offset(pin->last, -corner.row, -corner.col);
    }
    for (int g = 0; g <= workspace->chain.depth; g++)
        move_board(&workspace->chain.board[g], corner, space_box(space, g));
    for (int i = 0; i < workspace->kept.count; i++) {
        Board *start = &workspace->kept.items[i].start;
        move_board(start, corner, box_grow(space_target_box(space), -start->box.top));
    }
    marks_init(&workspace->toggled, space, 0);
}
