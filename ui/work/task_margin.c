/* After a search on the plane that found no exact chain, tries a wider margin. */
#include "ui/work/task.h"

static bool wanted(const Model *model, TaskKey *key) {
    const State *state = model->state;
    return state->status.phase == SEARCH_ENDED && state->status.verdict.outcome != OUTCOME_SOLVED &&
           state->alternative.number == 0 && stuck_margin_can_grow(&state->work.puzzle) &&
           model->view.widening.tried != key->stamp;
}

static void run(WorkerContext *context, Question question) {
    *(int *)context->task->data =
        stuck_try_margin(context->cache, &question, &context->task->work.pins);
}

static void apply(Model *model, const Task *task) {
    model->view.widening = (MarginView){task->key.stamp, *(const int *)task->data};
}

const TaskKind TASK_MARGIN = {wanted, NULL, run, apply, sizeof(int), NULL};
