/* The library's way to play a board forward. */
#include "library/handle.h"

#include "life/forward.h"

/* On the plane the box grows equally on every side, so that the first box stays in the middle. */
static Box final_box(Box first, const Pattern *pattern) {
    Box live = pattern_live_box(pattern);
    if (pattern->edges != EDGES_PLANE)
        return pattern->box;
    if (pattern->count == 0)
        return first;
    int before = int_max(first.top - live.top, first.left - live.left);
    int after = int_max(live.top + live.height - first.top - first.height,
                        live.left + live.width - first.left - first.width);
    return box_grow(first, int_clamp(int_max(before, after), 0, BOARD_MAX_SIDE));
}

static retrolife_status play(retrolife *handle) {
    Pattern *pattern = &handle->playing;
    Box first = pattern->box;
    if (!forward_play(pattern, handle->steps, &handle->cancelled)) {
        if (atomic_load(&handle->cancelled))
            return RETROLIFE_UNFINISHED;
        if (pattern->edges == EDGES_OPEN)
            return HANDLE_ERROR(handle,
                                "with open edges a board loses a cell on every side at each step, "
                                "and nothing is left after %d",
                                handle->steps);
        return HANDLE_ERROR(handle, "the pattern grows past the limit of %d live cells",
                            FORWARD_MOST_CELLS);
    }
    Box box = final_box(first, pattern);
    if (int_max(box.height, box.width) > BOARD_MAX_SIDE)
        return HANDLE_ERROR(handle, "the board grows past the limit of %d cells a side",
                            BOARD_MAX_SIDE);
    LOCAL_BOARD(board);
    board_init(&board, box);
    for (size_t i = 0; i < pattern->count; i++)
        board_set(&board, pattern->cells[i], true);
    reply_board(&handle->reply, "board", 0, box, &board, NULL);
    return RETROLIFE_OK;
}

retrolife_status retrolife_step(retrolife *handle, const retrolife_board *board, int generations) {
    LOCAL_BOARD(live);
    LOCAL_BOARD(free_cells);
    /* The board is read first, since it may be a part of the last result. */
    bool good =
        handle && handle_read_board(handle, "the board", board, BOARD_MAX_SIDE, &live, &free_cells);
    if (!handle_forget(handle) || !good)
        return RETROLIFE_ERROR;
    if (!board_is_empty(&free_cells))
        return HANDLE_ERROR(handle, "a board with don't-care cells cannot be played forward");
    if (generations < 0 || generations > FORWARD_MOST_STEPS)
        return HANDLE_ERROR(handle, "a board is played for 0 to %d generations, not %d",
                            FORWARD_MOST_STEPS, generations);
    handle->steps = generations;
    Space space = {handle->settings.edges, .rule = handle->settings.rule};
    pattern_from_board(&handle->playing, space, &live, live.box, (Cell){0, 0});
    retrolife_status status = handle_run(handle, play);
    pattern_free(&handle->playing);
    return status;
}
