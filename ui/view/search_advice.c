#include "ui/view/search_advice.h"

#include "formats/pins_file.h"
#include "ui/lessons/course.h"

#include <math.h>
#include <string.h>

typedef struct {
    char text[32];
} TimeLeft;

static TimeLeft time_left(const Model *model) {
    double seconds = ceil(fmax(model->requests.time_limit - model->requests.busy_seconds, 0));
    TimeLeft left = {"limited by --work"};
    if (isfinite(seconds))
        snprintf(left.text, sizeof left.text, "%.0f s left", seconds);
    return left;
}

static void add_progress(Advice *advice, const Model *model) {
    const Workspace *work = &model->state->work;
    SearchProgress progress = model->view.progress;
    if (model->findings.soft.any && model->findings.sound == work->puzzle.delta) {
        advice_add(advice, "%s so far; %s; Esc keeps this chain",
                   preferences_describe(model->findings.preferences).text, time_left(model).text);
        return;
    }
    if (model->findings.unbroken == work->puzzle.delta && model->findings.broken_pins == 0) {
        int wrong = target_misses(&work->puzzle.target, &work->chain.board[0], NULL);
        advice_add(advice, "best: %d wrong", wrong);
    }
    if (progress.reached > 0)
        advice_add(advice, "exact to -%d", progress.reached);
    char methods[ADVICE_TEXT] = "";
    for (Strategy strategy = 0; strategy < STRATEGY_COUNT; strategy++)
        if (progress.at_work >> strategy & 1 ||
            strategy == model->state->settings.method.strategy) {
            size_t used = strlen(methods);
            snprintf(methods + used, sizeof methods - used, used ? ", %s" : "%s",
                     strategy_name(strategy));
        }
    advice_add(advice, "trying %s", methods);
    advice_add(advice, "%s", time_left(model).text);
}

/* If the chain is the one before it, with some cells changed. */
static void add_changes(Advice *advice, const State *state) {
    const Chain *chain = &state->work.chain;
    if (state->status.phase != SEARCH_ENDED || state->before.depth != chain->depth)
        return;
    int cells = 0;
    int newest = 0;
    int oldest = 0;
    for (int g = 1; g <= chain->depth; g++) {
        int changed = board_distance(&chain->board[g], &state->before.board[g]);
        cells += changed;
        newest = newest == 0 && changed > 0 ? g : newest;
        oldest = changed > 0 ? g : oldest;
    }
    if (cells > 0)
        advice_add(advice,
                   newest == oldest ? "%s: %d cell%s in -%d" : "%s: %d cell%s in -%d to -%d",
                   state->alternative.number > 0 ? "changed" : "mended", cells, plural(cells),
                   newest, oldest);
}

static void add_stepwise(Advice *advice, const Model *model) {
    const StepwiseProgress *stepwise = &model->view.stepwise;
    int depth = model->state->work.chain.depth;
    if (stepwise->stuck_at > 0)
        advice_add(advice, "dead end %d: these cells of -%d have no parent, so it retreats",
                   stepwise->retreats, stepwise->stuck_at);
    else if (depth < model->state->work.puzzle.delta)
        advice_add(advice, "going back to -%d; %d dead end%s so far", depth + 1, stepwise->retreats,
                   plural(stepwise->retreats));
    if (!stepwise->slow)
        advice_add(advice, "full speed");
    advice->warning = stepwise->stuck_at > 0 && stepwise->slow;
}

static void add_solved(Advice *advice, const Model *model) {
    const State *state = model->state;
    int retreats = model->view.stepwise.retreats;
    if (*model->view.undone || *state->happened)
        advice_add(advice, "%s", *model->view.undone ? model->view.undone : state->happened);
    if (retreats > 0)
        advice_add(advice, "it met %d dead end%s on the way; S tries another strategy", retreats,
                   plural(retreats));
    else if (model->view.map.shown)
        advice_add(advice, "each cell's chance, given the next board; Enter shows a search settle");
    else if (!*model->view.undone && !course_step(model) && model->findings.preferences.unmet == 0)
        add_changes(advice, state);
    advice->hint = !*advice->text && !course_step(model);
    if (advice->hint)
        advice_add(advice, "n finds another past, e exports this one, t starts the lessons");
}

