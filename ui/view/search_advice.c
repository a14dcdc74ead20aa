#include "ui/view/search_advice.h"

#include "ui/lessons/course.h"
#include "ui/terminal/keys.h"

#include <inttypes.h>
#include <math.h>

typedef struct {
    char text[32];
} TimeLeft;

static TimeLeft time_left(const Model *model) {
    double seconds = ceil(fmax(model->requests.time_limit - model->requests.busy_seconds, 0));
    TimeLeft left = {"limited by --work"};
    if (isfinite(seconds))
        snprintf(left.text, sizeof left.text, "with %.0f s left", seconds);
    return left;
}

static void add_methods(Advice *advice, const Model *model) {
    const char *before = "trying ";
    Strategy chosen = model->state->settings.method.strategy;
    for (Strategy strategy = 0; strategy < STRATEGY_COUNT; strategy++)
        if (strategy == chosen ||
            (chosen != STRATEGY_SAT && model->view.progress.at_work >> strategy & 1)) {
            advice_add(advice, "%s%s", before, strategy_name(strategy));
            before = " and ";
        }
    advice_add(advice, " search, %s", time_left(model).text);
}

static void add_progress(Advice *advice, const Model *model) {
    const Workspace *work = &model->state->work;
    if (model->findings.soft.any && model->findings.sound == work->puzzle.delta) {
        advice_add(advice, "%s so far, %s", preferences_describe(model->findings.preferences).text,
                   time_left(model).text);
        return;
    }
    add_methods(advice, model);
    if (model->findings.unbroken == work->puzzle.delta && model->findings.broken_pins == 0) {
        int wrong = target_misses(&work->puzzle.target, &work->chain.board[0], NULL);
        advice_add(advice, ": the best chain has %d wrong cell%s", wrong, plural(wrong));
    } else if (model->view.progress.reached > 0) {
        advice_add(advice, ": one chain is exact back to -%d", model->view.progress.reached);
    }
}

/* If the chain is the one before it, with some cells changed. */
static void add_changes(Advice *advice, const Model *model) {
    const State *state = model->state;
    Changes changes = state_changes(state);
    if (state->status.phase != SEARCH_ENDED || state->before.depth != state->work.chain.depth ||
        changes.cells == 0)
        return;
    advice_add(advice, "%s %d cell%s in -%d",
               *advice->text ? ", which changed" : "the search changed", changes.cells,
               plural(changes.cells), changes.newest);
    if (changes.oldest > changes.newest)
        advice_add(advice, " to -%d", changes.oldest);
}

static void add_stepwise(Advice *advice, const Model *model) {
    const StepwiseProgress *stepwise = &model->view.stepwise;
    int depth = model->state->work.chain.depth;
    if (stepwise->stuck_at > 0)
        advice_add(advice,
                   "dead end %d: the marked cells of -%d have no parent, so the search retreats",
                   stepwise->retreats, stepwise->stuck_at);
    else
        advice_add(advice, "going back to -%d, after %d dead end%s so far",
                   int_min(depth + 1, model->state->work.puzzle.delta), stepwise->retreats,
                   plural(stepwise->retreats));
    if (!stepwise->slow)
        advice_add(advice, " (at full speed)");
    advice->warning = stepwise->stuck_at > 0 && stepwise->slow;
}

static void add_solved(Advice *advice, const Model *model) {
    const State *state = model->state;
    int retreats = model->view.stepwise.retreats;
    int delta = state->work.puzzle.delta;
    const char *happened = *model->view.undone ? model->view.undone : state->happened;
    if (model->findings.soft.any) {
        advice_add(advice, "%s%s %s", happened, *happened ? ":" : "the chain is exact, and",
                   preferences_describe(model->findings.preferences).text);
    } else if (*model->view.undone) {
        advice_add(advice, "%s", happened);
    } else if (retreats > 0) {
        advice_add(advice, "the search met %d dead end%s on the way", retreats, plural(retreats));
        advice_offer(advice, 'S', 0);
    } else if (model->view.map.shown) {
        advice_add(advice, "the lighter a cell, the likelier it was alive, given the next board");
        advice_offer(advice, 'm', PRESS_ENTER);
    } else {
        advice_add(advice, "%s", happened);
        if (!course_step(model))
            add_changes(advice, model);
    }
    if (*advice->text || course_step(model))
        return;
    advice_add(advice, "this start becomes the target in %d generation%s", delta, plural(delta));
    if (search_found_own_cycle(&state->status))
        advice_add(advice, ", by the pattern's own cycle");
}

static void add_time_out(Advice *advice, const Model *model) {
    const SearchStatus *status = &model->state->status;
    const Lift *lift = model_lift(model);
    if (status->ended.out_of_work)
        advice_add(advice, "no exact chain was found within the work limit");
    else
        advice_add(advice, "no exact chain was found in %.*f s", status->seconds < 0.95,
                   status->seconds);
    /* Of the only pin, it is no news that it is the one in the way. */
    const Workspace *work = &model->state->work;
    if (lift && pins_active(&work->pins, work->puzzle.delta) > 1) {
        Box area = pin_area(&lift->pin, work->puzzle.space);
        advice_add(advice, ", but one was found without the %dx%d pin at row %d, column %d",
                   area.width, area.height, area.top, area.left);
    } else if (status->verdict.outcome == OUTCOME_CLOSEST) {
        advice_add(advice, ", and the closest gets %d cell%s wrong", status->verdict.wrong,
                   plural(status->verdict.wrong));
    } else if (status->ended.reached > 0) {
        advice_add(advice, ", but one goes back as far as -%d", status->ended.reached);
    }
}

