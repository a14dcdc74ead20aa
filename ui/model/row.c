#include "ui/model/row.h"

#include "life/memory.h"
#include "pins/delta_pins.h"

#include <stdlib.h>

/* Of a start for a row as the file has it. */
typedef struct {
    bool known;
    Verdict verdict;
} KnownVerdict;

struct RowVerdicts {
    DeltaPins *pins;           /* the document's */
    KnownVerdict *of_solution; /* by row */
    size_t count, capacity;
};

RowVerdicts *row_verdicts_new(const Pins *pins, Space space) {
    RowVerdicts *verdicts = memory_new(1, sizeof *verdicts);
    verdicts->pins = delta_pins_new(pins, space);
    return verdicts;
}

void row_verdicts_free(RowVerdicts *verdicts) {
    delta_pins_free(verdicts->pins);
    free(verdicts->of_solution);
    free(verdicts);
}

/* False if the solution has no start for the row. */
static bool solution_verdict(const Model *model, size_t index, Verdict *verdict) {
    RowVerdicts *verdicts = model->document.row_verdicts;
    const Solution *solution = model->config->solution;
    if (!solution ||
        model->config->document->rows_differ) /* the set does not hold such rows exactly */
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
        const PinMap *pins = delta_pins_hard(verdicts->pins, puzzle.delta);
        *row = (KnownVerdict){true, verdict_of_start(&puzzle, pins, &start, &chain)};
    }
    if (row->known)
        *verdict = row->verdict;
    return row->known;
}

/* A solution that the user has named is shown as it is, until solve all has been asked to do
 * better. */
static bool stored_is_exact(const Model *model, size_t index) {
    return (!model->config->solution || model->document.solve_all) &&
           row_result_is_exact(result_store_row(model->document.store, index));
}

const History *row_history(const Model *model, size_t index) {
    const History *history = model_history_of(model, index);
    return history && history_untouched(history) &&
                   history_current(history)->status.verdict.outcome != OUTCOME_SOLVED &&
                   stored_is_exact(model, index)
               ? NULL
               : history;
}

void row_workspace(const Model *model, size_t index, Workspace *work) {
    const ExplorerConfig *config = model->config;
    document_workspace(config->document, index, work);
    for (size_t i = 0; i < config->pins.count; i++)
        pins_append(&work->pins, config->pins.items[i]);
}

int row_target_edits(const Model *model) {
    LOCAL_PUZZLE(original);
    puzzle_set_get(model_set(model), model->document.index, &original);
    puzzle_set_space(&original, model->state->work.puzzle.space);
    return board_distance(&original.target.live, &model->state->work.puzzle.target.live);
}

StartOrigin row_opening_start(const Model *model, size_t index, Board *start) {
    const Solution *solution = model->config->solution;
    if (solution && !stored_is_exact(model, index) &&
        solution_start(solution, model_set(model)->rows[index].id, start))
        return START_OF_SOLUTION;
    return result_store_start(model->document.store, index, start) ? START_STORED : START_NONE;
}

bool row_start_in_history(const Model *model, size_t index, Board *start) {
    const History *history = row_history(model, index);
    int delta = model_set(model)->rows[index].delta;
    LOCAL_CHAIN(chain);
    if (history)
        snapshot_chain(history_current(history), &chain);
    if (chain.depth >= delta)
        board_copy(start, &chain.board[delta]);
    return chain.depth >= delta;
}

void row_store_result(Model *model) {
    const State *state = model->state;
    const Workspace *work = &state->work;
    const SearchStatus *status = &state->status;
    /* A stored start, or a solution's, is in the store already. A workspace's own chain is not. */
    bool in_store =
        status->phase == SEARCH_NOT_MADE && state->edit == 0 && !model->config->document->workspace;
    bool scored = work->from.kaggle || model->document.solve_all;
    if (model->document.stored_revision == model->revision || !scored || in_store ||
        search_is_pending(status))
        return;
    model->document.stored_revision = model->revision;
    int delta = model_set(model)->rows[model->document.index].delta;
    bool is_result =
        status->verdict.outcome == OUTCOME_SOLVED || status->verdict.outcome == OUTCOME_CLOSEST;
    if (is_result &&
        box_equal(space_target_box(work->puzzle.space),
                  space_target_box(model_set(model)->space)) &&
        work->chain.depth >= delta && work->puzzle.space.edges == model_set(model)->space.edges &&
        rule_equal(&work->puzzle.space.rule, &model_set(model)->space.rule) &&
        row_target_edits(model) == 0)
        result_store_offer(model->document.store, model->document.index, &work->chain.board[delta],
                           status->seconds);
}

bool row_solved_only_as_edited(const Model *model, size_t index) {
    const History *history = row_history(model, index);
    Score score;
    return history && history_current(history)->edit != 0 &&
           history_current(history)->status.verdict.outcome == OUTCOME_SOLVED &&
           !row_result_is_exact(result_store_row(model->document.store, index)) &&
           result_store_score(model->document.store, &score);
}

RowStanding row_standing(const Model *model, size_t index) {
    const History *history = row_history(model, index);
    RowResult stored = result_store_row(model->document.store, index);
    RowStanding standing = {stored.has_start, stored.verdict, stored.seconds};
    if (history) {
        const SearchStatus *status = &history_current(history)->status;
        return (RowStanding){true, status->verdict,
                             status->seconds > 0 ? status->seconds : stored.seconds};
    }
    if (!stored_is_exact(model, index))
        standing.tried |= solution_verdict(model, index, &standing.verdict);
    return standing;
}
