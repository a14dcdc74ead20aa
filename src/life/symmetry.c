#include "life/symmetry.h"

#include "life/ascii.h"

static const struct {
    const char *name;
    unsigned orientations;
} SYMMETRIES[SYMMETRY_COUNT] = {
    {"C1", 0x01},  {"C2", 0x09},   {"C4", 0x69},  {"D2-", 0x03}, {"D2|", 0x05},
    {"D2/", 0x81}, {"D2\\", 0x11}, {"D4+", 0x0f}, {"D4x", 0x99}, {"D8", 0xff},
};

enum { SWAPPING_ORIENTATIONS = 0xf0 };

const char *symmetry_name(Symmetry symmetry) {
    return SYMMETRIES[symmetry].name;
}

bool symmetry_parse(const char *name, Symmetry *symmetry) {
    for (Symmetry each = 0; each < SYMMETRY_COUNT; each++)
        if (ascii_equal(name, SYMMETRIES[each].name)) {
            *symmetry = each;
            return true;
        }
    return false;
}

unsigned symmetry_orientations(Symmetry symmetry) {
    return SYMMETRIES[symmetry].orientations;
}

bool symmetry_fits(const Space *space) {
    return space->height == space->width ||
           !(symmetry_orientations(space->symmetry) & SWAPPING_ORIENTATIONS);
}

Cell symmetry_image(const Space *space, Cell cell, int orientation) {
    int row = orientation & 1 ? space->height - 1 - cell.row : cell.row;
    int col = orientation & 2 ? space->width - 1 - cell.col : cell.col;
    return orientation & 4 ? (Cell){col, row} : (Cell){row, col};
}

Orbit symmetry_orbit(const Space *space, Cell cell) {
    Orbit orbit = {{cell}, 1};
    for (unsigned others = symmetry_orientations(space->symmetry) & ~1U; others;
         others &= others - 1) {
        Cell image = symmetry_image(space, cell, __builtin_ctz(others));
        bool listed = false;
        for (int i = 0; i < orbit.count; i++)
            listed |= cell_equal(image, orbit.cells[i]);
        if (!listed)
            orbit.cells[orbit.count++] = image;
    }
    return orbit;
}

Cell symmetry_representative(const Space *space, Cell cell) {
    Cell first = cell;
    for (unsigned others = symmetry_orientations(space->symmetry) & ~1U; others;
         others &= others - 1) {
        Cell image = symmetry_image(space, cell, __builtin_ctz(others));
        if (image.row < first.row || (image.row == first.row && image.col < first.col))
            first = image;
    }
    return first;
}

void symmetry_set(const Space *space, Board *board, Cell cell, bool live) {
    for (unsigned each = symmetry_orientations(space->symmetry); each; each &= each - 1)
        board_set(board, symmetry_image(space, cell, __builtin_ctz(each)), live);
}

void symmetry_toggle(const Space *space, Board *board, Cell cell) {
    symmetry_set(space, board, cell, !board_get(board, cell));
}

void symmetry_close(const Space *space, Board *board) {
    if (space->symmetry == SYMMETRY_C1)
        return;
    BOARD_EACH (cell, board)
        symmetry_set(space, board, cell, true);
}

bool symmetry_find_clash(const Space *space, const Board *live, const Board *dead, Cell clash[2]) {
    if (space->symmetry == SYMMETRY_C1)
        return false;
    BOARD_EACH (cell, live) {
        Orbit orbit = symmetry_orbit(space, cell);
        for (int i = 0; i < orbit.count; i++)
            if (board_get(dead, orbit.cells[i])) {
                clash[0] = cell;
                clash[1] = orbit.cells[i];
                return true;
            }
    }
    return false;
}

bool symmetry_holds(const Space *space, const Board *board) {
    if (space->symmetry == SYMMETRY_C1)
        return true;
    LOCAL_BOARD(closed);
    board_copy(&closed, board);
    symmetry_close(space, &closed);
    return board_equal(&closed, board);
}
