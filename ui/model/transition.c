#include "ui/model/transition.h"

#include "life/memory.h"
#include "pins/pin_resolve.h"
#include "ui/model/findings.h"
#include "ui/model/obstacles.h"
#include "ui/model/row.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_DOUBLINGS = 20 };

/* The model shows its state to everyone else as const. */
static State *writable(Model *model) {
    return (State *)model->state;
}

#define DESCRIBE(model, ...) snprintf(writable(model)->happened, HAPPENED_TEXT, __VA_ARGS__)

void transition_init(Model *model) {
    State *state = memory_new(1, sizeof *state);
    state->settings.method = model->config->method;
    state->settings.method.natural = true;
    model->state = state;
}

void transition_free(Model *model) {
    state_free(writable(model));
    free(writable(model));
}

const char *transition_broken_invariant(const Model *model) {
    const State *state = model->state;
    const SearchStatus *status = &state->status;
    Outcome outcome = status->verdict.outcome;
    int delta = state->work.puzzle.delta;
    int kept = search_kept(status);
    bool keeps = status->phase == SEARCH_DEEPENING || status->phase == SEARCH_REBUILDING ||
                 status->phase == SEARCH_DEAD_END;
    bool minimises = status->phase == SEARCH_MINIMISING || status->phase == SEARCH_MINIMISED;
    if (state->work.chain.depth > delta)
        return "the chain is no deeper than the delta";
    if (keeps && (kept < 1 || kept >= delta || kept > model->findings.sound))
        return "kept generations are exact, and stop short of the start";
    if (outcome == OUTCOME_SOLVED && model->findings.sound != delta)
        return "a solved chain is exact, and obeys the pins";
    if (minimises && outcome != OUTCOME_SOLVED)
        return "only a solved chain is minimised";
    if (status->phase == SEARCH_EXPLAINING && outcome != OUTCOME_IMPOSSIBLE)
        return "only impossible pins are explained";
    if (state->conflict.pins.count > 0 && outcome != OUTCOME_IMPOSSIBLE)
        return "pins are blamed only when they are impossible";
    if (outcome_is_proof(outcome) && status->phase != SEARCH_ENDED &&
        status->phase != SEARCH_EXPLAINING)
        return "a proof comes from a search that ended";
    if (search_is_pending(status) && state_has_toggles(state))
        return "a search has no toggled cells";
    return NULL;
}

static void refresh(Model *model) {
    const Puzzle *puzzle = &model->state->work.puzzle;
    model->revision++;
    model->view.focus = int_min(model->view.focus, puzzle->delta);
    model->view.cursor = box_clamp(space_room(puzzle->space, puzzle->delta), model->view.cursor);
    findings_update(model);
}

static void freshen_changes(Model *model) {
    if (model->view.changes == CHANGES_HIDDEN && model->state->before.depth > 0)
        model->view.changes = CHANGES_FRESH;
}

static void pose_question(Model *model) {
    model->question++;
    freshen_changes(model);
    model->view.starts_counted = -1;
    memset(model->view.map.maps.has, 0, sizeof model->view.map.maps.has);
    model->view.stepwise.retreats = model->view.stepwise.stuck_at = 0;
    model->view.stepwise.slow = true;
    model->view.progress = (SearchProgress){0};
    refresh(model);
}

static void commit(Model *model) {
    history_push(model_history(model), model->state);
    pose_question(model);
}

static void amend(Model *model) {
    history_amend(model_history(model), model->state);
    refresh(model);
}

/* Forgets what was asked of the state that is being left. */
static void drop_requests(Model *model) {
    model->requests.alternatives_wanted = 0;
    model->requests.count_wanted = false;
    model->requests.different_wanted = DIFFERENT_NONE;
    model->view.playing = false;
    model->view.selecting = false;
}

static void clear_conflict(State *state) {
    state->conflict.pins.count = 0;
    state->conflict.minimal = false;
    marks_init(&state->conflict.cells, state->work.puzzle.space, 0);
}

static Verdict present_verdict(Model *model) {
    const Workspace *work = &model->state->work;
    return verdict_of_chain(&work->puzzle, findings_pins(model), &work->chain);
}

