#include "solver/batch/batch.h"

#include <inttypes.h>
#include <string.h>

bool batch_check_warm_up(const Batch *batch, Error *error) {
    if (batch->warm_up == 0)
        return true;
    const char *clash = batch->goal == GOAL_LIKELIEST           ? "the likeliest past"
                        : batch->minimise                       ? "minimising"
                        : batch->puzzles->space.max_population  ? "a limit on population"
                        : pins_soft(batch->pins, MAX_DELTA) > 0 ? "soft pins"
                                                                : NULL;
    if (clash)
        return ERROR_AT(error, NULL, 0, "a warm-up does not go with %s", clash);
    for (size_t i = 0; i < batch->rows.count; i++) {
        const PuzzleRow *row = &batch->puzzles->rows[batch->rows.items[i]];
        if (row->delta + batch->warm_up > MAX_DELTA)
            return ERROR_AT(error, NULL, 0,
                            "id %" PRId64 " has delta %d, so a warm-up of %d would pass the limit "
                            "of %d generations",
                            row->id, row->delta, batch->warm_up, MAX_DELTA);
    }
    return true;
}

static uint64_t mix(uint64_t hash, const int *values, size_t count) {
    for (size_t i = 0; i < count; i++)
        hash = random_scramble(hash + 1 + (uint32_t)values[i]);
    return hash;
}

#define MIX(hash, ...)                                                                             \
    mix(hash, (const int[]){__VA_ARGS__}, sizeof((const int[]){__VA_ARGS__}) / sizeof(int))

static uint64_t mix_number(uint64_t hash, double number) {
    uint64_t bits;
    memcpy(&bits, &number, sizeof bits);
    return random_scramble(hash + 1 + bits);
}

uint64_t batch_question(const Batch *batch, size_t index) {
    LOCAL_PUZZLE(puzzle);
    puzzle_set_get(batch->puzzles, index, &puzzle);
    Method method = batch->any_method ? (Method){0} : batch->method;
    uint64_t hash = MIX(random_scramble(method.seed), (int)method.strategy, method.no_quiet_space,
                        batch->minimise, puzzle.delta, (int)puzzle.space.edges, puzzle.space.width);
    for (int i = 0; i < board_word_count(&puzzle.target.live); i++)
        hash = random_scramble(hash + 1 + puzzle.target.live.words[i]);
    for (int i = 0; !rule_is_life(&puzzle.space.rule) && i < WINDOW_STATES / 64; i++)
        hash = random_scramble(hash + 1 + puzzle.space.rule.unlike_life[i]);
    if (puzzle.space.symmetry != SYMMETRY_C1 || puzzle.space.max_population)
        hash = MIX(hash, (int)puzzle.space.symmetry, puzzle.space.max_population);
    for (int i = 0; i < board_word_count(&puzzle.target.dont_care); i++)
        hash = random_scramble(hash + 1 + puzzle.target.dont_care.words[i]);
    for (PolicyOption option = 0; method.changes && option < POLICY_OPTION_COUNT; option++)
        if (method.changes->given[option])
            hash = mix_number(MIX(hash, (int)option), method.changes->value[option]);
    if (batch->warm_up > 0)
        hash = MIX(hash, -2, batch->warm_up);
    if (batch->goal == GOAL_LIKELIEST)
        hash = MIX(hash, -1);
    else if (batch->work > 0)
        hash = mix_number(hash, (double)batch->work);
    return pins_hash(batch->pins, hash);
}

uint64_t batch_puzzle(const Batch *batch, size_t index) {
    return batch_question(
        &(Batch){.puzzles = batch->puzzles, .pins = batch->pins, .goal = batch->goal}, index);
}

void batch_journal_row(const Batch *batch, size_t index, RowResult work, bool found) {
    LOCAL_BOARD(start);
    if (!batch->journal || !results_start(batch->results, index, &start))
        return;
    int warm_up = results_ancestor(batch->results, index, &start);
    JournalEntry entry = {batch->puzzles->rows[index].id,
                          work.attempts > 0 ? batch_question(batch, index) : JOURNAL_NO_ATTEMPT,
                          work.allowed,
                          work.seconds,
                          work.impossible,
                          &start,
                          .made_for = found ? batch_puzzle(batch, index) : 0,
                          .warm_up = warm_up};
    journal_append(batch->journal, &entry);
}
