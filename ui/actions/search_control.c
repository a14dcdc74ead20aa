/* Handlers that start, change or stop the search, and leave the cells alone. */
#include "solver/analysis/parents.h"
#include "ui/actions/actions.h"
#include "ui/lessons/course.h"
#include "ui/model/map_view.h"
#include "ui/model/transition.h"

void search_control_delta(Model *model, int by) {
    int delta = model->state->work.puzzle.delta + by;
    if (delta < 1 || delta > MAX_DELTA) {
        MODEL_WARN(model, "delta goes from 1 to %d", MAX_DELTA);
        return;
    }
    if (by > 0 && model->view.focus == delta - 1)
        model->view.focus = delta;
    transition_set_delta(model, delta);
    TRANSITION_DESCRIBE(model, "went to delta %d", delta);
}

void search_control_search_again(Model *model, int argument) {
    (void)argument;
    if (state_has_toggles(model->state)) {
        transition_pin_toggles(model);
        transition_describe(model, "pinned the toggled cells");
    } else if (outcome_is_proof(model->state->status.verdict.outcome)) {
        MODEL_SAY(model, "that is proved, so searching longer cannot change it");
    } else {
        transition_search_again(model);
        transition_describe(model, "searched again");
    }
}

void search_control_different(Model *model, int different) {
    const SearchStatus *status = &model->state->status;
    if (status->verdict.outcome != OUTCOME_SOLVED || search_is_pending(status))
        MODEL_WARN(model, search_is_pending(status)
                              ? "the search must end first"
                              : "an exact chain is needed first, for the new one to differ from");
    else if (state_has_toggles(model->state))
        MODEL_REFUSE_FOR_TOGGLES(model);
    else if (different != DIFFERENT_START && !parents_fit(&model->state->work.puzzle, 1))
        MODEL_WARN_OFFERING(model, 'r', 0, BOARD_TOO_LARGE);
    else
        model->requests.different_wanted = (Different)different;
}

void search_control_minimise(Model *model, int argument) {
    (void)argument;
    if (model->state->status.verdict.outcome == OUTCOME_SOLVED)
        transition_minimise(model);
    else
        MODEL_WARN(model, "only a solved chain can be minimised");
}

void search_control_climb(Model *model, int argument) {
    (void)argument;
    transition_climb(model);
}

/* The smallest orphan of Life that is known has 88 cells, so a pattern of its own that is smaller
 * than this gets a larger box. */
enum { DISCOVERY_LEAST_CELLS = 100, DISCOVERY_SIDE = 16 };

void search_control_discover(Model *model, int argument) {
    (void)argument;
    const Document *document = model->config->document;
    Box box = space_target_box(model->state->work.puzzle.space);
    bool resizable = !document->from.kaggle && document->set.count == 1 && !course_step(model);
    if (state_has_toggles(model->state)) {
        MODEL_REFUSE_FOR_TOGGLES(model);
        return;
    }
    if (resizable && box_area(box) < DISCOVERY_LEAST_CELLS)
        box = (Box){0, 0, int_max(box.height, DISCOVERY_SIDE), int_max(box.width, DISCOVERY_SIDE)};
    transition_discover(model, box);
    transition_describe(model, "searched for a new orphan");
}

void search_control_closest(Model *model, int argument) {
    (void)argument;
    if (outcome_is_proof(model->state->status.verdict.outcome))
        transition_find_closest(model);
    else
        MODEL_SAY(
            model,
            "that key is for after a proof; any other search shows its closest chain already");
}

void search_control_next_strategy(Model *model, int argument) {
    (void)argument;
    Method method = model->state->settings.method;
    /* Lessons count the presses, so `sat` is chosen in the settings only. */
    method.strategy = method.strategy >= STRATEGY_WHOLE ? STRATEGY_GUIDED : method.strategy + 1;
    transition_set_method(model, method);
    TRANSITION_DESCRIBE(model, "changed the strategy to %s", strategy_name(method.strategy));
    MODEL_SAY(model, "the strategy is now %s", strategy_name(method.strategy));
}

void search_control_quiet_space(Model *model, int argument) {
    (void)argument;
    Method method = model->state->settings.method;
    method.no_quiet_space = !method.no_quiet_space;
    transition_set_method(model, method);
    TRANSITION_DESCRIBE(model, "turned quiet space %s", method.no_quiet_space ? "off" : "on");
    MODEL_SAY(model,
              method.no_quiet_space
                  ? "quiet space is off, so isolated cells may lie far from the pattern"
                  : "quiet space is on, so cells far from the pattern stay dead if they can");
}

void search_control_count(Model *model, int argument) {
    (void)argument;
    model->requests.count_wanted = true;
}

void search_control_next_alternative(Model *model, int argument) {
    (void)argument;
    model->requests.alternatives_wanted++;
    model->view.playing = false;
    if (model->state->status.phase == SEARCH_MINIMISING)
        MODEL_SAY(model, "the next alternative will come when minimising ends");
}

void search_control_previous_alternative(Model *model, int argument) {
    (void)argument;
    const History *history = model_history(model);
    AlternativePlace place = model->state->alternative;
    if (model->requests.alternatives_wanted > 0)
        model->requests.alternatives_wanted--;
    else if (place.number == 0 || place.sequence != history->sequence)
        MODEL_SAY(model, "there is no earlier alternative");
    else if (!history->alternatives.items[place.came_from])
        MODEL_SAY(model, "only the last %d alternatives are remembered, or fewer on a large board",
                  HISTORY_MOST_KEPT);
    else
        transition_revisit_alternative(model, place.came_from);
}

/* Esc ends the selection, or else whatever is running, and clears the marks on changed cells. */
void search_control_cancel(Model *model, int argument) {
    (void)argument;
    if (model->view.selecting || model->view.playing) {
        model->view.selecting = model->view.playing = false;
        return;
    }
    model->view.changes = CHANGES_HIDDEN;
    if (export_jobs_running(model->exports)) {
        export_jobs_cancel(model->exports);
        MODEL_SAY(model, "stopped the export");
        return;
    }
    if (!search_is_pending(&model->state->status) && model->requests.busy_seconds >= 0)
        MODEL_SAY(model, "stopped looking");
    transition_stop(model);
    for (int i = 0; i < model->findings.end_count; i++)
        model->findings.ends[i].hunted = true;
    model->view.map.surveyed = model->view.forced.revision = model->revision;
    if (model->view.past.shown && !map_view_past_is_settled(model)) {
        model->view.past.question = model->question;
        model->view.past.delta = model->state->work.puzzle.delta;
        model->view.past.known = false;
    }
    model->view.forced.finished = true;
    RemediesView *remedies = &model->view.remedies;
    remedies->lift.found = model_lift(model) != NULL;
    remedies->wider_margin = model_wider_margin(model);
    remedies->tried = model->question;
}
