#include "ui/view/advice.h"

#include "ui/lessons/course.h"

#include <stdarg.h>
#include <string.h>

/* One more clause after this much still leaves the key bar its line, at 80 columns. */
enum { SHORT_ADVICE = 62 };

static void add(Advice *advice, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* Adds a clause. */
static void add(Advice *advice, const char *format, ...) {
    size_t used = strlen(advice->text);
    if (used > 0 && used + 3 < sizeof advice->text)
        used += (size_t)snprintf(advice->text + used, 3, "; ");
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(advice->text + used, sizeof advice->text - used, format, arguments);
    va_end(arguments);
}

static const char *plural(int count) {
    return count == 1 ? "" : "s";
}

static void add_orphans(Advice *advice, const ChainEnd *end, const char *board, bool busy) {
    const Orphans *orphans = &end->orphans;
    const Orphan *first = &orphans->items[0];
    char others[32] = "";
    if (orphans->count > 1)
        snprintf(others, sizeof others, ", and %d more", orphans->count - 1);
    if (first->known)
        add(advice, "orphan in %s: %s (%.*s%s, %d)%s", board, first->known->name,
            (int)strcspn(first->known->finder, ","), first->known->finder,
            strchr(first->known->finder, ',') ? " and others" : "", first->known->year, others);
    else
        add(advice, "orphan in %s: %d cells, %s%s", board, board_population(&first->shape.fixed),
            first->minimal ? "minimal"
            : busy         ? "tightening"
                           : "not fully shrunk",
            others);
    advice->warning = true;
}

/* True if there was anything to say. Without `asked`, only a lack of parents is worth saying. */
static bool add_end(Advice *advice, const Model *model, const ChainEnd *end, bool asked) {
    const Orphans *orphans = &end->orphans;
    char board[16] = "the target";
    if (end->generation > 0)
        snprintf(board, sizeof board, "-%d", end->generation);
    if (orphans->count > 0)
        add_orphans(advice, end, board, !end->hunted);
    else if (orphans->ancestry == ANCESTRY_GARDEN_OF_EDEN)
        add(advice, "%s is a Garden of Eden with %s edges, but %s", board,
            edges_name(model->state.work.puzzle.space.edges),
            orphans->edges_to_blame ? "holds no orphan" : "no orphan is found");
    else if (!asked)
        return false;
    else if (orphans->ancestry == ANCESTRY_HAS_PARENT)
        add(advice, end->generation ? "no orphans: even %s has a parent" : "no orphan in %s",
            board);
    else if (end->hunted)
        add(advice, "orphans in %s: undecided, the search stopped or ran out of time", board);
    else if (end->generation > 0 && model->state.standing.need != NEED_NOTHING)
        add(advice, "orphans are looked for when the search ends");
    else
        add(advice, "looking for orphans in %s", board);
    return true;
}

static bool add_ends(Advice *advice, const Model *model, bool asked) {
    const Findings *findings = &model->findings;
    for (int i = 0; i < findings->end_count; i++)
        if (add_end(advice, model, &findings->ends[i], false))
            return true;
    return asked && add_end(advice, model, &findings->ends[0], true);
}

static void add_conflict(Advice *advice, const State *state) {
    int blamed = (int)state->conflict.pins.count;
    int newest = 1;
    while (newest < state->conflict.cells.depth &&
           board_is_empty(&state->conflict.cells.at[newest]))
        newest++;
    const Standing *standing = &state->standing;
    add(advice, "%d pin%s to blame (%s): see -%d; L lifts %s", blamed, plural(blamed),
        state->conflict.minimal ? "minimal"
        : standing->need        ? "narrowing"
                                : "maybe not minimal",
        newest, blamed == 1 ? "it" : "them");
    advice->warning = true;
}

static void add_forced(Advice *advice, const Model *model) {
    const ForcedView *forced = &model->forced;
    int generation = int_max(model->focus, 1);
    if (forced->revision != model->revision || forced->generation != generation)
        add(advice, "forced cells of -%d wait for the board after it", generation);
    else if (forced->result == SAT_NO)
        add(advice, "-%d has no forced cells: there is no parent at all", generation);
    else
        add(advice, "forced in -%d: %d alive, %d dead, %d free%s", generation,
            board_population(&forced->cells.alive), board_population(&forced->cells.dead),
            board_population(&forced->cells.free),
            forced->result == SAT_YES ? ""
            : forced->finished        ? "; the rest undecided"
                                      : " so far");
}

static void add_dead_end(Advice *advice, const Model *model) {
    add(advice, "dead end");
    if (!add_ends(advice, model, false))
        add(advice, "-%d has no ancestors back to -%d%s", model->state.standing.kept,
            model->state.work.puzzle.delta, model->findings.pins.any ? " under the pins" : "");
    add(advice, model->state.standing.sequence ? "n goes on, Enter avoids it" : "Enter avoids it");
    advice->warning = true;
}

static void add_stepwise(Advice *advice, const Model *model) {
    const StepwiseProgress *stepwise = &model->stepwise;
    int depth = model->state.work.chain.depth;
    if (stepwise->stuck_at > 0)
        add(advice, "dead end %d: these cells of -%d have no parent, so it retreats",
            stepwise->retreats, stepwise->stuck_at);
    else if (depth < model->state.work.puzzle.delta)
        add(advice, "going back to -%d; %d dead end%s so far", depth + 1, stepwise->retreats,
            plural(stepwise->retreats));
    if (!stepwise->slow)
        add(advice, "full speed");
    advice->warning = stepwise->stuck_at > 0 && stepwise->slow;
}

static void add_solved(Advice *advice, const Model *model) {
    if (model->stepwise.retreats > 0)
        add(advice, "it met %d dead end%s on the way; S tries another strategy",
            model->stepwise.retreats, plural(model->stepwise.retreats));
    else if (model->map.shown)
        add(advice, "each cell's chance, given the next board; Enter shows a search settle");
    else if (!course_step(model))
        add(advice, "n finds another past, e exports this one, t starts the lessons");
}

static void add_outcome(Advice *advice, const Model *model) {
    const Standing *standing = &model->state.standing;
    const Workspace *work = &model->state.work;
    int population = board_population(workspace_board(work, work->chain.depth));
    if (standing->need == NEED_MINIMISE)
        add(advice, "minimising: %d live so far; Esc keeps that", population);
    else if (standing->minimum != MINIMUM_UNTRIED)
        add(advice, "%d live: %s", population,
            standing->minimum == MINIMUM_PROVED ? "proved minimal"
                                                : "not proved minimal; Enter goes on");
    else if (standing->need != NEED_NOTHING && model->config->method.strategy == STRATEGY_STEPWISE)
        add_stepwise(advice, model);
    else if (standing->need != NEED_NOTHING)
        return;
    else if (standing->verdict.outcome == OUTCOME_SOLVED)
        add_solved(advice, model);
    else if (standing->verdict.outcome == OUTCOME_NO_PREDECESSOR)
        add(advice, work->puzzle.space.edges == EDGES_PLANE
                        ? "proved for this margin; --margin widens it"
                    : standing->verdict.proof_delta > 1 ? "proved; - tries a shallower delta"
                                                        : "proved; Space edits the target");
    else if (standing->stopped)
        add(advice, "stopped; Enter searches again");
    else if (standing->too_large)
        add(advice, FORMULA_TOO_LARGE "; S tries another strategy");
    else if (standing->seconds > 0)
        add(advice, "time ran out; Enter searches twice as long");
    else if (!course_step(model))
        add(advice, "Enter searches from this chain");
}

Advice advice_for(const Model *model) {
    Advice advice = {"", false};
    const State *state = &model->state;
    const Standing *standing = &state->standing;
    if (export_jobs_running(model->exports)) {
        export_jobs_describe(model->exports, advice.text, sizeof advice.text);
    } else if (standing->verdict.outcome == OUTCOME_IMPOSSIBLE) {
        add_conflict(&advice, state);
    } else if (standing->dead_end) {
        add_dead_end(&advice, model);
    } else if (state_has_toggles(state)) {
        add_ends(&advice, model, false);
        add(&advice,
            course_step(model)
                ? "%d wrong after this edit; u undoes it"
                : "%d wrong after this edit; Enter pins the toggled cells and searches",
            standing->verdict.wrong);
    } else if (model->count_wanted) {
        add(&advice, "counting the starts; Esc stops");
    } else if (model->forced.shown) {
        add_forced(&advice, model);
    } else if (!add_ends(&advice, model, model->show_orphans) ||
               (standing->verdict.outcome != OUTCOME_SOLVED && !advice.warning)) {
        add_outcome(&advice, model);
    } else if (standing->verdict.outcome == OUTCOME_NO_PREDECESSOR &&
               strlen(advice.text) < SHORT_ADVICE) {
        add(&advice, "Space edits it");
    }
    return advice;
}