static void add_climbed(Advice *advice, const State *state) {
    if (state->status.climbed.proved) {
        advice_add(advice, "this chain is proved the deepest %s",
                   claim_terms(&state->status.climbed.claim).text);
    } else if (state->work.puzzle.delta == MAX_DELTA) {
        advice_add(advice, "this chain has reached the limit on delta");
    } else {
        advice_add(advice, "this chain is the deepest found within the limit");
        advice_offer(advice, '>', 0);
    }
}

static void add_discovering(Advice *advice, const Model *model) {
    const SearchStatus *status = &model->state->status;
    if (status->discovering.cells == 0)
        advice_add(advice, "looking for a new orphan: trying pattern %" PRId64,
                   status->discovering.tried + (status->discovering.tried == 0));
    else
        advice_add(advice, "this orphan has %d cells; %s", status->discovering.cells,
                   status->discovering.minimal ? "looking for a smaller one" : "shrinking it");
    if (model->config->discovery_work == 0)
        advice_add(advice, ", %s", time_left(model).text);
}

static void add_minimised(Advice *advice, const Model *model, int population) {
    Claim claim = model_claim(model);
    advice_add(advice, "the start has %d live cell%s, which is ", population, plural(population));
    if (model->state->status.minimised.proved) {
        advice_add(advice, "proved minimal %s", claim_terms(&claim).text);
    } else {
        advice_add(advice, "not proved minimal");
        advice_offer(advice, PRESS_ENTER, 0);
    }
}

/* The keys offered are those that ease the proof's terms. */
static void add_no_predecessor(Advice *advice, const State *state) {
    Claim claim = verdict_claim(state->status.verdict, state->work.puzzle.space);
    advice_add(advice, "it is proved that no board %s becomes the target in %d generation%s",
               claim_terms(&claim).text, claim.first_delta, plural(claim.first_delta));
    int key = claim.space.edges == EDGES_PLANE ? '}' : claim.first_delta > 1 ? '-' : ' ';
    if (!claim_covers_deeper(&claim)) {
        advice_add(advice, ", for this delta only");
        key = '+';
    }
    if (claim.space.max_population)
        advice_offer(advice, '<', claim.space.symmetry != SYMMETRY_C1 ? 'Y' : key);
    else if (claim.space.symmetry != SYMMETRY_C1)
        advice_offer(advice, 'Y', key);
    else
        advice_offer(advice, key, 0);
}

static void add_unsearched(Advice *advice, const Model *model) {
    const State *state = model->state;
    int wrong = state->status.verdict.wrong;
    if (state->status.phase == SEARCH_STOPPED)
        advice_add(advice, "the search was stopped before it found an exact chain");
    else if (*state->happened)
        advice_add(advice, "%s, and the chain is not exact", state->happened);
    else if (state->status.verdict.outcome == OUTCOME_CLOSEST)
        advice_add(advice, "this chain gets %d cell%s of the target wrong", wrong, plural(wrong));
    else
        advice_add(advice, "no search has been made yet");
}

void search_advice_add(Advice *advice, const Model *model) {
    const SearchStatus *status = &model->state->status;
    const Workspace *work = &model->state->work;
    int population = board_population(workspace_board(work, work->chain.depth));
    if (status->phase == SEARCH_MINIMISING) {
        advice_add(advice, "minimising the start, which has %d live cells so far", population);
    } else if (status->phase == SEARCH_CLIMBING) {
        advice_add(advice, "going as deep as possible, %s", time_left(model).text);
    } else if (status->phase == SEARCH_DISCOVERING) {
        add_discovering(advice, model);
    } else if (status->phase == SEARCH_CLIMBED) {
        add_climbed(advice, model->state);
    } else if (status->phase == SEARCH_MINIMISED) {
        add_minimised(advice, model, population);
    } else if (search_is_pending(status) &&
               model->state->settings.method.strategy == STRATEGY_STEPWISE) {
        add_stepwise(advice, model);
    } else if (search_is_pending(status)) {
        add_progress(advice, model);
    } else if (status->verdict.outcome == OUTCOME_SOLVED) {
        add_solved(advice, model);
    } else if (status->verdict.outcome == OUTCOME_NO_PREDECESSOR) {
        add_no_predecessor(advice, model->state);
    } else if (status->phase == SEARCH_ENDED && status->ended.too_large) {
        advice_add(advice, FORMULA_TOO_LARGE);
        advice_offer(advice, 'S', 0);
    } else if (status->phase == SEARCH_ENDED) {
        add_time_out(advice, model);
    } else if (!course_step(model) || status->phase == SEARCH_STOPPED) {
        add_unsearched(advice, model);
    }
}
