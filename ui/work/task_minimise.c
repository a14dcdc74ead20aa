/* Lowers the population of a solved chain's start. */
#include "solver/analysis/minimise.h"
#include "ui/model/transition.h"
#include "ui/work/task.h"

typedef struct {
    Chain chain;
    bool proved; /* the main thread reads it only once the task is done */
} MinimiseData;

static void free_data(void *data) {
    chain_free(&((MinimiseData *)data)->chain);
}

static bool wanted(const Model *model, TaskKey *key) {
    (void)key;
    return model->state->status.phase == SEARCH_MINIMISING;
}

static void show_chain(void *context, const Chain *chain) {
    chain_copy(&((MinimiseData *)task_lock(context))->chain, chain);
    task_publish(context);
}

static void run(WorkerContext *context, Question question) {
    Task *task = context->task;
    LOCAL_PIN_MAP(held);
    bool whole_puzzle = !question.problem.soft;
    problem_hold_preferences(&question.problem, &task->work.chain, &held);
    question.run.progress = show_chain;
    ((MinimiseData *)task->data)->proved =
        minimise_population(context->cache, &question, &task->work.chain) && whole_puzzle;
    show_chain(context, &task->work.chain);
}

static void apply(Model *model, const Task *task) {
    const MinimiseData *minimise = task->data;
    SearchUpdate update = {.chain = &minimise->chain, .done = task->done};
    if (task->done) {
        update.verdict = verdict_of_chain(&task->work.puzzle, &task->pins, &minimise->chain);
        update.seconds = task->seconds;
        update.proved_best = minimise->proved;
    }
    transition_take_update(model, &update);
}

const TaskKind TASK_MINIMISE = {wanted, NULL, run, apply, sizeof(MinimiseData), free_data};