static int64_t unmet_by(Model *model, const Chain *chain) {
    findings_pins(model);
    return preferences_count(pin_map_if_any(&model->findings.soft), chain).unmet;
}

/* The step is an edit, or a search that the user chose to wait for, so it is to be remembered. */
static void count_as_edit(Model *model) {
    writable(model)->edit = ++model->document.last_number;
}

void transition_resume_history(Model *model) {
    document_workspace(model->config->document, model->document.index, &writable(model)->work);
    snapshot_restore(history_current(model_history(model)), writable(model));
    drop_requests(model);
    pose_question(model);
}

/* Makes the state the row as the file has it. */
static void take_row(Model *model, const Board *start) {
    State *state = writable(model);
    Workspace *work = &state->work;
    row_workspace(model, model->document.index, work);
    if (start) {
        chain_from_start(&work->chain, work->puzzle.space, work->puzzle.delta, start);
        work->toggled.depth = 0;
    }
    state->status = (SearchStatus){SEARCH_NOT_MADE, .verdict = present_verdict(model)};
    if (!start && !state_has_toggles(state) && state->status.verdict.outcome == OUTCOME_UNDECIDED &&
        !document_blanks_unsaid(model->config->document))
        state->status.phase = SEARCH_RUNNING;
    state->settings = (SearchSettings){.method = state->settings.method};
    state->alternative = (AlternativePlace){0};
    chain_init(&state->before, work->puzzle.space, 0);
    clear_conflict(state);
    drop_requests(model);
}

static void set_history(Model *model, size_t index, const State *first) {
    DocumentState *document = &model->document;
    document->histories = memory_reserve(document->histories, &document->history_capacity,
                                         index + 1, sizeof(History *));
    while (document->history_count <= index)
        document->histories[document->history_count++] = NULL;
    History *old = document->histories[index];
    document->histories[index] = history_new(first);
    if (old) { /* a change of the table's edges can still be undone */
        document->histories[index]->earlier = old->earlier;
        old->earlier = (OtherEdges){0};
    }
    history_free(old);
}

void transition_begin_history(Model *model, const Board *start, const char *origin) {
    take_row(model, start);
    writable(model)->edit = 0;
    DESCRIBE(model, "%s", origin);
    set_history(model, model->document.index, model->state);
    pose_question(model);
}

void transition_recall_history(Model *model, size_t index, const Workspace *edited,
                               EditSearch stored) {
    bool searching = stored.again;
    LOCAL(State, state, state_free);
    Workspace *work = &state.work;
    workspace_copy(work, edited);
    LOCAL_PIN_MAP(pins);
    pin_map_init(&pins, &work->pins, work->puzzle.space, work->puzzle.delta);
    Verdict verdict = verdict_of_chain(&work->puzzle, &pins, &work->chain);
    bool toggles = state_has_toggles(&state);
    state.settings.closest = stored.closest;
    state.settings.proof_only = stored.closest && verdict.outcome == OUTCOME_CLOSEST;
    if (verdict.outcome == OUTCOME_CLOSEST && (searching || toggles))
        verdict.outcome = OUTCOME_UNDECIDED;
    bool preferring = searching && pins_soft(&work->pins, work->puzzle.delta) > 0;
    bool search = !toggles && (verdict.outcome == OUTCOME_UNDECIDED || preferring);
    state.status = (SearchStatus){search ? SEARCH_RUNNING : SEARCH_NOT_MADE, .verdict = verdict};
    state.settings.method = model->state->settings.method;
    state.edit = ++model->document.last_number;
    snprintf(state.happened, HAPPENED_TEXT, "these are your remembered edits");
    chain_init(&state.before, work->puzzle.space, 0);
    clear_conflict(&state);
    set_history(model, index, &state);
}

void transition_revert(Model *model, const Board *start) {
    take_row(model, start);
    writable(model)->edit = model_history(model)->file_edit;
    commit(model);
}