static void add_time_out(Advice *advice, const Model *model) {
    const SearchStatus *status = &model->state->status;
    const Lift *lift = model_lift(model);
    char how_near[PIN_TEXT + 64] = "";
    if (lift) {
        char pin[PIN_TEXT];
        pins_file_describe_briefly(&lift->pin, pin);
        snprintf(how_near, sizeof how_near, ", but one was found without the pin \"%s\"", pin);
    } else if (status->verdict.outcome == OUTCOME_CLOSEST) {
        Cell near = model->findings.stuck.near;
        snprintf(how_near, sizeof how_near,
                 "; the closest gets %d cell%s wrong near row %d, column %d", status->verdict.wrong,
                 plural(status->verdict.wrong), near.row, near.col);
    } else if (status->ended.reached > 0) {
        snprintf(how_near, sizeof how_near, ", but one goes back as far as -%d",
                 status->ended.reached);
    }
    advice_add(advice, "No exact chain was found in %.*f s%s.", status->seconds < 0.95,
               status->seconds, how_near);
}

static void add_climbed(Advice *advice, const State *state) {
    if (state->status.climbed.proved)
        advice_add(advice, "proved the deepest %s", claim_terms(&state->status.climbed.claim).text);
    else if (state->work.puzzle.delta == MAX_DELTA)
        advice_add(advice, "that is the limit on delta");
    else
        advice_add(advice, "the deepest found within the limit; > goes on");
}

static void add_minimised(Advice *advice, const Model *model, int population) {
    Claim claim = model_claim(model);
    if (model->state->status.minimised.proved)
        advice_add(advice, "%d live: proved minimal %s", population, claim_terms(&claim).text);
    else
        advice_add(advice, "%d live: not proved minimal; Enter goes on", population);
}

static void add_no_predecessor(Advice *advice, const State *state) {
    Claim claim = verdict_claim(state->status.verdict, state->work.puzzle.space);
    if (!claim_covers_deeper(&claim))
        advice_add(advice, "proved for this delta only; + and - try others");
    else if (claim.space.edges == EDGES_PLANE)
        advice_add(advice, "proved for this margin; } widens it");
    else
        advice_add(advice, claim.first_delta > 1 ? "proved; - tries a shallower delta"
                                                 : "proved; Space edits the target");
}

void search_advice_add(Advice *advice, const Model *model) {
    const SearchStatus *status = &model->state->status;
    const Workspace *work = &model->state->work;
    int population = board_population(workspace_board(work, work->chain.depth));
    if (status->verdict.outcome == OUTCOME_SOLVED && !search_wants_chain(status) &&
        model->findings.soft.any)
        advice_add(advice, "%s", preferences_describe(model->findings.preferences).text);
    if (status->phase == SEARCH_MINIMISING)
        advice_add(advice, "minimising: %d live so far; Esc keeps that", population);
    else if (status->phase == SEARCH_CLIMBING)
        advice_add(advice, "going as deep as possible; %s; Esc keeps this chain",
                   time_left(model).text);
    else if (status->phase == SEARCH_CLIMBED)
        add_climbed(advice, model->state);
    else if (status->phase == SEARCH_MINIMISED)
        add_minimised(advice, model, population);
    else if (search_is_pending(status) &&
             model->state->settings.method.strategy == STRATEGY_STEPWISE)
        add_stepwise(advice, model);
    else if (search_is_pending(status))
        add_progress(advice, model);
    else if (status->verdict.outcome == OUTCOME_SOLVED)
        add_solved(advice, model);
    else if (status->verdict.outcome == OUTCOME_NO_PREDECESSOR)
        add_no_predecessor(advice, model->state);
    else if (status->phase == SEARCH_STOPPED)
        advice_add(advice, "stopped; Enter searches again");
    else if (status->phase == SEARCH_ENDED && status->ended.too_large)
        advice_add(advice, FORMULA_TOO_LARGE "; S tries another strategy");
    else if (status->phase == SEARCH_ENDED)
        add_time_out(advice, model);
    else if (!course_step(model))
        advice_add(advice, "%s%sEnter searches from this chain", model->state->happened,
                   *model->state->happened ? "; " : "");
}
