#include "ui/model/obstacles.h"

enum { MOST_STEPS_RECALLED = 12 };

bool obstacles_suspected(const Model *model) {
    const SearchStatus *status = &model->state->status;
    if (model->state->conflict.pins.count > 0)
        return true;
    if (status->phase != SEARCH_ENDED && status->phase != SEARCH_STOPPED)
        return false;
    return status->verdict.outcome == OUTCOME_CLOSEST
               ? model->findings.stuck.behind.count > 0
               : status->verdict.outcome == OUTCOME_UNDECIDED && model->findings.pins.any;
}

bool obstacles_recall_chain(const Model *model, const PinMap *pins, Chain *chain) {
    const History *history = model_history(model);
    const Puzzle *puzzle = &model->state->work.puzzle;
    for (size_t back = 0; back <= history->step && back < MOST_STEPS_RECALLED; back++) {
        snapshot_chain(history->steps.items[history->step - back], chain);
        if (chain->depth < puzzle->delta)
            continue;
        chain->depth = puzzle->delta;
        chain_reframe(chain, puzzle->space);
        if (verdict_of_chain(puzzle, pins, chain).outcome == OUTCOME_SOLVED)
            return true;
    }
    return false;
}

/* The pins that the last exact chain goes against. If no such chain is known, all the hard pins. */
static void find_broken(const Model *model, Pins *pins) {
    const Workspace *work = &model->state->work;
    const PinMap *map = &model->findings.pins;
    LOCAL_PIN_MAP(none);
    LOCAL_CHAIN(exact);
    pin_map_init(&none, &(Pins){0}, work->puzzle.space, work->puzzle.delta);
    bool recalled = obstacles_recall_chain(model, &none, &exact);
    if (!recalled && model->findings.stuck.behind.count > 0) {
        pins_copy(pins, &model->findings.stuck.behind);
        return;
    }
    LOCAL_MARKS(broken);
    marks_copy(&broken, &map->dead);
    for (int g = 1; g <= work->puzzle.delta; g++)
        if (recalled)
            preferences_unmet(map, g, &exact.board[g], &broken.at[g]);
        else
            board_or(&broken.at[g], &map->alive.at[g]);
    LOCAL_CONFLICT(conflict);
    conflict_from_proof(&work->pins, work->puzzle.space, &broken, &conflict);
    pins_copy(pins, conflict.pins.count > 0 ? &conflict.pins : &model->findings.stuck.behind);
}

void obstacles_find(const Model *model, Pins *pins) {
    Outcome outcome = model->state->status.verdict.outcome;
    pins->count = 0;
    if (outcome_decides(outcome))
        pins_copy(pins, &model->state->conflict.pins);
    else if (model_lift(model))
        pins_append(pins, model_lift(model)->pin);
    else
        find_broken(model, pins);
}
