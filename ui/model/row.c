#include "ui/model/row.h"

#include "life/memory.h"

#include <stdlib.h>

/* Of a start for a row as the file has it. */
typedef struct {
    bool known;
    Verdict verdict;
} KnownVerdict;

struct RowVerdicts {
    PinMap pins;               /* the config's, for every delta */
    KnownVerdict *of_solution; /* by row */
    size_t count, capacity;
};

RowVerdicts *row_verdicts_new(const ExplorerConfig *config) {
    RowVerdicts *verdicts = memory_new(1, sizeof *verdicts);
    pin_map_init(&verdicts->pins, &config->pins, config->document->set.space, MAX_DELTA);
    return verdicts;
}

void row_verdicts_free(RowVerdicts *verdicts) {
    pin_map_free(&verdicts->pins);
    free(verdicts->of_solution);
    free(verdicts);
}

/* False if the solution has no start for the row. */
static bool solution_verdict(const Model *model, size_t index, Verdict *verdict) {
    RowVerdicts *verdicts = model->document.row_verdicts;
    const Solution *solution = model->config->solution;
    if (!solution)
        return false;
    verdicts->of_solution =
        memory_reserve(verdicts->of_solution, &verdicts->capacity, index + 1, sizeof(KnownVerdict));
    while (verdicts->count <= index)
        verdicts->of_solution[verdicts->count++].known = false;
    KnownVerdict *row = &verdicts->of_solution[index];
    LOCAL_BOARD(start);
    if (!row->known && solution_start(solution, model_set(model)->rows[index].id, &start)) {
        LOCAL_PUZZLE(puzzle);
        LOCAL_CHAIN(chain);
        puzzle_set_get(model_set(model), index, &puzzle);
        *row = (KnownVerdict){true, verdict_of_start(&puzzle, &verdicts->pins, &start, &chain)};
    }
    if (row->known)
        *verdict = row->verdict;
    return row->known;
}

bool row_solved_in_batch(const Model *model, size_t index, Board *start) {
    return row_result_is_exact(solve_all_result(model->document.solve_all, index)) &&
           solve_all_start(model->document.solve_all, index, start);
}

const History *row_history(const Model *model, size_t index) {
    const History *history = model_history_of(model, index);
    LOCAL_BOARD(start);
    return history && history_untouched(history) &&
                   snapshot_status(history_current(history))->verdict.outcome != OUTCOME_SOLVED &&
                   row_solved_in_batch(model, index, &start)
               ? NULL
               : history;
}

int row_target_edits(const Model *model) {
    LOCAL_PUZZLE(original);
    puzzle_set_get(model_set(model), model->document.index, &original);
    puzzle_set_space(&original, model->state->work.puzzle.space);
    return board_distance(&original.target.live, &model->state->work.puzzle.target.live);
}

bool row_known_start(const Model *model, size_t index, Board *start) {
    const PuzzleRow *row = &model_set(model)->rows[index];
    const History *history = row_history(model, index);
    const Solution *solution = model->config->solution;
    if (!history)
        return row_solved_in_batch(model, index, start) ||
               (solution && solution_start(solution, row->id, start)) ||
               solve_all_start(model->document.solve_all, index, start);
    LOCAL_CHAIN(chain);
    snapshot_chain(history_current(history), &chain);
    if (chain.depth >= row->delta)
        board_copy(start, &chain.board[row->delta]);
    return chain.depth >= row->delta;
}

bool row_verdict(const Model *model, size_t index, Verdict *verdict) {
    const History *history = row_history(model, index);
    RowResult result = solve_all_result(model->document.solve_all, index);
    *verdict = history ? snapshot_status(history_current(history))->verdict : result.verdict;
    return history || row_result_is_exact(result) || solution_verdict(model, index, verdict) ||
           result.has_start;
}
