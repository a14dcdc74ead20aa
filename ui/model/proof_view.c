#include "ui/model/proof_view.h"

#include "life/memory.h"
#include "solver/proof/refuted.h"

/* The population of a start that is proved minimal; otherwise 0. */
static int proved_least(const State *state) {
    const Chain *chain = &state->work.chain;
    return state->status.phase == SEARCH_MINIMISED && state->status.minimised.proved
               ? board_population(&chain->board[chain->depth])
               : 0;
}

static const Orphans *orphans_in_view(const Model *model) {
    for (int i = 0; i < model->findings.end_count; i++)
        if (model->findings.ends[i].orphans.count > 0)
            return &model->findings.ends[i].orphans;
    return NULL;
}

const char *proof_view_subject(const Model *model) {
    Outcome outcome = model->state->status.verdict.outcome;
    if (outcome_is_proof(outcome))
        return outcome == OUTCOME_IMPOSSIBLE ? "no chain obeys the pins"
                                             : "there is no predecessor";
    if (proved_least(model->state) > 0)
        return "the start is minimal";
    return orphans_in_view(model) ? "the first orphan has no parent" : NULL;
}

ProofOrder *proof_view_order(const Model *model) {
    const State *state = model->state;
    const Puzzle *puzzle = &state->work.puzzle;
    ProofOrder *order = memory_new(1, sizeof *order);
    if (outcome_is_proof(state->status.verdict.outcome)) {
        order->verdict = state->status.verdict;
        puzzle_copy(&order->puzzle, puzzle);
        pin_map_copy(&order->pins, &model->findings.pins, puzzle->delta);
        marks_copy(&order->blamed, &state->conflict.cells);
        order->catalogue = model_catalogue(model);
        order->seconds = model->config->seconds;
    } else if (proved_least(state) > 0) {
        Question question = {.problem = {puzzle, .pins = &model->findings.pins}};
        refuted_by_minimum(&question, proved_least(state), &order->certificate);
    } else {
        refuted_by_orphans(puzzle, orphans_in_view(model), &order->certificate);
    }
    return order;
}
