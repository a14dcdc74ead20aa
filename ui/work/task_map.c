/* Works out the likelihood map of the chain in view. */
#include "solver/analysis/likelihood.h"
#include "ui/work/slow_motion.h"
#include "ui/work/task.h"

static bool wanted(const Model *model, TaskKey *key) {
    key->stamp = model->revision;
    return model->view.map.shown && likelihood_fits(model->state->work.puzzle.space) &&
           model->view.map.surveyed != model->revision;
}

static void run(WorkerContext *context, Question question) {
    question.run.believed = slow_motion_believed;
    likelihood_survey(context->cache, &question, &context->task->work.chain);
}

static void apply(Model *model, const Task *task) {
    model->view.map.surveyed = task->done ? task->key.stamp : 0;
}

const TaskKind TASK_MAP = {wanted, NULL, run, apply, 0, NULL};
