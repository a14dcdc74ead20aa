#include "solver/batch/results.h"

#include "life/memory.h"
#include "solver/thread.h"

#include <math.h>
#include <stdlib.h>

struct Results {
    const PuzzleSet *puzzles;
    TieBreak ties;
    DeltaPins *pins;

    pthread_mutex_t lock; /* guards all below */
    PuzzleSet starts;     /* a row for each puzzle, and then the rows with unknown ids */
    PuzzleSet ancestors;  /* empty until some row has one */
    RowResult *accounts;
};

Results *results_new(const PuzzleSet *puzzles, const Pins *pins, TieBreak ties) {
    Results *results = memory_new(1, sizeof *results);
    results->puzzles = puzzles;
    results->ties = ties;
    results->pins = delta_pins_new(pins, puzzles->space);
    pthread_mutex_init(&results->lock, NULL);
    puzzle_set_init_starts(&results->starts, puzzles);
    results->accounts = memory_new(puzzles->count, sizeof(RowResult));
    return results;
}

void results_free(Results *results) {
    if (!results)
        return;
    pthread_mutex_destroy(&results->lock);
    puzzle_set_free(&results->starts);
    puzzle_set_free(&results->ancestors);
    delta_pins_free(results->pins);
    free(results->accounts);
    free(results);
}

static bool beats(const Results *results, size_t index, RowResult offered, const Board *start) {
    RowResult held = results->accounts[index];
    if (!held.has_start || row_result_breaks_pins(held) != row_result_breaks_pins(offered))
        return !held.has_start || row_result_breaks_pins(held);
    if (held.verdict.wrong != offered.verdict.wrong)
        return offered.verdict.wrong < held.verdict.wrong;
    if (held.preferences.unmet != offered.preferences.unmet)
        return offered.preferences.unmet < held.preferences.unmet;
    if (results->ties == TIES_KEEP_FIRST)
        return offered.warm_up > held.warm_up;
    LOCAL_BOARD(old);
    puzzle_set_load(&results->starts, index, LAYER_START, &old);
    return board_population(start) < board_population(&old);
}

/* `oldest` is `warm_up` generations behind the start. */
static bool take(Results *results, size_t index, const Board *oldest, int warm_up, bool always) {
    LOCAL_PUZZLE(puzzle);
    LOCAL_CHAIN(chain);
    puzzle_set_get(results->puzzles, index, &puzzle);
    LOCAL_CHAIN(past);
    if (warm_up > 0)
        chain_from_start(&past, puzzle.space, warm_up, oldest);
    const Board *start = warm_up > 0 ? &past.board[0] : oldest;
    RowResult offered = {.verdict = verdict_of_start(
                             &puzzle, delta_pins_hard(results->pins, puzzle.delta), start, &chain),
                         .has_start = true,
                         .warm_up = warm_up};
    if (warm_up > 0 && !row_result_is_exact(offered))
        return false;
    offered.preferences = preferences_count(delta_pins_soft(results->pins, puzzle.delta), &chain);
    HOLD(&results->lock);
    bool better = always || beats(results, index, offered, start);
    if (better) {
        RowResult *result = &results->accounts[index];
        result->has_start = true;
        result->verdict = offered.verdict;
        result->preferences = offered.preferences;
        result->warm_up = warm_up;
        puzzle_set_store(&results->starts, index, LAYER_START, start);
    }
    if (better && warm_up > 0) {
        if (results->ancestors.count == 0)
            puzzle_set_init_starts(&results->ancestors, results->puzzles);
        puzzle_set_store(&results->ancestors, index, LAYER_START, oldest);
    }
    return better;
}

bool results_offer(Results *results, size_t index, const Board *start) {
    return take(results, index, start, 0, false);
}

bool results_offer_ancestor(Results *results, size_t index, const Board *ancestor, int warm_up) {
    return take(results, index, ancestor, warm_up, false);
}

