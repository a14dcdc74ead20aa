#include "ui/agenda.h"

#include "life/memory.h"
#include "ui/sequence.h"

/* The first board in view that is still to be hunted through, or -1. */
static int next_hunt(const Model *model) {
    const Standing *standing = &model->state.standing;
    bool explains = standing->dead_end || (standing->verdict.outcome == OUTCOME_NO_PREDECESSOR &&
                                           standing->verdict.proof_delta == 1);
    for (int i = 0; (model->show_orphans || explains) && i < model->findings.inspection_count; i++)
        if (!model->findings.inspections[i].hunted)
            return model->findings.inspections[i].generation;
    return -1;
}

/* The catalogue's orphans are proved already, so a target that holds one needs no search. */
static void settle_by_catalogue(Model *model) {
    const Inspection *first = &model->findings.inspections[0];
    Standing *standing = &model->state.standing;
    if (standing->need != NEED_SEARCH || first->generation != 0 || first->orphans.count == 0)
        return;
    standing->need = NEED_NOTHING;
    standing->verdict = (Verdict){OUTCOME_NO_PREDECESSOR, 0, 1};
    workspace_drop_chain(&model->state.work);
    model_amend(model);
}

static Errand most_needed(Model *model) {
    settle_by_catalogue(model);
    bool alternative = sequence_serve(model);
    const State *state = &model->state;
    int hunt = next_hunt(model);
    /* While a search runs, the other boards keep changing, but the target's orphans are worth
     * knowing. */
    if (hunt == 0)
        return (Errand){TASK_HUNT, model->question, 0};
    if (alternative)
        return (Errand){TASK_ALTERNATIVE, model->question, sequence_generation(model)};
    if (state->standing.need != NEED_NOTHING)
        return (Errand){TASK_STATE, model->question, (int)state->standing.need};
    if (model->count_wanted)
        return (Errand){TASK_COUNT, model->question, 0};
    if (hunt > 0)
        return (Errand){TASK_HUNT, model->question, hunt};
    const ForcedView *forced = &model->forced;
    int generation = int_max(model->focus, 1);
    if (forced->shown && generation <= state->work.chain.depth + 1 &&
        !(forced->finished && forced->revision == model->revision &&
          forced->generation == generation))
        return (Errand){TASK_FORCED, model->revision, generation};
    return (Errand){TASK_NONE, 0, 0};
}

/* An alternative whose rebuild did not succeed still has older boards that belong to another. */
static PackedChain *sound_part(const Snapshot *snapshot) {
    const Standing *standing = snapshot_standing(snapshot);
    Chain chain;
    snapshot_chain(snapshot, &chain);
    if (standing->verdict.outcome != OUTCOME_SOLVED)
        chain.depth = int_min(chain.depth, standing->kept);
    return chain_pack(&chain);
}

static void add_shown(Agenda *agenda, Task *task) {
    const Model *model = agenda->model;
    const Sheet *sheet = model->sheets[model->index];
    task->new_sequence = agenda->sequence != sheet->sequence || agenda->known == 0;
    if (task->new_sequence)
        agenda->known = 0;
    agenda->sequence = sheet->sequence;
    agenda->being_told = sheet->alternatives.count;
    task->shown = memory_new(agenda->being_told - agenda->known + 1, sizeof(PackedChain *));
    for (size_t i = agenda->known; i < agenda->being_told; i++)
        task->shown[task->shown_count++] = sound_part(sheet->alternatives.items[i]);
    task->work.chain.depth = model->findings.sound;
    task->shown[task->shown_count++] = chain_pack(&task->work.chain);
}

static Task *new_task(Agenda *agenda, Errand errand) {
    Model *model = agenda->model;
    const State *state = &model->state;
    Task *task = memory_new(1, sizeof *task);
    task->kind = errand.kind;
    task->generation = errand.detail;
    workspace_copy(&task->work, &state->work);
    chain_copy(&task->conflict, &state->conflict);
    task->standing = state->standing;
    task->method = model->opening->method;
    task->method.seed += (uint64_t)state->standing.attempt;
    task->seconds = model->opening->seconds * (1 << state->standing.doublings);
    task->catalogue = model->opening->match_catalogue ? model->opening->catalogue : NULL;
    if (errand.kind == TASK_ALTERNATIVE)
        add_shown(agenda, task);
    if (errand.kind == TASK_FORCED)
        model->forced =
            (ForcedView){.shown = true, .revision = errand.stamp, .generation = errand.detail};
    return task;
}

void agenda_update(Agenda *agenda) {
    Errand errand = most_needed(agenda->model);
    Errand held = agenda->errand;
    if (errand.kind != held.kind || errand.stamp != held.stamp || errand.detail != held.detail) {
        worker_submit(agenda->worker, errand.kind == TASK_NONE ? NULL : new_task(agenda, errand));
        agenda->errand = errand;
        agenda->began = deadline_clock();
    }
    agenda->model->busy_seconds = errand.kind == TASK_NONE ? -1 : deadline_clock() - agenda->began;
}

static void take_orphans(Model *model, const Orphans *orphans, int generation, bool done) {
    for (int i = 0; i < model->findings.inspection_count; i++) {
        Inspection *inspection = &model->findings.inspections[i];
        if (inspection->generation == generation) {
            orphans_copy(&inspection->orphans, orphans);
            inspection->hunted = done;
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
    if (met == NEED_MINIMISE)
        standing->minimum = report->minimum_proved ? MINIMUM_PROVED : MINIMUM_UNPROVED;
    if (report->dead_end) {
        /* What was proved is about this branch, and says nothing of the target. */
        standing->verdict = (Verdict){OUTCOME_UNDECIDED, 0, 0};
        state->work.chain.depth = standing->kept;
    } else if (report->verdict.outcome == OUTCOME_NO_PREDECESSOR) {
        workspace_drop_chain(&state->work);
        chain_init(&state->conflict, state->work.puzzle.space, 0);
    } else if (report->verdict.outcome == OUTCOME_IMPOSSIBLE && met != NEED_EXPLAIN) {
        standing->need = NEED_EXPLAIN;
    }
}

static void take_state(Model *model, const Report *report) {
    State *state = &model->state;
    bool deepening = state->standing.need == NEED_DEEPEN;
    if (report->has_chain)
        chain_copy(&state->work.chain, &report->chain);
    if (report->has_conflict) {
        chain_copy(&state->conflict, &report->conflict.cells);
        state->standing.conflict_minimal = report->conflict.minimal;
    }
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
              census.starts == 1 ? "" : "s", census.exact ? "" : ": time ran out");
    model->count_wanted = false;
}

static void take_report(void *context, const Report *report) {
    Agenda *agenda = context;
    Model *model = agenda->model;
    TaskKind kind = agenda->errand.kind;
    if (kind == TASK_STATE) {
        take_state(model, report);
    } else if (kind == TASK_HUNT) {
        take_orphans(model, &report->orphans, agenda->errand.detail, report->done);
    } else if (kind == TASK_FORCED) {
        model->forced.cells = report->forced;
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
