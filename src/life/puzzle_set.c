#include "life/puzzle_set.h"

#include "life/memory.h"

#include <stdlib.h>
#include <string.h>

/* Each board row starts on a byte. */
static size_t row_bytes(const PuzzleSet *set) {
    return ((size_t)set->space.width + 7) / 8;
}

static size_t packed_bytes(const PuzzleSet *set) {
    return row_bytes(set) * (size_t)set->space.height;
}

void puzzle_set_free(PuzzleSet *set) {
    board_free(&set->dont_care);
    free(set->rows);
    free(set->by_id);
    for (SetLayer layer = 0; layer < LAYER_COUNT; layer++)
        free(set->cells[layer]);
    *set = (PuzzleSet){0};
}

void puzzle_set_copy(PuzzleSet *to, const PuzzleSet *from) {
    *to = *from;
    to->dont_care = (Board){0};
    if (from->dont_care.words)
        board_copy(&to->dont_care, &from->dont_care);
    to->rows = memory_clone(from->rows, from->count * sizeof *from->rows);
    to->row_capacity = from->count;
    to->by_id = memory_clone(from->by_id, from->by_id_size * sizeof *from->by_id);
    for (SetLayer layer = 0; layer < LAYER_COUNT; layer++) {
        to->cell_capacity[layer] = from->has[layer] ? from->count : 0;
        to->cells[layer] =
            memory_clone(from->cells[layer], to->cell_capacity[layer] * packed_bytes(from));
    }
}

void puzzle_set_init_starts(PuzzleSet *starts, const PuzzleSet *puzzles) {
    puzzle_set_copy(starts,
                    &(PuzzleSet){puzzles->space, .rows = puzzles->rows, .count = puzzles->count,
                                 .by_id = puzzles->by_id, .by_id_size = puzzles->by_id_size});
    free(starts->cells[LAYER_START]);
    starts->has[LAYER_START] = true;
    starts->cells[LAYER_START] = memory_new(starts->count, packed_bytes(starts));
    starts->cell_capacity[LAYER_START] = starts->count;
}

/* Where the id is in the table, or where it would go. */
static uint32_t *slot_of(const PuzzleSet *set, int64_t id) {
    size_t at = random_scramble((uint64_t)id) & (set->by_id_size - 1);
    while (set->by_id[at] && set->rows[set->by_id[at] - 1].id != id)
        at = (at + 1) & (set->by_id_size - 1);
    return &set->by_id[at];
}

static void grow_index(PuzzleSet *set) {
    free(set->by_id);
    set->by_id_size = set->by_id_size ? 2 * set->by_id_size : 16;
    set->by_id = memory_new(set->by_id_size, sizeof *set->by_id);
    for (size_t i = 0; i < set->count; i++)
        *slot_of(set, set->rows[i].id) = (uint32_t)i + 1;
}

size_t puzzle_set_add(PuzzleSet *set, PuzzleRow row) {
    if (2 * set->count >= set->by_id_size)
        grow_index(set);
    size_t index = set->count++;
    set->rows = memory_reserve(set->rows, &set->row_capacity, set->count, sizeof row);
    set->rows[index] = row;
    *slot_of(set, row.id) = (uint32_t)set->count;
    size_t bytes = packed_bytes(set);
    for (SetLayer layer = 0; layer < LAYER_COUNT; layer++)
        if (set->has[layer]) {
            set->cells[layer] =
                memory_reserve(set->cells[layer], &set->cell_capacity[layer], set->count, bytes);
            memset(set->cells[layer] + index * bytes, 0, bytes);
        }
    return index;
}

bool puzzle_set_find(const PuzzleSet *set, int64_t id, size_t *index) {
    uint32_t number = set->count ? *slot_of(set, id) : 0;
    if (number)
        *index = number - 1;
    return number != 0;
}

void puzzle_set_store(PuzzleSet *set, size_t index, SetLayer layer, const Board *board) {
    LOCAL_BOARD(framed);
    board_reframe(&framed, space_target_box(set->space), board);
    unsigned char *byte = set->cells[layer] + index * packed_bytes(set);
    for (int at = 0; at < board_word_count(&framed); at += framed.stride)
        for (size_t i = 0; i < row_bytes(set); i++)
            *byte++ = (unsigned char)(framed.words[(size_t)at + i / 8] >> 8 * (i % 8));
    if (layer == LAYER_TARGET)
        set->rows[index].population = board_population(&framed);
}

void puzzle_set_load(const PuzzleSet *set, size_t index, SetLayer layer, Board *board) {
    board_init(board, space_target_box(set->space));
    const unsigned char *byte = set->cells[layer] + index * packed_bytes(set);
    for (int at = 0; at < board_word_count(board); at += board->stride)
        for (size_t i = 0; i < row_bytes(set); i++)
            board->words[(size_t)at + i / 8] |= (uint64_t)*byte++ << 8 * (i % 8);
}

void puzzle_set_get(const PuzzleSet *set, size_t index, Puzzle *puzzle) {
    LOCAL_BOARD(target);
    puzzle_set_load(set, index, LAYER_TARGET, &target);
    puzzle->id = set->rows[index].id;
    puzzle->delta = set->rows[index].delta;
    puzzle->space = set->space;
    board_reframe(&puzzle->target.live, space_box(set->space, 0), &target);
    board_free(&puzzle->target.dont_care);
    target_add_dont_care(&puzzle->target, &set->dont_care);
}