void results_replace(Results *results, size_t index, const Board *start) {
    take(results, index, start, 0, true);
}

void results_keep_unknown(Results *results, PuzzleRow row, const Board *start) {
    HOLD(&results->lock);
    PuzzleSet *starts = &results->starts;
    size_t index;
    if (!puzzle_set_find(starts, row.id, &index))
        puzzle_set_store(starts, puzzle_set_add(starts, row), LAYER_START, start);
}

void results_offer_obvious(Results *results, size_t index) {
    int delta = results->puzzles->rows[index].delta;
    results_offer(results, index, &delta_pins_hard(results->pins, delta)->alive.at[delta]);
}

size_t results_offer_all(Results *results, const PuzzleSet *submission) {
    size_t unknown_rows = 0;
    for (size_t i = 0; i < submission->count; i++) {
        LOCAL_BOARD(start);
        size_t index;
        puzzle_set_load(submission, i, LAYER_START, &start);
        if (puzzle_set_find(results->puzzles, submission->rows[i].id, &index)) {
            results_offer(results, index, &start);
            continue;
        }
        unknown_rows++;
        results_keep_unknown(results, submission->rows[i], &start);
    }
    return unknown_rows;
}

void results_add_work(Results *results, size_t index, RowResult work) {
    HOLD(&results->lock);
    RowResult *result = &results->accounts[index];
    result->attempts += work.attempts;
    result->seconds += work.seconds;
    result->allowed = fmax(result->allowed, work.allowed);
    result->impossible |= work.impossible;
}

RowResult results_row(Results *results, size_t index) {
    HOLD(&results->lock);
    return results->accounts[index];
}

Verdict results_verdict(Results *results, size_t index) {
    RowResult result = results_row(results, index);
    if (!result.impossible || row_result_is_exact(result))
        return result.verdict;
    int delta = results->puzzles->rows[index].delta;
    const PinMap *pins = delta_pins_hard(results->pins, delta);
    Verdict proof = {pin_map_demands(pins, delta) ? OUTCOME_IMPOSSIBLE : OUTCOME_NO_PREDECESSOR,
                     result.verdict.wrong, .proof_delta = delta};
    verdict_limit_proof(&proof, &(Puzzle){.delta = delta}, pins);
    return proof;
}

bool results_start(Results *results, size_t index, Board *start) {
    HOLD(&results->lock);
    bool has = index >= results->puzzles->count || results->accounts[index].has_start;
    if (has)
        puzzle_set_load(&results->starts, index, LAYER_START, start);
    return has;
}

int results_ancestor(Results *results, size_t index, Board *ancestor) {
    HOLD(&results->lock);
    int warm_up = results->accounts[index].warm_up;
    if (warm_up > 0)
        puzzle_set_load(&results->ancestors, index, LAYER_START, ancestor);
    return warm_up;
}

void results_copy_starts(Results *results, PuzzleSet *starts) {
    HOLD(&results->lock);
    puzzle_set_copy(starts, &results->starts);
}

void results_score(Results *results, Score *score) {
    const PuzzleSet *puzzles = results->puzzles;
    *score = (Score){.cells = box_area(space_target_box(puzzles->space))};
    HOLD(&results->lock);
    for (size_t i = 0; i < puzzles->count; i++) {
        const RowResult *result = &results->accounts[i];
        int wrong = result->has_start ? result->verdict.wrong : puzzles->rows[i].population;
        score->untried += !result->has_start;
        ScoreLine *lines[] = {&score->by_delta[puzzles->rows[i].delta], &score->all};
        for (int k = 0; k < 2; k++) {
            lines[k]->boards++;
            lines[k]->exact += row_result_is_exact(*result);
            lines[k]->wrong_cells += (size_t)wrong;
        }
    }
}

const PuzzleSet *results_rows(const Results *results) {
    return &results->starts;
}

DeltaPins *results_pins(const Results *results) {
    return results->pins;
}
