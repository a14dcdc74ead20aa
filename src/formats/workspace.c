#include "formats/workspace.h"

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
    for (size_t i = 0; i < workspace->pins.count; i++) {
        const Pin *pin = &workspace->pins.items[i];
        Box room = space_room(space, pin->oldest);
        bool wraps = pin->first.row > pin->last.row || pin->first.col > pin->last.col;
        if (!box_holds(room, pin->first) || !box_holds(room, pin->last) ||
            (wraps && !space_wraps(space)))
            return false;
    }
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
    workspace->chain.depth = int_min(workspace->chain.depth, delta);
    chain_reframe(&workspace->chain, space);
}
