/* Hunts for orphans in the boards in view that have no parent in view. */
#include "solver/orphan/orphan_find.h"
#include "ui/model/findings.h"
#include "ui/work/task.h"

static void free_data(void *data) {
    orphans_free(data);
}

static bool wanted(const Model *model, TaskKey *key) {
    const SearchStatus *status = &model->state->status;
    Claim claim = verdict_claim(status->verdict, model->state->work.puzzle.space);
    bool explains = status->phase == SEARCH_DEAD_END ||
                    (status->verdict.outcome == OUTCOME_NO_PREDECESSOR && claim_covers(&claim, 1));
    for (int i = 0; (model->view.show_orphans || explains) && i < model->findings.end_count; i++)
        if (!model->findings.ends[i].hunted) {
            key->generation = model->findings.ends[i].generation;
            return true;
        }
    return false;
}

/* While a search runs the other boards keep changing, but the target's orphans are worth knowing.
 */
static bool wanted_in_target(const Model *model, TaskKey *key) {
    return wanted(model, key) && key->generation == 0;
}

static void show_orphans(void *context, const Orphans *orphans) {
    orphans_copy(task_lock(context), orphans);
    task_publish(context);
}

static void run(WorkerContext *context, Question question) {
    const Task *task = context->task;
    LOCAL_ORPHANS(orphans);
    orphans_find(context->cache, &question, workspace_board(&task->work, task->key.generation),
                 task->key.generation, ORPHANS_ALL, &orphans, show_orphans);
    show_orphans(context, &orphans);
}

static void apply(Model *model, const Task *task) {
    findings_take_orphans(model, task->key.generation, task->data,
                          task->done ? HUNT_OVER : HUNT_UNDER_WAY);
}

const TaskKind TASK_TARGET_ORPHANS = {wanted_in_target, NULL,     run, apply,
                                      sizeof(Orphans),  free_data};

const TaskKind TASK_ORPHANS = {wanted, NULL, run, apply, sizeof(Orphans), free_data};
