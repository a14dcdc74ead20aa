#include "ui/view/advice.h"

#include "pins/symmetry_clash.h"
#include "ui/lessons/course.h"
#include "ui/lessons/facts.h"
#include "ui/model/map_view.h"
#include "ui/terminal/keys.h"
#include "ui/view/search_advice.h"

#include <string.h>

enum { BOARD_NAME = 32 };

static void add_orphans(Advice *advice, const Model *model, const ChainEnd *end,
                        const char *board) {
    const Orphans *orphans = &end->orphans;
    const Orphan *first = &orphans->items[0];
    if (orphans->count > 1)
        advice_add(advice, "%s holds %d orphans (the first: ", board, orphans->count);
    else
        advice_add(advice, "%s holds an orphan (", board);
    if (first->known)
        advice_add(advice, "%s, by %.*s%s, %d)", first->known->name,
                   (int)strcspn(first->known->finder, ","), first->known->finder,
                   strchr(first->known->finder, ',') ? " and others" : "", first->known->year);
    else
        advice_add(advice, "%d cells, %s)", board_population(&first->shape.fixed),
                   first->minimal ? "minimal"
                   : !end->hunted ? "still shrinking"
                                  : "not fully shrunk");
    if (!course_step(model))
        advice_add(advice, ": no board can produce the marked cells, whatever lies round them");
    advice->warning = true;
}

static void name_board(const ChainEnd *end, char name[BOARD_NAME]) {
    snprintf(name, BOARD_NAME, end->generation > 0 ? "generation -%d" : "the target",
             end->generation);
}

/* Names the first board in view that is known to have no parent. False if there is none. */
static bool add_parentless(Advice *advice, const Model *model) {
    Claim claim = claim_of_ancestry(model->state->work.puzzle.space);
    for (int i = 0; i < model->findings.end_count; i++) {
        const ChainEnd *end = &model->findings.ends[i];
        char board[BOARD_NAME];
        name_board(end, board);
        if (end->orphans.count > 0) {
            add_orphans(advice, model, end, board);
            return true;
        }
        if (end->orphans.ancestry != ANCESTRY_GARDEN_OF_EDEN)
            continue;
        advice_add(advice, "%s is a Garden of Eden %s", board, claim_terms(&claim).text);
        if (!course_step(model))
            advice_add(advice, ": it has no parent, but %s",
                       end->orphans.edges_to_blame ? "it holds no orphan" : "no orphan was found");
        return true;
    }
    return false;
}

static void add_hunt(Advice *advice, const Model *model) {
    const ChainEnd *end = &model->findings.ends[0];
    char board[BOARD_NAME];
    name_board(end, board);
    if (end->orphans.ancestry == ANCESTRY_HAS_PARENT)
        advice_add(advice, "%s has a parent, so it holds no orphan", board);
    else if (end->hunted)
        advice_add(advice, "the hunt for orphans in %s ended without an answer", board);
    else if (end->generation > 0 && search_is_pending(&model->state->status))
        advice_add(advice, "the hunt for orphans will begin when the search ends");
    else
        advice_add(advice, "looking for orphans in %s", board);
}

static void add_conflict(Advice *advice, const Model *model) {
    int blamed = (int)model->state->conflict.pins.count;
    Claim claim = verdict_claim(model->state->status.verdict, model->state->work.puzzle.space);
    claim.pinned = false; /* the sentence says so */
    advice_add(advice, "no chain ");
    if (!course_step(model))
        advice_add(advice, "%s ", claim_terms(&claim).text);
    if (claim.space.max_population)
        advice_offer(advice, 'L', '<');
    if (blamed == 1)
        advice_add(advice, "obeys this pin: %s", model->findings.clash.text);
    else
        advice_add(advice, "obeys these %d pins: %s", blamed, model->findings.clash.text);
    advice->warning = true;
}

static void add_forced(Advice *advice, const Model *model) {
    const ForcedView *forced = &model->view.forced;
    int generation = int_max(model->view.focus, 1);
    Claim claim = claim_of_parents(&model->state->work.puzzle, &model->findings.pins, generation);
    advice_offer(advice, 'f', 0);
    if (forced->revision != model->revision || forced->generation != generation)
        advice_add(advice, "the forced cells of -%d will be found once the next board is known",
                   generation);
    else if (forced->result == SAT_NO)
        advice_add(advice, "generation -%d has no forced cells: there is no parent %s", generation,
                   claim_terms(&claim).text);
    else
        advice_add(advice, "forced in -%d: %d alive, %d dead, %d free %s%s", generation,
                   board_population(&forced->cells.alive), board_population(&forced->cells.dead),
                   board_population(&forced->cells.free), claim_terms(&claim).text,
                   forced->result == SAT_YES ? ""
                   : forced->finished        ? ", and the other cells are undecided"
                                             : ", so far");
}

/* A search that is under way, or has failed, is news of its own. */
static bool past_is_the_news(const Model *model) {
    return model->view.past.shown && !model->view.show_orphans && !*model->view.undone &&
           model->state->status.phase != SEARCH_DISCOVERING &&
           (model->state->status.verdict.outcome == OUTCOME_SOLVED ||
            !map_view_past_is_settled(model));
}