/* Nothing is known of the new step yet, and its changes are marked against the chain in view. */
static State *begin_step(Model *model) {
    State *state = writable(model);
    if (!state_has_toggles(state))
        chain_copy(&state->before, &state->work.chain);
    clear_conflict(state);
    state->status = (SearchStatus){.phase = SEARCH_NOT_MADE};
    state->settings.doublings = 0;
    state->settings.closest = state->settings.proof_only = false;
    state->alternative = (AlternativePlace){0};
    state->happened[0] = '\0';
    return state;
}

/* No search can keep toggled cells unless they are pins, so that is what they become. The search
 * starts from the chain as it was before them, unless they did no harm. */
static void turn_toggles_to_pins(Model *model) {
    State *state = writable(model);
    Workspace *work = &state->work;
    if (!state_has_toggles(state))
        return;
    LOCAL_BOARD(alive);
    for (int g = 1; g <= work->toggled.depth; g++) {
        const Board *toggled = &work->toggled.at[g];
        if (board_is_empty(toggled))
            continue;
        board_init(&alive, toggled->box);
        BOARD_EACH (cell, toggled)
            board_set(&alive, cell, chain_get(&work->chain, g, cell));
        pins_append(&work->pins, pin_new_drawn(toggled, &alive, g, g, work->puzzle.space));
    }
    work->toggled.depth = 0;
    if (model->findings.sound < work->chain.depth && state->before.depth == work->chain.depth)
        chain_copy(&work->chain, &state->before);
    count_as_edit(model);
}

static State *begin_search_step(Model *model) {
    State *state = begin_step(model);
    turn_toggles_to_pins(model);
    state->status.phase = SEARCH_RUNNING;
    return state;
}

static void finish_step(Model *model) {
    State *state = writable(model);
    SearchStatus *status = &state->status;
    if (state->work.chain.depth == 0)
        workspace_drop_chain(&state->work);
    status->verdict = present_verdict(model);
    if (status->verdict.outcome == OUTCOME_SOLVED && status->phase == SEARCH_RUNNING &&
        unmet_by(model, &state->work.chain) == 0)
        status->phase = SEARCH_NOT_MADE;
    /* "Closest" is for what a search could do no better than, and not for an edit under way. */
    if (status->verdict.outcome == OUTCOME_CLOSEST &&
        (search_is_pending(status) || state_has_toggles(state)))
        status->verdict.outcome = OUTCOME_UNDECIDED;
    drop_requests(model);
    commit(model);
}

static void finish_edit(Model *model) {
    count_as_edit(model);
    finish_step(model);
}

static void finish_pins_edit(Model *model) {
    Workspace *work = &writable(model)->work;
    pins_prune(&work->pins, work->puzzle.space);
    finish_edit(model);
}

void transition_describe(Model *model, const char *happened) {
    DESCRIBE(model, "%s", happened);
    history_amend(model_history(model), model->state);
}

void transition_set_target(Model *model, const Target *target) {
    target_copy(&begin_search_step(model)->work.puzzle.target, target);
    finish_edit(model);
}

static void refit(State *state, Space space, int delta) {
    workspace_refit(&state->work, space, delta);
    chain_reframe(&state->before, space);
    clear_conflict(state);
}

void transition_set_space(Model *model, Space space) {
    State *state = begin_search_step(model);
    bool other_rule = !rule_equal(&space.rule, &state->work.puzzle.space.rule);
    refit(state, space, state->work.puzzle.delta);
    if (other_rule)
        state->work.chain.depth = state->before.depth = 0;
    finish_edit(model);
}

void transition_climb(Model *model) {
    bool closest =
        model->state->settings.closest && present_verdict(model).outcome == OUTCOME_CLOSEST;
    State *state = begin_search_step(model);
    state->settings.closest = state->settings.proof_only = closest;
    state->status.phase = SEARCH_CLIMBING;
    state->before.depth = 0;
    finish_edit(model);
}

void transition_discover(Model *model, Box box) {
    State *state = begin_search_step(model);
    workspace_crop(&state->work, box);
    state->work.chain.depth = 0;
    chain_init(&state->before, state->work.puzzle.space, 0);
    clear_conflict(state);
    state->status.phase = SEARCH_DISCOVERING;
    state->settings.attempt++;
    model->view.focus = 0;
    finish_edit(model);
}

void transition_find_closest(Model *model) {
    begin_search_step(model)->settings.closest = true;
    finish_edit(model);
}

