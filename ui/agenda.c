#include "ui/agenda.h"

#include "life/memory.h"
#include "ui/sequence.h"

/* The first board in view that is still to be hunted through, or -1. */
static int next_hunt(const Model *model) {
    const Standing *standing = &model->state.standing;
    bool explains = standing->dead_end || (standing->verdict.outcome == OUTCOME_NO_PREDECESSOR &&
                                           standing->verdict.proof_delta == 1);
    for (int i = 0; (model->show_orphans || explains) && i < model->findings.end_count; i++)
        if (!model->findings.ends[i].hunted)
            return model->findings.ends[i].generation;
    return -1;
}

static Errand most_needed(Model *model) {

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
    if (model->map.shown && model->map.surveyed != model->revision)
        return (Errand){TASK_MAP, model->revision, 0};
    const ForcedView *forced = &model->forced;
    int generation = int_max(model->focus, 1);
    if (forced->shown && generation <= state->work.chain.depth + 1 &&
        !(forced->finished && forced->revision == model->revision &&
          forced->generation == generation))
        return (Errand){TASK_FORCED, model->revision, generation};
    return (Errand){TASK_NONE, 0, 0};
}

/* An alternative whose rebuild did not succeed still has older boards that belong to another. */
static PackedBoards *sound_part(const Snapshot *snapshot) {
    const Standing *standing = snapshot_standing(snapshot);
    LOCAL_CHAIN(chain);
    snapshot_chain(snapshot, &chain);
    if (standing->verdict.outcome != OUTCOME_SOLVED)
        chain.depth = int_min(chain.depth, standing->kept);
    return boards_pack(chain.board, chain.depth);
}

static void add_shown(Agenda *agenda, Task *task) {
    const Model *model = agenda->model;
    const Sheet *sheet = model->sheets[model->index];
    task->new_sequence = agenda->sequence != sheet->sequence || agenda->known == 0;
    if (task->new_sequence)
        agenda->known = 0;
    agenda->sequence = sheet->sequence;
    agenda->being_told = sheet->alternatives.count;
    task->shown = memory_new(agenda->being_told - agenda->known + 1, sizeof(PackedBoards *));
    for (size_t i = agenda->known; i < agenda->being_told; i++)
        if (sheet->alternatives.items[i])
            task->shown[task->shown_count++] = sound_part(sheet->alternatives.items[i]);
    task->work.chain.depth = model->findings.sound;
    task->shown[task->shown_count++] = boards_pack(task->work.chain.board, task->work.chain.depth);
}

static Task *new_task(Agenda *agenda, Errand errand) {
    Model *model = agenda->model;
    const State *state = &model->state;
    Task *task = memory_new(1, sizeof *task);
    task->kind = errand.kind;
    task->generation = errand.detail;
    workspace_copy(&task->work, &state->work);
    marks_copy(&task->conflict, &state->conflict.cells);
    pin_map_copy(&task->pins, &model->findings.pins, state->work.puzzle.delta);
    task->standing = state->standing;
    task->method = model->opening->method;
    task->method.seed += (uint64_t)state->standing.attempt;
    task->seconds = model->opening->seconds * (1 << state->standing.doublings);
    task->catalogue = model->opening->match_catalogue ? model->opening->catalogue : NULL;
    if (errand.kind == TASK_ALTERNATIVE)
        add_shown(agenda, task);
    if (errand.kind == TASK_FORCED) {
        forced_free(&model->forced.cells);
        model->forced =
            (ForcedView){.shown = true, .revision = errand.stamp, .generation = errand.detail};
    }
    return task;
}

void agenda_serve(Agenda *agenda, Model *model) {
    worker_submit(agenda->worker, NULL);
    *agenda = (Agenda){.model = model, .worker = agenda->worker};
}

void agenda_update(Agenda *agenda) {
    worker_want_map(agenda->worker, agenda->model->map.shown);
    Errand errand = most_needed(agenda->model);
    Errand held = agenda->errand;
    if (errand.kind != held.kind || errand.stamp != held.stamp || errand.detail != held.detail) {
        worker_submit(agenda->worker, errand.kind == TASK_NONE ? NULL : new_task(agenda, errand));
        agenda->errand = errand;
        agenda->began = deadline_clock();
    }
    agenda->model->busy_seconds = errand.kind == TASK_NONE ? -1 : deadline_clock() - agenda->began;
}
