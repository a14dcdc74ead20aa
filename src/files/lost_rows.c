#include "files/lost_rows.h"

#include "kaggle/kaggle.h"
#include "life/chain.h"

static bool same_size(const PuzzleSet *a, const PuzzleSet *b) {
    return a->space.height == b->space.height && a->space.width == b->space.width;
}

static int wrong_cells(const Puzzle *puzzle, const Board *start) {
    LOCAL_CHAIN(chain);
    chain_from_start(&chain, puzzle->space, puzzle->delta, start);
    return target_misses(&puzzle->target, &chain.board[0], NULL);
}

bool lost_rows_find_start(const PuzzleSet *table, int64_t id, const Board *start, size_t *row) {
    if (!table || !table->has[LAYER_START] || !puzzle_set_find(table, id, row))
        return false;
    LOCAL_BOARD(held);
    puzzle_set_load(table, *row, LAYER_START, &held);
    return held.box.height == start->box.height && held.box.width == start->box.width &&
           board_equal(&held, start);
}

static void compare_starts(const Replacement *replacement, size_t row, const Board *old,
                           const Board *new, LostRows *count) {
    const PuzzleSet *puzzles = replacement->puzzles;
    int64_t id = replacement->old->rows[row].id;
    size_t index;
    if (!puzzles || replacement->old->has[LAYER_TARGET] || !puzzle_set_find(puzzles, id, &index)) {
        count->lost++;
        return;
    }
    LOCAL_PUZZLE(puzzle);
    puzzle_set_get(puzzles, index, &puzzle);
    if (!replacement->no_replay && wrong_cells(&puzzle, new) > wrong_cells(&puzzle, old))
        count->worse++;
    else if (!board_is_empty(old) && !(replacement->released && replacement->released[row]))
        count->unrecorded += !lost_rows_find_start(replacement->backup, id, old, &index);
}

static void compare_row(const Replacement *replacement, size_t row, LostRows *count) {
    const PuzzleSet *old = replacement->old;
    const PuzzleSet *new = replacement->new;
    size_t index;
    if (!puzzle_set_find(new, old->rows[row].id, &index) ||
        (old->has[LAYER_TARGET] && old->rows[row].delta != new->rows[index].delta)) {
        count->lost++;
        return;
    }
    for (SetLayer layer = 0; layer < LAYER_COUNT; layer++) {
        if (!old->has[layer])
            continue;
        LOCAL_BOARD(before);
        LOCAL_BOARD(after);
        puzzle_set_load(old, row, layer, &before);
        puzzle_set_load(new, index, layer, &after);
        if (!board_equal(&before, &after)) {
            compare_starts(replacement, row, &before, &after, count);
            return;
        }
    }
}

LostRows lost_rows_count(const Replacement *replacement) {
    const PuzzleSet *old = replacement->old;
    const PuzzleSet *new = replacement->new;
    const PuzzleSet *puzzles = replacement->puzzles;
    bool comparable = same_size(old, new);
    for (SetLayer layer = 0; layer < LAYER_COUNT; layer++)
        comparable &= !old->has[layer] || new->has[layer];
    if (!comparable)
        return (LostRows){.lost = old->count};
    Replacement judged = *replacement;
    if (puzzles && !(same_size(old, puzzles) && kaggle_can_hold(puzzles->space)))
        judged.puzzles = NULL;
    LostRows count = {0};
    for (size_t row = 0; row < old->count; row++)
        compare_row(&judged, row, &count);
    return count;
}