void transition_set_generation(Model *model, int generation, const Board *board,
                               const Board *toggled) {
    Workspace *work = &begin_step(model)->work;
    board_copy(&work->chain.board[generation], board);
    chain_replay(&work->chain, work->puzzle.space, generation);
    marks_deepen(&work->toggled, work->puzzle.space, generation);
    board_copy(&work->toggled.at[generation], toggled);
    for (int g = 1; g < generation; g++)
        board_init(&work->toggled.at[g], work->toggled.at[g].box);
    finish_edit(model);
}

void transition_add_pin(Model *model, Pin pin) {
    pins_append(&begin_search_step(model)->work.pins, pin);
    finish_pins_edit(model);
}

/* When pins have been eased, an exact chain from before them is a better place to begin than the
 * closest chain under them. */
static void return_to_exact_chain(Model *model) {
    State *state = writable(model);
    LOCAL_CHAIN(exact);
    if (present_verdict(model).outcome == OUTCOME_SOLVED ||
        !obstacles_recall_chain(model, findings_pins(model), &exact))
        return;
    chain_copy(&state->work.chain, &exact);
    chain_copy(&state->before, &exact);
}

void transition_lift_pins(Model *model, const Pins *pins) {
    pins_remove(&writable(model)->work.pins, pins);
    begin_search_step(model);
    return_to_exact_chain(model);
    finish_pins_edit(model);
}

void transition_soften_pins(Model *model, const Pins *pins) {
    const Lift *lift = model_lift(model);
    Workspace *work = &begin_search_step(model)->work;
    for (size_t i = 0, done = 0; i < work->pins.count && done < pins->count; i++)
        if (memcmp(&work->pins.items[i], &pins->items[done], sizeof(Pin)) == 0) {
            work->pins.items[i].soft = true;
            done++;
        }
    return_to_exact_chain(model);
    if (lift && present_verdict(model).outcome != OUTCOME_SOLVED)
        chain_copy(&work->chain, &lift->chain);
    finish_edit(model);
}

void transition_replace_pin(Model *model, size_t place, const Pin *pin) {
    Pins *pins = &begin_search_step(model)->work.pins;
    if (pin)
        pins->items[place] = *pin;
    else
        memmove(&pins->items[place], &pins->items[place + 1],
                (--pins->count - place) * sizeof(Pin));
    return_to_exact_chain(model);
    finish_edit(model);
}

void transition_toggle_kept(Model *model, int delta, const Board *start) {
    KeptChains *kept = &writable(model)->work.kept;
    int place = kept_find(kept, delta, start);
    if (place < 0)
        kept_add(kept, delta, start);
    else
        kept_remove(kept, place);
    DESCRIBE(model, place < 0 ? "kept the chain as number %d" : "the chain is no longer kept",
             kept->count);
    count_as_edit(model);
    commit(model);
}

void transition_show_start(Model *model, int delta, const Board *start) {
    Workspace *work = &begin_step(model)->work;
    work->puzzle.delta = delta;
    work->toggled.depth = 0;
    chain_from_start(&work->chain, work->puzzle.space, delta, start);
    finish_edit(model);
}

void transition_take_lift(Model *model, const Lift *lift) {
    Workspace *work = &begin_step(model)->work;
    Pin pin = lift->pin;
    pins_remove(&work->pins, &(Pins){&pin, 1, 1});
    chain_copy(&work->chain, &lift->chain);
    finish_pins_edit(model);
}

void transition_pin_toggles(Model *model) {
    begin_search_step(model);
    finish_pins_edit(model);
}

void transition_adopt(Model *model, const Workspace *saved) {
    State *state = begin_step(model);
    Provenance from = state->work.from;
    from.origin = saved->from.origin;
    workspace_copy(&state->work, saved);
    state->work.from = from;
    chain_init(&state->before, saved->puzzle.space, 0);
    clear_conflict(state);
    if (!state_has_toggles(state) && present_verdict(model).outcome != OUTCOME_SOLVED)
        state->status.phase = SEARCH_RUNNING;
    finish_edit(model);
}

