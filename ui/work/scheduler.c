#include "ui/work/scheduler.h"

#include "life/memory.h"
#include "ui/model/sequence.h"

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

static TaskKey most_needed(Model *model) {

    bool alternative = sequence_serve(model);
    const State *state = &model->state;
    int hunt = next_hunt(model);
    /* While a search runs, the other boards keep changing, but the target's orphans are worth
     * knowing. */
    if (hunt == 0)
        return (TaskKey){TASK_HUNT, model->question, 0};
    if (alternative)
        return (TaskKey){TASK_ALTERNATIVE, model->question, sequence_generation(model)};
    if (state->standing.need != NEED_NOTHING)
        return (TaskKey){TASK_STATE, model->question, (int)state->standing.need};
    if (model->count_wanted)
        return (TaskKey){TASK_COUNT, model->question, 0};
    if (hunt > 0)
        return (TaskKey){TASK_HUNT, model->question, hunt};
    if (model->map.shown && model->map.surveyed != model->revision)
        return (TaskKey){TASK_MAP, model->revision, 0};
    const ForcedView *forced = &model->forced;
    int generation = int_max(model->focus, 1);
    if (forced->shown && generation <= state->work.chain.depth + 1 &&
        !(forced->finished && forced->revision == model->revision &&
          forced->generation == generation))
        return (TaskKey){TASK_FORCED, model->revision, generation};
    return (TaskKey){TASK_NONE, 0, 0};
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

static void add_shown(Scheduler *scheduler, Task *task) {
    const Model *model = scheduler->model;
    const History *history = model->histories[model->index];
    task->new_sequence = scheduler->sequence != history->sequence || scheduler->known == 0;
    if (task->new_sequence)
        scheduler->known = 0;
    scheduler->sequence = history->sequence;
    scheduler->being_told = history->alternatives.count;
    task->shown = memory_new(scheduler->being_told - scheduler->known + 1, sizeof(PackedBoards *));
    for (size_t i = scheduler->known; i < scheduler->being_told; i++)
        if (history->alternatives.items[i])
            task->shown[task->shown_count++] = sound_part(history->alternatives.items[i]);
    task->work.chain.depth = model->findings.sound;
    task->shown[task->shown_count++] = boards_pack(task->work.chain.board, task->work.chain.depth);
}

static Task *new_task(Scheduler *scheduler, TaskKey key) {
    Model *model = scheduler->model;
    const State *state = &model->state;
    Task *task = memory_new(1, sizeof *task);
    task->kind = key.kind;
    task->generation = key.detail;
    workspace_copy(&task->work, &state->work);
    marks_copy(&task->conflict, &state->conflict.cells);
    pin_map_copy(&task->pins, &model->findings.pins, state->work.puzzle.delta);
    task->standing = state->standing;
    task->method = model->config->method;
    task->method.seed += (uint64_t)state->standing.attempt;
    task->seconds = model->config->seconds * (1 << state->standing.doublings);
    task->catalogue = model->config->match_catalogue ? model->config->catalogue : NULL;
    if (key.kind == TASK_ALTERNATIVE)
        add_shown(scheduler, task);
    if (key.kind == TASK_FORCED) {
        forced_free(&model->forced.cells);
        model->forced =
            (ForcedView){.shown = true, .revision = key.stamp, .generation = key.detail};
    }
    return task;
}

void scheduler_serve(Scheduler *scheduler, Model *model) {
    worker_submit(scheduler->worker, NULL);
    *scheduler = (Scheduler){.model = model, .worker = scheduler->worker};
}

void scheduler_update(Scheduler *scheduler) {
    worker_want_map(scheduler->worker, scheduler->model->map.shown);
    TaskKey key = most_needed(scheduler->model);
    TaskKey held = scheduler->key;
    if (key.kind != held.kind || key.stamp != held.stamp || key.detail != held.detail) {
        worker_submit(scheduler->worker, key.kind == TASK_NONE ? NULL : new_task(scheduler, key));
        scheduler->key = key;
        scheduler->began = deadline_clock();
    }
    scheduler->model->busy_seconds =
        key.kind == TASK_NONE ? -1 : deadline_clock() - scheduler->began;
}
