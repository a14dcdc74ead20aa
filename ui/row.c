#include "ui/row.h"

/* Of a start for a row as the file has it. */
static Verdict start_verdict(const Model *model, size_t index, const Board *start) {
    Puzzle puzzle;
    Chain chain;
    puzzle_set_get(model_set(model), index, &puzzle);
    chain_from_start(&chain, puzzle.space, puzzle.delta, start);
    if (model->opening->pins.count > 0)
        return verdict_of_chain(&puzzle, &model->opening->pins, &chain);
    int wrong = board_distance(&chain.board[0], &puzzle.target);
    return (Verdict){wrong ? OUTCOME_CLOSEST : OUTCOME_SOLVED, wrong, 0};
}

bool row_solved_in_batch(const Model *model, size_t index, Board *start) {
    if (!solve_all_start(model->solve_all, index, start))
        return false;
    return start_verdict(model, index, start).outcome == OUTCOME_SOLVED;
}

const Sheet *row_sheet(const Model *model, size_t index) {
    const Sheet *sheet = model_sheet(model, index);
    Board start;
    return sheet && sheet_untouched(sheet) &&
                   snapshot_standing(sheet_current(sheet))->verdict.outcome != OUTCOME_SOLVED &&
                   row_solved_in_batch(model, index, &start)
               ? NULL
               : sheet;
}

int row_target_edits(const Model *model) {
    Puzzle original;
    puzzle_set_get(model_set(model), model->index, &original);
    return board_distance(&original.target, &model->state.work.puzzle.target);
}

bool row_known_start(const Model *model, size_t index, Board *start) {
    const PuzzleRow *row = &model_set(model)->rows[index];
    const Sheet *sheet = row_sheet(model, index);
    const Solution *solution = model->opening->solution;
    if (!sheet)
        return row_solved_in_batch(model, index, start) ||
               (solution && solution_start(solution, row->id, start)) ||
               solve_all_start(model->solve_all, index, start);
    Chain chain;
    snapshot_chain(sheet_current(sheet), &chain);
    if (chain.depth >= row->delta)
        board_copy(start, &chain.board[row->delta]);
    return chain.depth >= row->delta;
}

bool row_verdict(const Model *model, size_t index, Verdict *verdict) {
    const Sheet *sheet = row_sheet(model, index);
    Board start;
    if (sheet)
        *verdict = snapshot_standing(sheet_current(sheet))->verdict;
    else if (row_known_start(model, index, &start))
        *verdict = start_verdict(model, index, &start);
    else
        return false;
    return true;
}