void transition_set_delta(Model *model, int delta) {
    SearchStatus was = model->state->status;
    int old_delta = model->state->work.puzzle.delta;
    int kept = was.phase == SEARCH_DEEPENING ? was.deepening.kept : 0;
    if (was.verdict.outcome == OUTCOME_SOLVED)
        kept = old_delta;
    State *state = begin_search_step(model);
    state->work.puzzle.delta = delta;
    state->work.chain.depth = int_min(state->work.chain.depth, delta);
    if (kept > 0 && kept < delta)
        state->status = (SearchStatus){SEARCH_DEEPENING, .deepening.kept = kept};
    finish_edit(model);
}

void transition_set_method(Model *model, Method method) {
    State *state = begin_search_step(model);
    state->settings.method = method;
    state->before.depth = 0;
    workspace_drop_chain(&state->work);
    finish_step(model);
}

static void minimise_for(Model *model, int doublings) {
    State *state = begin_search_step(model);
    state->status.phase = SEARCH_MINIMISING;
    state->settings.doublings = int_min(doublings, MOST_DOUBLINGS);
    model->view.focus = state->work.puzzle.delta;
    finish_edit(model);
}

void transition_minimise(Model *model) {
    minimise_for(model, 0);
}

void transition_search_again(Model *model) {
    SearchSettings *settings = &writable(model)->settings;
    SearchStatus was = model->state->status;
    int doublings = settings->doublings;
    settings->attempt++;
    if (was.phase == SEARCH_MINIMISED && !was.minimised.proved) {
        minimise_for(model, doublings + 1);
    } else if (was.verdict.outcome == OUTCOME_SOLVED && model->findings.preferences.unmet == 0) {
        transition_set_method(model, settings->method);
    } else {
        begin_search_step(model);
        bool ran_out = was.phase == SEARCH_ENDED && !was.ended.too_large;
        settings->doublings =
            int_min(doublings + (ran_out || search_is_pending(&was)), MOST_DOUBLINGS);
        finish_step(model);
    }
}

void transition_revisit_alternative(Model *model, int number) {
    State *state = writable(model);
    LOCAL_CHAIN(from);
    chain_copy(&from, &state->work.chain);
    LOCAL(KeptChains, kept, kept_free);
    kept_copy(&kept, &state->work.kept);
    snapshot_restore(model_history(model)->alternatives.items[number], state);
    if (kept.count > 0 || state->work.kept.count > 0)
        count_as_edit(model);
    kept_copy(&state->work.kept, &kept);
    DESCRIBE(model, "went to alternative %d", number + 1);
    chain_copy(&state->before, &from);
    commit(model);
}

void transition_add_alternative(Model *model, const Chain *chain, int generation, double seconds) {
    State *state = writable(model);
    Workspace *work = &state->work;
    const History *history = model_history(model);
    chain_copy(&state->before, &work->chain);
    for (int g = 1; g <= generation; g++)
        board_copy(&work->chain.board[g], &chain->board[g]);
    state->status = generation < work->puzzle.delta
                        ? (SearchStatus){SEARCH_REBUILDING, .rebuilding.kept = generation}
                        : (SearchStatus){.phase = SEARCH_ENDED};
    state->status.verdict = present_verdict(model);
    state->status.seconds = seconds;
    state->settings.doublings = 0;
    state->alternative = (AlternativePlace){history->sequence, (int)history->alternatives.count,
                                            state->alternative.number, generation};
    DESCRIBE(model, "found alternative %d", state->alternative.number + 1);
    count_as_edit(model);
    commit(model);
}

void transition_preset_method(Model *model, Method method) {
    writable(model)->settings.method = method;
    history_amend(model_history(model), model->state);
}

void transition_begin_alternatives(Model *model) {
    History *history = model_history(model);
    int sequence = model->state->alternative.sequence;
    if (sequence != 0 && sequence == history->sequence)
        return;
    snapshots_cut(&history->alternatives, 0);
    history->sequence = ++model->document.last_number;
    writable(model)->alternative =
        (AlternativePlace){history->sequence, .generation = model->findings.sound};
    amend(model);
}

