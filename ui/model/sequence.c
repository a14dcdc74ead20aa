#include "ui/model/sequence.h"

#include "ui/model/undo_step.h"

void sequence_next(Model *model, int argument) {
    (void)argument;
    model->alternatives_wanted++;
    model->playing = false;
    if (model->state.standing.need == NEED_MINIMISE)
        MODEL_SAY(model, "the next alternative comes when minimising ends; Esc ends it");
}

static void revisit(Model *model, int alternative) {
    LOCAL_CHAIN(from);
    State *state = &model->state;
    chain_copy(&from, &state->work.chain);
    snapshot_restore(model->histories[model->index]->alternatives.items[alternative], state);
    chain_copy(&state->before, &from);
    model_commit(model);
}

void sequence_previous(Model *model, int argument) {
    (void)argument;
    const Standing *standing = &model->state.standing;
    if (model->alternatives_wanted > 0)
        model->alternatives_wanted--;
    else if (standing->alternative == 0 ||
             standing->sequence != model->histories[model->index]->sequence)
        MODEL_SAY(model, "there is no earlier alternative");
    else if (!model->histories[model->index]->alternatives.items[standing->came_from])
        MODEL_SAY(model, "only the last %d alternatives are kept", HISTORY_MOST_KEPT);
    else
        revisit(model, standing->came_from);
}

int sequence_generation(const Model *model) {
    const Workspace *work = &model->state.work;
    int generation = model->focus ? model->focus : work->puzzle.delta;
    /* Behind a dead end, or a rebuild that is not over, the oldest sound board stands in. */
    return model->findings.sound > 0 ? int_min(generation, model->findings.sound) : generation;
}

static void begin_sequence(Model *model) {
    History *history = model->histories[model->index];
    Standing *standing = &model->state.standing;
    snapshots_cut(&history->alternatives, 0);
    history->sequence = standing->sequence = ++model->last_number;
    standing->alternative = 0;
    model_amend(model);
}

static bool can_vary(Model *model) {
    if (state_has_toggles(&model->state))
        MODEL_WARN(model, "press Enter to pin the toggled cells first, or u to undo them");
    else if (model->findings.sound == 0 || outcome_is_proof(model->state.standing.verdict.outcome))
        MODEL_WARN(model, "there is no exact chain to find an alternative to");
    else
        return true;
    return false;
}

/* The alternative that n gave from here before, for this generation; 0 if there is none. */
static int next_known(const Model *model) {
    const Snapshots *known = &model->histories[model->index]->alternatives;
    int here = model->state.standing.alternative;
    for (int i = here + 1; (size_t)i < known->count; i++) {
        const Standing *other = known->items[i] ? snapshot_standing(known->items[i]) : NULL;
        if (other && other->came_from == here && other->varied == sequence_generation(model))
            return i;
    }
    return 0;
}

bool sequence_serve(Model *model) {
    const History *history = model->histories[model->index];
    const Standing *standing = &model->state.standing;
    for (; model->alternatives_wanted > 0; model->alternatives_wanted--) {
        /* An alternative to a newer generation need not wait for the older ones behind the last. */
        if (standing->need != NEED_NOTHING &&
            (standing->need != NEED_REBUILD ||
             (model->focus == 0 ? MAX_DELTA : model->focus) > standing->kept))
            return false;
        if (!can_vary(model))
            break;
        if (standing->sequence == 0 || standing->sequence != history->sequence)
            begin_sequence(model);
        int next = next_known(model);
        if (next == 0)
            return true;
        revisit(model, next);
    }
    model->alternatives_wanted = 0;
    return false;
}

void sequence_accept(Model *model, const Chain *chain, int generation, double seconds) {
    State *state = &model->state;
    Workspace *work = &state->work;
    const History *history = model->histories[model->index];
    chain_copy(&state->before, &work->chain);
    for (int g = 1; g <= generation; g++)
        board_copy(&work->chain.board[g], &chain->board[g]);
    state->standing = (Standing){
        .verdict = verdict_of_chain(&work->puzzle, findings_pins(model), &work->chain),
        .need = generation < work->puzzle.delta ? NEED_REBUILD : NEED_NOTHING,
        .kept = generation,
        .attempt = state->standing.attempt,
        .seconds = seconds,
        .sequence = history->sequence,
        .alternative = (int)history->alternatives.count,
        .came_from = state->standing.alternative,
        .varied = generation,
    };
    model->alternatives_wanted--;
    undo_step_count_as_edit(model);
    model_commit(model);
}
