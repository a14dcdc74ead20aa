/* Takes the worker's reports into the model. */
#include "ui/work/scheduler.h"

#include "ui/model/sequence.h"
#include "ui/model/undo_step.h"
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
    if (shared < chain->depth && state->edit != 0 &&
        !history_unsaved(model->histories[model->index]))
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
    model->stepwise.retreats = report->stepwise.retreats;
    model->stepwise.slow = report->stepwise.slow;
    board_copy(&model->stepwise.dead_end_cells, &report->stepwise.dead_end_cells);
    model->stepwise.stuck_at = report->done ? 0 : report->stepwise.stuck_at;
    if (report->done)
        conclude(state, report);
    model_amend(model);
    if (report->done && report->dead_end && deepening)
        take_orphans(model, &report->orphans, state->standing.kept, true);
}

static void take_alternative(Scheduler *scheduler, const Report *report) {
    Model *model = scheduler->model;
    int generation = scheduler->key.detail;
    scheduler->known = scheduler->being_told;
    if (report->result == SAT_YES) {
        sequence_accept(model, &report->chain, generation, report->seconds);
        return;
    }
    model->alternatives_wanted = 0;
    char count[START_COUNT_TEXT];
    start_count_describe(report->counted, count);
    const char *plural = report->counted.starts == 1 ? "" : "s";
    if (report->result == SAT_UNKNOWN)
        MODEL_WARN(model, "time ran out before another alternative was found; n goes on looking");
    else if (generation == model->state.work.puzzle.delta)
        MODEL_SAY(model, "no more alternatives: exactly %s start%s, proved", count, plural);
    else
        MODEL_SAY(model, "no more alternatives: exactly %s board%s for -%d, proved", count, plural,
                  generation);
}

static void take_count(Model *model, StartCount counted) {
    char count[START_COUNT_TEXT];
    start_count_describe(counted, count);
    MODEL_SAY(model, "%s%s start%s%s", counted.exact ? "exactly " : "", count,
              counted.starts == 1 ? "" : "s",
              counted.exact       ? ""
              : counted.too_large ? ": " FORMULA_TOO_LARGE
                                  : ": time ran out");
    model->count_wanted = false;
    model->starts_counted = counted.exact && counted.starts <= INT32_MAX ? (int)counted.starts : -1;
}

static void take_report(void *context, const Report *report) {
    Scheduler *scheduler = context;
    Model *model = scheduler->model;
    TaskKind kind = scheduler->key.kind;
    take_maps(model, &report->maps);
    if (kind == TASK_STATE) {
        take_state(model, report);
    } else if (kind == TASK_MAP) {
        model->map.surveyed = report->done ? scheduler->key.stamp : 0;
    } else if (kind == TASK_HUNT) {
        take_orphans(model, &report->orphans, scheduler->key.detail, report->done);
    } else if (kind == TASK_FORCED) {
        forced_copy(&model->forced.cells, &report->forced);
        model->forced.finished = report->done;
        model->forced.result = report->done ? report->result : SAT_UNKNOWN;
    } else if (report->done && kind == TASK_ALTERNATIVE) {
        take_alternative(scheduler, report);
    } else if (report->done) {
        take_count(model, report->counted);
    }
    if (report->done)
        scheduler->key = (TaskKey){TASK_NONE, 0, 0};
}

bool scheduler_collect(Scheduler *scheduler) {
    return worker_collect(scheduler->worker, take_report, scheduler);
}
