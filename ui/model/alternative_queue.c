#include "ui/model/alternative_queue.h"

#include "solver/analysis/parents.h"
#include "ui/model/transition.h"

int alternative_queue_generation(const Model *model) {
    const Workspace *work = &model->state->work;
    int generation = model->view.focus ? model->view.focus : work->puzzle.delta;
    /* Behind a dead end, or a rebuild that is not over, the oldest sound board stands in. */
    return model->findings.sound > 0 ? int_min(generation, model->findings.sound) : generation;
}

static bool can_vary(Model *model) {
    if (state_has_toggles(model->state))
        MODEL_REFUSE_FOR_TOGGLES(model);
    else if (model->findings.sound == 0 || outcome_is_proof(model->state->status.verdict.outcome))
        MODEL_WARN(model, "there is no exact chain to find an alternative to");
    else if (!parents_fit(&model->state->work.puzzle, alternative_queue_generation(model)))
        MODEL_WARN_OFFERING(model, 'r', 0, BOARD_TOO_LARGE);
    else
        return true;
    return false;
}

/* The alternative that n gave from here before, for this generation; 0 if there is none. */
static int next_known(const Model *model) {
    const Snapshots *known = &model_history(model)->alternatives;
    int here = model->state->alternative.number;
    for (int i = here + 1; (size_t)i < known->count; i++) {
        if (!known->items[i])
            continue;
        AlternativePlace other = known->items[i]->alternative;
        if (other.came_from == here && other.generation == alternative_queue_generation(model))
            return i;
    }
    return 0;
}

/* An alternative to a newer generation need not wait for the older ones behind the last. */
bool alternative_queue_is_due(const Model *model) {
    const SearchStatus *status = &model->state->status;
    return model->requests.alternatives_wanted > 0 &&
           (!search_is_pending(status) ||
            (status->phase == SEARCH_REBUILDING && model->view.focus > 0 &&
             model->view.focus <= status->rebuilding.kept));
}

void alternative_queue_serve(Model *model) {
    for (; alternative_queue_is_due(model); model->requests.alternatives_wanted--) {
        if (!can_vary(model)) {
            model->requests.alternatives_wanted = 0;
            return;
        }
        transition_begin_alternatives(model);
        int next = next_known(model);
        if (next == 0)
            return;
        transition_revisit_alternative(model, next);
    }
}
