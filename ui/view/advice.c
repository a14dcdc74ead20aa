#include "ui/view/advice.h"

#include "pins/symmetry_clash.h"
#include "ui/lessons/course.h"
#include "ui/lessons/facts.h"
#include "ui/view/search_advice.h"

#include <string.h>

enum { BOARD_NAME = 16 };

static void add_orphans(Advice *advice, const ChainEnd *end, const char *board) {
    const Orphans *orphans = &end->orphans;
    const Orphan *first = &orphans->items[0];
    char others[32] = "";
    if (orphans->count > 1)
        snprintf(others, sizeof others, ", and %d more", orphans->count - 1);
    if (first->known)
        advice_add(advice, "orphan in %s: %s (%.*s%s, %d)%s", board, first->known->name,
                   (int)strcspn(first->known->finder, ","), first->known->finder,
                   strchr(first->known->finder, ',') ? " and others" : "", first->known->year,
                   others);
    else
        advice_add(advice, "orphan in %s: %d cells, %s%s", board,
                   board_population(&first->shape.fixed),
                   first->minimal ? "minimal"
                   : !end->hunted ? "still shrinking"
                                  : "not fully shrunk",
                   others);
    advice->warning = advice->names_orphan = true;
}

static void name_board(const ChainEnd *end, char name[BOARD_NAME]) {
    snprintf(name, BOARD_NAME, end->generation > 0 ? "-%d" : "the target", end->generation);
}

/* Names the first board in view that is known to have no parent. False if there is none. */
static bool add_parentless(Advice *advice, const Model *model) {
    Claim claim = claim_of_ancestry(model->state->work.puzzle.space);
    for (int i = 0; i < model->findings.end_count; i++) {
        const ChainEnd *end = &model->findings.ends[i];
        char board[BOARD_NAME];
        name_board(end, board);
        if (end->orphans.count > 0) {
            add_orphans(advice, end, board);
            if (!course_step(model))
                advice_add(advice, ORPHAN_MEANING);
        } else if (end->orphans.ancestry == ANCESTRY_GARDEN_OF_EDEN) {
            advice_add(advice,
                       course_step(model) ? "%s is a Garden of Eden %s"
                                          : "%s is a Garden of Eden %s, but %s",
                       board, claim_terms(&claim).text,
                       end->orphans.edges_to_blame ? "holds no orphan" : "no orphan is found");
        } else {
            continue;
        }
        return true;
    }
    return false;
}

/* The same, or else how the hunt stands if the user asked for one. False if it says nothing. */
static bool add_hunt(Advice *advice, const Model *model) {
    if (add_parentless(advice, model))
        return true;
    if (!model->view.show_orphans)
        return false;
    const ChainEnd *end = &model->findings.ends[0];
    char board[BOARD_NAME];
    name_board(end, board);
    if (end->orphans.ancestry == ANCESTRY_HAS_PARENT)
        advice_add(advice, end->generation ? "no orphans: even %s has a parent" : "no orphan in %s",
                   board);
    else if (end->hunted)
        advice_add(advice, "orphans in %s: undecided, the search stopped or reached its limit",
                   board);
    else if (end->generation > 0 && search_is_pending(&model->state->status))
        advice_add(advice, "orphans are looked for when the search ends");
    else
        advice_add(advice, "looking for orphans in %s", board);
    return true;
}

static void add_conflict(Advice *advice, const Model *model) {
    int blamed = (int)model->state->conflict.pins.count;
    if (blamed == 1)
        advice_add(advice, "No chain obeys this pin: %s.", model->findings.clash.text);
    else
        advice_add(advice, "No chain obeys these %d pins: %s.", blamed, model->findings.clash.text);
    advice->warning = true;
}

