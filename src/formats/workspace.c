#include "formats/workspace.h"

void workspace_free(Workspace *workspace) {
    puzzle_free(&workspace->puzzle);
    pins_free(&workspace->pins);
    chain_free(&workspace->chain);
    marks_free(&workspace->toggled);
}

void workspace_copy(Workspace *to, const Workspace *from) {
    to->from = from->from;
    puzzle_copy(&to->puzzle, &from->puzzle);
    pins_copy(&to->pins, &from->pins);
    chain_copy(&to->chain, &from->chain);
    marks_copy(&to->toggled, &from->toggled);
}

void workspace_drop_chain(Workspace *workspace) {
    workspace->chain.depth = 0;
    workspace->toggled.depth = 0;
    board_copy(&workspace->chain.board[0], &workspace->puzzle.target.live);
}