/* The search refuted the orphan's formula, and that is a proof under any edges and pins. */
static void keep_discovered_orphan(Model *model) {
    State *state = writable(model);
    LOCAL_ORPHANS(orphans);
    state_discovered(state, model_catalogue(model), &orphans);
    DESCRIBE(model, "found an orphan of %d cells", state->status.discovering.cells);
    state->status =
        (SearchStatus){SEARCH_ENDED, .verdict = {OUTCOME_NO_PREDECESSOR, .proof_delta = 1}};
    amend(model);
    findings_take_orphans(model, 0, &orphans, HUNT_OVER);
    const Orphan *orphan = &orphans.items[0];
    bool compared = model_catalogue(model) != NULL;
    MODEL_SAY_OFFERING(model, 'e', 'u', "found %s orphan of %d cells%s%s",
                       orphan->minimal ? "a minimal" : "an", board_population(&orphan->shape.fixed),
                       orphan->known ? ", which is in the catalogue as "
                       : compared    ? ", which is not in the catalogue"
                                     : "",
                       orphan->known ? orphan->known->name : "");
}

void transition_stop(Model *model) {
    SearchStatus *status = &writable(model)->status;
    drop_requests(model);
    if (!search_is_pending(status))
        return;
    if (status->phase == SEARCH_DISCOVERING && status->discovering.cells > 0) {
        keep_discovered_orphan(model);
        return;
    }
    if (status->phase == SEARCH_DISCOVERING)
        MODEL_SAY_OFFERING(model, 'u', 0, "no orphan was found, but the box may still hold one");
    if (status->phase == SEARCH_EXPLAINING)
        *status = (SearchStatus){SEARCH_ENDED, status->verdict, .seconds = status->seconds};
    else
        *status =
            (SearchStatus){status->phase == SEARCH_MINIMISING ? SEARCH_MINIMISED : SEARCH_STOPPED,
                           present_verdict(model), .seconds = status->seconds};
    model->view.stepwise.stuck_at = 0;
    amend(model);
}

static void take_chain(Model *model, const Chain *chain) {
    State *state = writable(model);
    int shared = chain_shared_generations(&state->work.chain, chain);
    /* A search that could not go deeper has begun again from the target. */
    if (shared < search_kept(&state->status))
        state->status.phase = SEARCH_RUNNING;
    /* The search has got further since the workspace was saved over its own file. */
    if (shared < chain->depth && state->edit != 0 && !history_edited(model_history(model)))
        count_as_edit(model);
    chain_copy(&state->work.chain, chain);
    /* The verdict was about the chain that this one replaces. */
    if (search_wants_chain(&state->status))
        state->status.verdict.outcome = OUTCOME_UNDECIDED;
}

/* While soft pins are being met, Esc must find the best chain so far in view. */
static bool is_a_setback(Model *model, const Chain *chain) {
    const Workspace *work = &model->state->work;
    const Findings *findings = &model->findings;
    return findings->soft.any && search_wants_chain(&model->state->status) &&
           findings->sound == work->puzzle.delta &&
           (verdict_of_chain(&work->puzzle, &findings->pins, chain).outcome != OUTCOME_SOLVED ||
            unmet_by(model, chain) > findings->preferences.unmet);
}

static void take_record(Model *model, const Puzzle *puzzle, const Chain *chain) {
    State *state = writable(model);
    if (puzzle->delta != state->work.puzzle.delta) {
        count_as_edit(model);
        model->view.focus = puzzle->delta;
    }
    state->settings.closest = state->settings.proof_only = false;
    refit(state, puzzle->space, puzzle->delta);
    chain_copy(&state->work.chain, chain);
    state->status.verdict = present_verdict(model);
}

