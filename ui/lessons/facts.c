#include "ui/lessons/facts.h"

#include "ui/model/map_view.h"
#include "ui/model/row.h"
#include "ui/model/transition.h"
#include "ui/model/watch.h"

static int start_changes(const Workspace *work) {
    LOCAL_BOARD(start);
    board_reframe(&start, work->puzzle.target.live.box, workspace_board(work, work->chain.depth));
    return board_distance(&start, &work->puzzle.target.live);
}

static bool cursor_is_alive(const Model *model, int generation) {
    const Workspace *work = &model->state->work;
    return generation <= work->chain.depth &&
           board_get(workspace_board(work, generation), model->view.cursor);
}

static int forced_cells(const Model *model) {
    const ForcedView *forced = &model->view.forced;
    if (!forced->shown || forced->revision != model->revision || forced->result != SAT_YES)
        return -1;
    return board_population(&forced->cells.alive) + board_population(&forced->cells.dead);
}

/* No search has had a part in the board, since it was opened. */
static bool by_hand(const History *history) {
    for (size_t i = 0; i <= history->step; i++)
        if (history->steps.items[i]->status.phase != SEARCH_NOT_MADE)
            return false;
    return true;
}

static void gather_watched(const Cdcl *cdcl, int facts[FACT_COUNT]) {
    facts[FACT_WATCHING] = 1;
    facts[FACT_DECISIONS] = cdcl->counts[STEP_DECISION];
    facts[FACT_PROPAGATIONS] = cdcl->counts[STEP_PROPAGATION];
    facts[FACT_CONFLICTS] = cdcl->counts[STEP_CONFLICT];
    facts[FACT_TRACED] = cdcl->counts[STEP_TRACING];
    facts[FACT_LEARNED] = cdcl->counts[STEP_LEARNING];
    facts[FACT_JUMPS] = cdcl->counts[STEP_BACKJUMP];
    facts[FACT_REUSED] = cdcl->reuses;
    facts[FACT_WATCHED_PARENT] = cdcl->counts[STEP_SATISFIED];
    facts[FACT_WATCHED_NONE] = cdcl->counts[STEP_REFUTED];
    for (size_t i = 0; i < cdcl->step_count; i++)
        facts[FACT_OWN_DECISIONS] += cdcl->steps[i].by_hand;
}

static void gather(const Model *model, int facts[FACT_COUNT]) {
    const Workspace *work = &model->state->work;
    const SearchStatus *status = &model->state->status;
    Outcome outcome = !search_is_pending(status) ? status->verdict.outcome : OUTCOME_UNDECIDED;
    facts[FACT_FOCUS] = model->view.focus;
    facts[FACT_ROW] = model->view.cursor.row;
    facts[FACT_COLUMN] = model->view.cursor.col;
    facts[FACT_INSPECTOR] = (int)model->view.inspecting;
    facts[FACT_MAP] = (int)map_view_kind(model);
    facts[FACT_STRATEGY] = (int)model->state->settings.method.strategy;
    facts[FACT_SOLVED] = outcome == OUTCOME_SOLVED;
    facts[FACT_IMPOSSIBLE] = outcome == OUTCOME_IMPOSSIBLE;
    facts[FACT_NO_PREDECESSOR] = outcome == OUTCOME_NO_PREDECESSOR;
    facts[FACT_DEAD_END] = status->phase == SEARCH_DEAD_END;
    facts[FACT_RETREATS] = model->view.stepwise.retreats;
    facts[FACT_ORPHANS] = model->findings.ends[0].orphans.count;
    facts[FACT_DELTA] = work->puzzle.delta;
    facts[FACT_PINS] =
        marks_count(&model->findings.pins.dead, 1) + marks_count(&model->findings.pins.alive, 1);
    facts[FACT_EDITS] = row_target_edits(model);
    facts[FACT_TOGGLES] = marks_count(&work->toggled, 1);
    facts[FACT_WRONG] = status->verdict.wrong;
    facts[FACT_CHANGES] = start_changes(work);
    facts[FACT_ALTERNATIVE] = model->state->alternative.number + 1;
    facts[FACT_STARTS] = model->view.starts_counted;
    facts[FACT_FORCED] = forced_cells(model);
    facts[FACT_ALIVE] = cursor_is_alive(model, model->view.focus);
    facts[FACT_BORN] = facts[FACT_ALIVE] && model->view.focus < work->chain.depth &&
                       !cursor_is_alive(model, model->view.focus + 1);
    facts[FACT_PLAYED] = model->view.played;
    facts[FACT_BY_HAND] = by_hand(model_history(model));
    facts[FACT_WORDS] = model->config->document->words;
    facts[FACT_DISCOVERED] = status->phase == SEARCH_DISCOVERING ? status->discovering.cells : 0;
    facts[FACT_UNMET] = (int)model->findings.preferences.unmet;
    if (model->view.mode == MODE_WATCH)
        gather_watched(&model->view.watched->cdcl, facts);
}

