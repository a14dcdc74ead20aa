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

/* A submission does not say what it was made for. But no search gives a start that does worse than
 * an empty board, and one that reaches the target at another delta was made for that. */
static bool is_for_another_puzzle(const Puzzle *puzzle, const Board *start, int wrong) {
    if (wrong > board_population(&puzzle->target.live))
        return true;
    LOCAL_BOARD(board);
    board_copy(&board, start);
    for (int steps = 1; wrong > 0 && steps <= MAX_DELTA; steps++) {
        space_step(puzzle->space, &board, &board);
        if (target_misses(&puzzle->target, &board, NULL) == 0)
            return true;
    }
    return false;
}

static void compare_starts(const PuzzleSet *puzzles, int64_t id, const Board *old, const Board *new,
                           LostRows *count) {
    size_t index;
    if (!puzzles || !puzzle_set_find(puzzles, id, &index)) {
        count->lost++;
        return;
    }
    LOCAL_PUZZLE(puzzle);
    puzzle_set_get(puzzles, index, &puzzle);
    int wrong = wrong_cells(&puzzle, old);
    if (wrong_cells(&puzzle, new) > wrong)
        count->worse++;
    else
        count->lost += is_for_another_puzzle(&puzzle, old, wrong);
}

static void compare_row(const PuzzleSet *old, size_t row, const PuzzleSet *new,
                        const PuzzleSet *puzzles, LostRows *count) {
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
            compare_starts(old->has[LAYER_TARGET] ? NULL : puzzles, old->rows[row].id, &before,
                           &after, count);
            return;
        }
    }
}

LostRows lost_rows_count(const PuzzleSet *old, const PuzzleSet *new, const PuzzleSet *puzzles) {
    bool comparable = same_size(old, new);
    for (SetLayer layer = 0; layer < LAYER_COUNT; layer++)
        comparable &= !old->has[layer] || new->has[layer];
    if (!comparable)
        return (LostRows){.lost = old->count};
    bool judged = puzzles && same_size(old, puzzles) && kaggle_can_hold(puzzles->space);
    LostRows count = {0};
    for (size_t row = 0; row < old->count; row++)
        compare_row(old, row, new, judged ? puzzles : NULL, &count);
    return count;
}