static void conclude(State *state, const SearchUpdate *update) {
    SearchStatus was = state->status;
    SearchStatus *status = &state->status;
    *status = (SearchStatus){
        SEARCH_ENDED, update->verdict,
        .ended = {update->too_large, update->out_of_work, update->reached, update->own_cycle}};
    if (was.phase == SEARCH_MINIMISING) {
        *status = (SearchStatus){SEARCH_MINIMISED, update->verdict,
                                 .minimised.proved = update->proved_best};
    } else if (was.phase == SEARCH_CLIMBING && was.verdict.outcome == OUTCOME_SOLVED) {
        *status = (SearchStatus){SEARCH_CLIMBED, was.verdict,
                                 .climbed = {update->proved_best, update->no_deeper}};
    } else if (was.phase == SEARCH_CLIMBING) {
        /* Not even a parent was found, and the usual search can say why. */
        bool explain = update->proved_best || state->settings.proof_only;
        *status = (SearchStatus){explain ? SEARCH_RUNNING : SEARCH_ENDED, .verdict = was.verdict,
                                 .ended.out_of_work = update->out_of_work};
    } else if (update->dead_end) {
        /* What was proved is about this branch, and says nothing of the target. */
        *status = (SearchStatus){SEARCH_DEAD_END, .dead_end.kept = search_kept(&was)};
        state->work.chain.depth = status->dead_end.kept;
    } else if (update->verdict.outcome == OUTCOME_NO_PREDECESSOR) {
        if (!state->settings.closest)
            workspace_drop_chain(&state->work);
        clear_conflict(state);
    } else if (update->verdict.outcome == OUTCOME_IMPOSSIBLE && was.phase != SEARCH_EXPLAINING) {
        status->phase = SEARCH_EXPLAINING;
    }
    status->seconds = was.seconds + (was.phase == SEARCH_EXPLAINING ? 0 : update->seconds);
}

/* The chain that stays in view gives the verdict its count of wrong cells. */
static void judge_closest_chain(Model *model) {
    Verdict *verdict = &writable(model)->status.verdict;
    if (outcome_is_proof(verdict->outcome))
        verdict->wrong = present_verdict(model).wrong;
    else if (!search_is_pending(&model->state->status))
        *verdict = present_verdict(model);
}

/* An exact chain that took a longer search is worth remembering. The result of a table's own row is
 * stored anyway. */
static bool was_waited_for(const Model *model) {
    const State *state = model->state;
    return state->settings.doublings > 0 && state->status.verdict.outcome == OUTCOME_SOLVED &&
           !history_edited(model_history(model)) && !result_store_path(model->document.store);
}

void transition_take_update(Model *model, const SearchUpdate *update) {
    State *state = writable(model);
    if (update->done && update->verdict.outcome == OUTCOME_SOLVED)
        state->settings.proof_only = false;
    bool setback = update->chain && is_a_setback(model, update->chain);
    if (update->puzzle)
        take_record(model, update->puzzle, update->chain);
    else if (update->chain && !setback && !state->settings.proof_only)
        take_chain(model, update->chain);
    if (update->conflict) {
        conflict_copy(&state->conflict, update->conflict);
        clash_narrow(&state->work.puzzle, &state->work.pins, &state->conflict);
    }
    if (update->done)
        conclude(state, update);
    if (update->done && setback)
        state->status.verdict = present_verdict(model);
    if (update->done && state->settings.proof_only)
        judge_closest_chain(model);
    if (update->done && was_waited_for(model))
        count_as_edit(model);
    amend(model);
}

void transition_take_discovery(Model *model, const Discovery *discovery) {
    State *state = writable(model);
    Puzzle *puzzle = &state->work.puzzle;
    const Orphan *best = &discovery->orphans.items[0];
    int cells = discovery_size(discovery);
    const Shape *shape = cells > 0 ? &best->shape : &discovery->latest;
    if (box_area(shape->fixed.box) == 0)
        return;
    LOCAL(Target, target, target_free);
    Box box = puzzle->target.live.box;
    board_reframe(&target.live, box, &shape->live);
    board_init(&target.dont_care, box);
    board_fill(&target.dont_care, space_target_box(puzzle->space), true);
    BOARD_EACH (cell, &shape->fixed)
        board_set(&target.dont_care, cell, false);
    if (cells == 0 || cells != state->status.discovering.cells ||
        !board_equal(&target.live, &puzzle->target.live))
        count_as_edit(model);
    target_copy(&puzzle->target, &target);
    workspace_drop_chain(&state->work);
    state->status = (SearchStatus){
        SEARCH_DISCOVERING, .discovering = {discovery->tried, cells, cells > 0 && best->minimal}};
    amend(model);
}
