/* Takes the worker's reports into the model. */
#include "ui/agenda.h"

#include "ui/sequence.h"
#include "ui/undo_step.h"
#include <string.h>

static void take_orphans(Model *model, const Orphans *orphans, int generation, bool done) {
    for (int i = 0; i < model->findings.end_count; i++) {
        ChainEnd *end = &model->findings.ends[i];
        if (end->generation == generation) {
            orphans_copy(&end->orphans, orphans);
            end->hunted = done;
        }
    }
    findings_mark_orphans(model);
}

static void conclude(State *state, const Report *report) {
    Standing *standing = &state->standing;
    Need met = standing->need;
    standing->need = NEED_NOTHING;
    standing->verdict = report->verdict;
    standing->seconds += met == NEED_EXPLAIN ? 0 : report->seconds;
    standing->dead_end = report->dead_end;
    standing->too_large = report->too_large;
    if (met == NEED_MINIMISE)
        standing->minimum = report->minimum_proved ? MINIMUM_PROVED : MINIMUM_UNPROVED;
    if (report->dead_end) {
        /* What was proved is about this branch, and says nothing of the target. */
        standing->verdict = (Verdict){OUTCOME_UNDECIDED, 0, 0};
        state->work.chain.depth = standing->kept;
    } else if (report->verdict.outcome == OUTCOME_NO_PREDECESSOR) {
        workspace_drop_chain(&state->work);
        state_clear_conflict(state);
    } else if (report->verdict.outcome == OUTCOME_IMPOSSIBLE && met != NEED_EXPLAIN) {
        standing->need = NEED_EXPLAIN;
    }
}

static void take_maps(Model *model, const Maps *maps) {
    for (int g = 1; g <= MAX_DELTA; g++)
        if (maps->has[g]) {
            model->map.maps.has[g] = true;
            likelihood_copy(&model->map.maps.of[g], &maps->of[g]);
        }
}

/* How many generations, from the newest, two chains have in common. */
static int shared_generations(const Chain *a, const Chain *b) {
    int shared = 0;
    while (shared < int_min(a->depth, b->depth) &&
           board_equal(&a->board[shared + 1], &b->board[shared + 1]))
        shared++;
    return shared;
}

static void take_chain(Model *model, const Chain *chain) {
    State *state = &model->state;
    int shared = shared_generations(&state->work.chain, chain);
    /* A search that could not go deeper has begun again from the target. */
    if (shared < state->standing.kept)
        state->standing.kept = 0;
    /* The search has got further since the user's work was saved. */
    if (shared < chain->depth && state->edit != 0 && !sheet_unsaved(model->sheets[model->index]))
        undo_step_count_as_edit(model);
    chain_copy(&state->work.chain, chain);
}

static void take_state(Model *model, const Report *report) {
    State *state = &model->state;
    bool deepening = state->standing.need == NEED_DEEPEN;
    if (report->has_chain)
        take_chain(model, &report->chain);
    if (report->has_conflict)
        conflict_copy(&state->conflict, &report->conflict);
    model->trail.retreats = report->trail.retreats;
    model->trail.slow = report->trail.slow;
    board_copy(&model->trail.culprit, &report->trail.culprit);
    model->trail.stuck_at = report->done ? 0 : report->trail.stuck_at;
    if (report->done)
        conclude(state, report);
    model_amend(model);
    if (report->done && report->dead_end && deepening)
        take_orphans(model, &report->orphans, state->standing.kept, true);
}

static void take_alternative(Agenda *agenda, const Report *report) {
    Model *model = agenda->model;
    int generation = agenda->errand.detail;
    agenda->known = agenda->being_told;
    if (report->result == SAT_YES) {
        sequence_accept(model, &report->chain, generation, report->seconds);
        return;
    }
    model->alternatives_wanted = 0;
    char count[CENSUS_TEXT];
    census_describe(report->census, count);
    const char *plural = report->census.starts == 1 ? "" : "s";
    if (report->result == SAT_UNKNOWN)
        MODEL_WARN(model, "time ran out before another alternative was found; n goes on looking");
    else if (generation == model->state.work.puzzle.delta)
        MODEL_SAY(model, "no more alternatives: exactly %s start%s, proved", count, plural);
    else
        MODEL_SAY(model, "no more alternatives: exactly %s board%s for -%d, proved", count, plural,
                  generation);
}

static void take_count(Model *model, Census census) {
    char count[CENSUS_TEXT];
    census_describe(census, count);
    MODEL_SAY(model, "%s%s start%s%s", census.exact ? "exactly " : "", count,
              census.starts == 1 ? "" : "s",
              census.exact       ? ""
              : census.too_large ? ": " FORMULA_TOO_LARGE
                                 : ": time ran out");
    model->count_wanted = false;
    model->starts_counted = census.exact && census.starts <= INT32_MAX ? (int)census.starts : -1;
}

static void take_report(void *context, const Report *report) {
    Agenda *agenda = context;
    Model *model = agenda->model;
    TaskKind kind = agenda->errand.kind;
    take_maps(model, &report->maps);
    if (kind == TASK_STATE) {
        take_state(model, report);
    } else if (kind == TASK_MAP) {
        model->map.surveyed = report->done ? agenda->errand.stamp : 0;
    } else if (kind == TASK_HUNT) {
        take_orphans(model, &report->orphans, agenda->errand.detail, report->done);
    } else if (kind == TASK_FORCED) {
        forced_copy(&model->forced.cells, &report->forced);
        model->forced.finished = report->done;
        model->forced.result = report->done ? report->result : SAT_UNKNOWN;
    } else if (report->done && kind == TASK_ALTERNATIVE) {
        take_alternative(agenda, report);
    } else if (report->done) {
        take_count(model, report->census);
    }
    if (report->done)
        agenda->errand = (Errand){TASK_NONE, 0, 0};
}

bool agenda_collect(Agenda *agenda) {
    return worker_collect(agenda->worker, take_report, agenda);
}