static void add_forced(Advice *advice, const Model *model) {
    const ForcedView *forced = &model->view.forced;
    int generation = int_max(model->view.focus, 1);
    Claim claim = claim_of_parents(&model->state->work.puzzle, &model->findings.pins, generation);
    if (forced->revision != model->revision || forced->generation != generation)
        advice_add(advice, "forced cells of -%d wait for the board after it", generation);
    else if (forced->result == SAT_NO)
        advice_add(advice, "-%d has no forced cells: there is no parent %s", generation,
                   claim_terms(&claim).text);
    else
        advice_add(advice, "forced in -%d: %d alive, %d dead, %d free %s%s", generation,
                   board_population(&forced->cells.alive), board_population(&forced->cells.dead),
                   board_population(&forced->cells.free), claim_terms(&claim).text,
                   forced->result == SAT_YES ? ""
                   : forced->finished        ? "; the rest undecided"
                                             : ", so far");
}

static void add_dead_end(Advice *advice, const Model *model) {
    advice_add(advice, "dead end");
    Claim claim = model_claim(model);
    if (!add_parentless(advice, model))
        advice_add(advice, "-%d has no ancestors back to -%d %s",
                   model->state->status.dead_end.kept, claim.first_delta, claim_terms(&claim).text);
    advice_add(advice, model->state->alternative.sequence ? "n goes on, Enter avoids it"
                                                          : "Enter avoids it");
    advice->warning = true;
}

static void add_edit(Advice *advice, const Model *model) {
    const History *history = model_history(model);
    int wrong = model->state->status.verdict.wrong;
    int before = history->step > 0
                     ? snapshot_status(history->steps.items[history->step - 1])->verdict.wrong
                     : wrong;
    add_parentless(advice, model);
    if (course_step(model))
        advice_add(advice,
                   before == wrong ? "%d wrong after this edit; u undoes it"
                                   : "%d wrong after this edit, %s from %d; u undoes it",
                   wrong, wrong < before ? "down" : "up", before);
    else
        advice_add(advice, "%d wrong after this edit; Enter pins the toggled cells and searches",
                   wrong);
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
        advice_add(&advice, "moving the pin; its top left corner is at row %d, column %d",
                   model->view.cursor.row, model->view.cursor.col);
    } else if (obstacle) {
        advice_add(&advice, "%s", obstacle);
        advice.warning = true;
    } else if (outcome_is_proof(status->verdict.outcome) && state->settings.closest &&
               state->work.chain.depth > 0) {
        advice_add(&advice, "no start is exact; the closest found gets %d cell%s wrong",
                   status->verdict.wrong, plural(status->verdict.wrong));
    } else if (outcome_is_proof(status->verdict.outcome) &&
               puzzle_find_symmetry_clash(&state->work.puzzle, &state->work.pins, &clash)) {
        symmetry_clash_describe(&clash, state->work.puzzle.space.symmetry, advice.text);
        advice.warning = true;
    } else if (model_wider_margin(model) && status->verdict.outcome != OUTCOME_IMPOSSIBLE) {
        advice_add(&advice, "%san exact chain was found with margin %d; } widens it",
                   outcome_is_proof(status->verdict.outcome) ? "the margin is in the way: " : "",
                   model_wider_margin(model));
    } else if (status->verdict.outcome == OUTCOME_IMPOSSIBLE) {
        add_conflict(&advice, model);
    } else if (status->phase == SEARCH_DEAD_END) {
        add_dead_end(&advice, model);
    } else if (state_has_toggles(state)) {
        add_edit(&advice, model);
    } else if (model->requests.different_wanted) {
        advice_add(&advice, "looking for a really different chain; Esc stops");
    } else if (model->requests.count_wanted) {
        advice_add(&advice, "counting the starts; Esc stops");
    } else if (model->view.forced.shown) {
        add_forced(&advice, model);
    } else if (!add_hunt(&advice, model) ||
               (status->verdict.outcome != OUTCOME_SOLVED && !advice.warning)) {
        search_advice_add(&advice, model);
    } else if (status->verdict.outcome == OUTCOME_NO_PREDECESSOR) {
        advice_add(&advice, "Space edits it");
    }
    if (advice.names_orphan && !course_step(model))
        advice_add(&advice, "t opens the lesson on orphans");
    return advice;
}
