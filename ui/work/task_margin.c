/* After a search on the plane that found no exact chain, tries wider margins. */
#include "solver/analysis/margin.h"
#include "ui/model/transition.h"
#include "ui/work/task.h"

typedef struct {
    int margin;
    Chain chain;
} MarginData;

static void free_data(void *data) {
    chain_free(&((MarginData *)data)->chain);
}

static bool wanted(const Model *model, TaskKey *key) {
    const State *state = model->state;
    return state->status.phase == SEARCH_ENDED && state->status.verdict.outcome != OUTCOME_SOLVED &&
           state->alternative.number == 0 && margin_can_grow(&state->work.puzzle) &&
           model->view.widening.tried != key->stamp;
}

static void run(WorkerContext *context, Question question) {
    MarginData *data = context->task->data;
    data->margin =
        margin_needed(context->cache, &question, &context->task->work.pins, &data->chain);
}

static void apply(Model *model, const Task *task) {
    const MarginData *data = task->data;
    const Puzzle *puzzle = &task->work.puzzle;
    model->view.widening =
        (MarginView){task->key.stamp, data->margin > puzzle->space.margin ? data->margin : 0};
    if (data->margin != puzzle->space.margin)
        return;
    /* The chain that was found needs no wider margin after all. */
    SearchUpdate update = {.chain = &data->chain,
                           .done = true,
                           .verdict = verdict_of_chain(puzzle, &task->pins, &data->chain),
                           .seconds = task->seconds};
    transition_take_update(model, &update);
}

const TaskKind TASK_MARGIN = {wanted, NULL, run, apply, sizeof(MarginData), free_data};
