#include "files/pin_boards.h"

static Box placed_box(Box box, const ListedPattern *pattern, const Workspace *work) {
    Box room = space_room(work->puzzle.space, work->puzzle.delta);
    if (box.height == room.height && box.width == room.width)
        return room;
    box.top = pattern->origin.row - work->from.origin.row;
    box.left = pattern->origin.col - work->from.origin.col;
    return box;
}

static bool place(Board *cells, const ListedPattern *pattern, const Workspace *work) {
    Box room = space_room(work->puzzle.space, work->puzzle.delta);
    cells->box = placed_box(cells->box, pattern, work);
    int population = board_population(cells);
    board_reframe(cells, room, cells);
    return board_population(cells) == population;
}

bool pin_boards_place_live(Board *live, const ListedPattern *pattern, const Workspace *work,
                           const char *name, Error *error) {
    board_copy(live, &pattern->puzzle.target.live);
    Box placed = placed_box(live->box, pattern, work);
    return place(live, pattern, work) ||
           ERROR_AT(error, name, 0,
                    "the pattern does not fit the start's %dx%d cells: it is %dx%d, and lies at "
                    "row %d, column %d%s",
                    live->box.width, live->box.height, placed.width, placed.height, placed.top,
                    placed.left,
                    work->puzzle.space.edges == EDGES_PLANE
                        ? "; a wider margin makes the start larger"
                        : "");
}

/* Dead cells that lie outside the start's room are dead anyway, so they are dropped. */
static bool take_cells(const Document *file, const Workspace *work, Board *live, Board *dead,
                       Error *error) {
    if (file->patterns.count == 0)
        return ERROR_AT(error, file->name, 0,
                        "pins are taken from a pattern or a picture, not from a table or a "
                        "workspace; export writes one of its boards as a pattern");
    const PatternList *list = &file->patterns;
    bool chain =
        list->items[0].caption.generation && !list->items[list->count - 1].caption.generation;
    if (list->count > 1 && !chain)
        return ERROR_AT(error, file->name, 0, "it has %zu patterns, and pins are taken from one",
                        list->count);
    const ListedPattern *pattern = &list->items[0];
    target_cells(&pattern->puzzle.target, false, dead);
    place(dead, pattern, work);
    return pin_boards_place_live(live, pattern, work, file->name, error);
}

static bool read_cells(const char *path, const Workspace *work, Board *live, Board *dead,
                       Error *error) {
    Box room = space_room(work->puzzle.space, work->puzzle.delta);
    board_init(live, room);
    board_init(dead, room);
    if (!path)
        return true;
    OWNED(Document, file) = document_open(path, (Overrides){.as_start = true}, error);
    return file && take_cells(file, work, live, dead, error);
}

/* The later pin would silently override the earlier, and both were demanded. */
static bool check_agreement(PinBoards boards, const Board *start, const Board *stay_dead,
                            Error *error) {
    BOARD_EACH (cell, start)
        if (board_get(stay_dead, cell))
            return ERROR_AT(error, boards.start, 0,
                            "the cell at row %d, column %d is alive, but %s keeps it dead",
                            cell.row, cell.col, boards.dead);
    return true;
}

bool pin_boards_load(PinBoards boards, const Document *puzzles, size_t index, Pins *pins,
                     Error *error) {
    if (!boards.start && !boards.dead)
        return true;
    LOCAL(Workspace, work, workspace_free);
    document_workspace(puzzles, index, &work);
    LOCAL_BOARD(stay_dead);
    LOCAL_BOARD(alive);
    LOCAL_BOARD(dead);
    if (!read_cells(boards.dead, &work, &stay_dead, &dead, error) ||
        !read_cells(boards.start, &work, &alive, &dead, error) ||
        (!boards.soft && !check_agreement(boards, &alive, &stay_dead, error)))
        return false;
    if (boards.dead && board_is_empty(&stay_dead))
        return ERROR_AT(error, boards.dead, 0,
                        "it has no live cells, so it pins nothing; draw the cells that must stay "
                        "dead as live ones");
    if (boards.start && board_is_empty(&dead) && board_is_empty(&alive))
        return ERROR_AT(error, boards.start, 0,
                        "it has no live or dead cell within the start, so it pins nothing");
    size_t first = pins->count;
    LOCAL_BOARD(none);
    board_init(&none, stay_dead.box);
    if (!board_is_empty(&stay_dead))
        pins_append(pins, pin_new_drawn(&stay_dead, &none, 1, MAX_DELTA, work.puzzle.space));
    if (!board_is_empty(&dead) || !board_is_empty(&alive))
        pins_append(pins, pin_on_start(pin_new_drawn(&dead, &alive, 1, 1, work.puzzle.space)));
    for (size_t i = first; i < pins->count; i++)
        pins->items[i].soft = boards.soft;
    return true;
}