static void add_past(Advice *advice, const Model *model) {
    int generation = model->view.focus > 0 ? model->view.focus : model->state->work.puzzle.delta;
    const Chances *past = map_view_past(model, generation);
    advice_offer(advice, 'm', 0);
    if (!past)
        advice_add(advice, map_view_past_is_settled(model) ? "the estimate was stopped"
                                                           : "estimating the likeliest past");
    else if (model->view.focus > 0)
        advice_add(advice, "given only the target, this cell was alive with a chance of %.1f%%",
                   100 * chances_get(past, model->view.cursor));
    else
        advice_add(advice, "the lighter a cell, the likelier it was alive, given only the target");
}

static void add_dead_end(Advice *advice, const Model *model) {
    advice_add(advice, "this chain is a dead end, since ");
    Claim claim = model_claim(model);
    if (!add_parentless(advice, model))
        advice_add(advice, "generation -%d has no ancestors back to -%d %s",
                   model->state->status.dead_end.kept, claim.first_delta, claim_terms(&claim).text);
    advice_offer(advice, PRESS_ENTER, model->state->alternative.sequence ? 'n' : 0);
    advice->warning = true;
}

static void add_edit(Advice *advice, const Model *model) {
    const History *history = model_history(model);
    int wrong = model->state->status.verdict.wrong;
    int before =
        history->step > 0 ? history->steps.items[history->step - 1]->status.verdict.wrong : wrong;
    if (add_parentless(advice, model))
        advice_add(advice, "; ");
    advice_add(advice, "after this edit, the chain gets %d cell%s of the target wrong", wrong,
               plural(wrong));
    if (course_step(model) && before != wrong)
        advice_add(advice, ", %s from %d", wrong < before ? "down" : "up", before);
}

/* Says what is known of orphans, if that is the main news. */
static bool add_orphan_news(Advice *advice, const Model *model) {
    const SearchStatus *status = &model->state->status;
    if (status->phase == SEARCH_DISCOVERING)
        return false;
    if (add_parentless(advice, model)) {
        advice_offer(advice, status->verdict.outcome == OUTCOME_NO_PREDECESSOR ? ' ' : 0, 0);
        return true;
    }
    if (!model->view.show_orphans || status->verdict.outcome == OUTCOME_CLOSEST)
        return false;
    add_hunt(advice, model);
    return true;
}

static void add_different(Advice *advice, Different wanted) {
    advice_add(advice, "looking for %s",
               wanted == DIFFERENT_START ? "a really different chain"
                                         : "a chain with another parent");
}

Advice advice_for(const Model *model) {
    Advice advice = {.text = ""};
    SymmetryClash clash;
    const State *state = model->state;
    const SearchStatus *status = &state->status;
    const char *obstacle =
        course_task_is_open(model) ? facts_obstacle(model, &course_step(model)->goal) : NULL;
    if (export_jobs_running(model->exports)) {
        export_jobs_describe(model->exports, advice.text, sizeof advice.text);
    } else if (model->view.mode == MODE_MOVING) {
        advice_add(&advice, "the pin's top left corner is now at row %d, column %d",
                   model->view.cursor.row, model->view.cursor.col);
    } else if (obstacle) {
        advice_add(&advice, "%s", obstacle);
        bool watched = facts_need_watching(&course_step(model)->goal);
        advice_offer(&advice, watched ? 'W' : PRESS_BACKSPACE,
                     watched && state->edit > 0 ? 'u' : 0);
        advice.warning = true;
    } else if (outcome_is_proof(status->verdict.outcome) && state->settings.closest &&
               state->work.chain.depth > 0) {
        Claim claim = verdict_claim(status->verdict, state->work.puzzle.space);
        advice_add(&advice, "no chain %s is exact, and the closest one found gets %d cell%s wrong",
                   claim_terms(&claim).text, status->verdict.wrong, plural(status->verdict.wrong));
    } else if (outcome_is_proof(status->verdict.outcome) &&
               puzzle_find_symmetry_clash(&state->work.puzzle, &state->work.pins, &clash)) {
        symmetry_clash_describe(&clash, state->work.puzzle.space.symmetry, advice.text);
        advice_offer(&advice, 'Y', 0);
        advice.warning = true;
    } else if (model_wider_margin(model) && status->verdict.outcome != OUTCOME_IMPOSSIBLE) {
        advice_add(&advice, "%san exact chain was found with margin %d",
                   outcome_is_proof(status->verdict.outcome) ? "the margin is too narrow: " : "",
                   model_wider_margin(model));
    } else if (status->verdict.outcome == OUTCOME_IMPOSSIBLE) {
        add_conflict(&advice, model);
    } else if (status->phase == SEARCH_DEAD_END) {
        add_dead_end(&advice, model);
    } else if (state_has_toggles(state)) {
        add_edit(&advice, model);
    } else if (model->requests.different_wanted) {
        add_different(&advice, model->requests.different_wanted);
    } else if (model->requests.count_wanted) {
        advice_add(&advice, "counting the starts");
    } else if (model->view.forced.shown) {
        add_forced(&advice, model);
    } else if (past_is_the_news(model)) {
        add_past(&advice, model);
    } else if (!add_orphan_news(&advice, model)) {
        search_advice_add(&advice, model);
    }
    return advice;
}