bool facts_hold(const Model *model, const Conditions *goal) {
    int facts[FACT_COUNT] = {0};
    gather(model, facts);
    for (const Condition *term = goal->items; term < goal->items + goal->count; term++)
        if (facts[term->fact] < term->least || facts[term->fact] > term->most)
            return false;
    return true;
}

static void set_strategy(Model *model, int value) {
    Method method = model->state->settings.method;
    method.strategy = (Strategy)int_clamp(value, 0, STRATEGY_COUNT - 1);
    transition_preset_method(model, method);
}

void facts_set(Model *model, const Conditions *setting) {
    const Puzzle *puzzle = &model->state->work.puzzle;
    for (const Condition *term = setting->items; term < setting->items + setting->count; term++) {
        int value = term->least;
        if (term->fact == FACT_FOCUS)
            model->view.focus = int_clamp(value, 0, puzzle->delta);
        else if (term->fact == FACT_ROW)
            model->view.cursor.row = value;
        else if (term->fact == FACT_COLUMN)
            model->view.cursor.col = value;
        else if (term->fact == FACT_INSPECTOR)
            model->view.inspecting =
                (Inspecting)int_clamp(value, INSPECT_NOTHING, INSPECT_ENCODING);
        else if (term->fact == FACT_MAP)
            map_view_show(model, (MapKind)int_clamp(value, MAP_HIDDEN, MAP_OF_PAST));
        else if (term->fact == FACT_STRATEGY)
            set_strategy(model, value);
        else if (value > 0)
            watch_begin(model);
        else
            model->view.mode = MODE_BOARDS;
    }
    model->view.cursor = box_clamp(space_room(puzzle->space, puzzle->delta), model->view.cursor);
}

bool facts_need_watching(const Conditions *goal) {
    for (const Condition *term = goal->items; term < goal->items + goal->count; term++)
        if (term->fact >= FACT_DECISIONS)
            return true;
    return false;
}

static bool asks_for(const Conditions *goal, Fact fact) {
    for (const Condition *term = goal->items; term < goal->items + goal->count; term++)
        if (term->fact == fact && term->least > 0)
            return true;
    return false;
}

bool facts_need_hand(const Conditions *goal) {
    return asks_for(goal, FACT_BY_HAND) ||
           (asks_for(goal, FACT_TOGGLES) && asks_for(goal, FACT_SOLVED));
}

const char *facts_obstacle(const Model *model, const Conditions *goal) {
    for (const Condition *term = goal->items; term < goal->items + goal->count; term++) {
        if (term->fact >= FACT_DECISIONS && model->view.mode != MODE_WATCH)
            return model->state->edit > 0
                       ? "this task is for the watched solver, and your edit must be undone first"
                       : "this task is for the watched solver";
        if (term->fact == FACT_BY_HAND && term->least > 0 && !by_hand(model_history(model)))
            return "a search has helped, so this does not count as done by hand";
    }
    return NULL;
}
