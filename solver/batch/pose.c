#include "solver/batch/pose.h"

#include "life/random.h"
#include "life/shape.h"

/* A regular pattern has many equally good anchors. Skipping some is safe: at worst, two like
 * patterns are not recognised as alike. */
enum { MOST_ANCHORS = 64 };
/* Each anchor takes passes over all the live cells, so a large board gets fewer. */
enum { MOST_ANCHORS_TIMES_CELLS = 1 << 19 };

static Cell turn(Cell offset, int orientation) {
    Cell mirrored = {orientation & 1 ? -offset.row : offset.row,
                     orientation & 2 ? -offset.col : offset.col};
    return orientation & 4 ? (Cell){mirrored.col, mirrored.row} : mirrored;
}

static Cell turn_back(Cell offset, int orientation) {
    return turn(turn(offset, orientation & 4), orientation & 3);
}

static Cell wrapped_sum(Cell cell, Cell offset, int side) {
    return (Cell){int_wrap(cell.row + offset.row, side), int_wrap(cell.col + offset.col, side)};
}

static Cell standard_place(Pose pose, Cell cell, int side) {
    Cell offset = turn(cell_offset(cell, -pose.anchor.row, -pose.anchor.col), pose.orientation);
    return wrapped_sum((Cell){side / 2, side / 2}, offset, side);
}

static uint64_t key_of(Pose pose, const Board *cells) {
    uint64_t key = 0;
    BOARD_EACH (cell, cells)
        key += random_scramble(
            1 + (uint64_t)box_index(cells->box, standard_place(pose, cell, cells->box.width)));
    return key;
}

/* How much life lies round a cell. The result is the same however the board is shifted or
 * turned. */
static int crowding(const Board *cells, Cell centre) {
    int sum = 0;
    Box offsets = box_around((Cell){0, 0}, 2);
    BOX_EACH (offset, offsets)
        if (board_get(cells, wrapped_sum(centre, offset, cells->box.width)))
            sum += 9 - offset.row * offset.row - offset.col * offset.col;
    return sum;
}

Pose pose_find(const Board *cells) {
    Cell anchors[MOST_ANCHORS];
    int count = 0;
    int most = 0;
    BOARD_EACH (cell, cells) {
        int here = crowding(cells, cell);
        count = here > most ? 0 : count;
        most = int_max(most, here);
        if (here == most && count < MOST_ANCHORS)
            anchors[count++] = cell;
    }
    count = int_min(count, 1 + MOST_ANCHORS_TIMES_CELLS / (1 + board_population(cells)));
    Pose best = {0};
    for (int i = 0; i < count * SHAPE_ORIENTATIONS; i++) {
        Pose pose = {i % SHAPE_ORIENTATIONS, anchors[i / SHAPE_ORIENTATIONS], 0};
        pose.key = key_of(pose, cells);
        if (pose.key > best.key)
            best = pose;
    }
    return best;
}

void pose_to_standard(Pose pose, const Board *from, Board *to) {
    LOCAL_BOARD(moved);
    board_init(&moved, from->box);
    BOARD_EACH (cell, from)
        board_set(&moved, standard_place(pose, cell, from->box.width), true);
    board_copy(to, &moved);
}

void pose_from_standard(Pose pose, const Board *from, Board *to) {
    int side = from->box.width;
    LOCAL_BOARD(moved);
    board_init(&moved, from->box);
    BOARD_EACH (cell, from) {
        Cell offset = turn_back(cell_offset(cell, -(side / 2), -(side / 2)), pose.orientation);
        board_set(&moved, wrapped_sum(pose.anchor, offset, side), true);
    }
    board_copy(to, &moved);
}
