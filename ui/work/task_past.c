/* Estimates the likeliest past of the puzzle in view. It needs no chain, so it goes before a
 * search.
 */
#include "ui/model/map_view.h"
#include "ui/work/task.h"

typedef struct {
    bool known;
    Chances chances[MAX_DELTA];
} PastData;

static void free_data(void *data) {
    for (int i = 0; i < MAX_DELTA; i++)
        chances_free(&((PastData *)data)->chances[i]);
}

/* A climb changes the delta again and again, so the estimate waits for its end. */
static bool wanted(const Model *model, TaskKey *key) {
    key->generation = model->state->work.puzzle.delta;
    return model->view.past.shown && !map_view_past_is_settled(model) &&
           model->state->status.phase != SEARCH_CLIMBING;
}

/* An estimate always ends, so only the user stops it. */
static void run(WorkerContext *context, Question question) {
    PastData *data = context->task->data;
    if (!context->estimator)
        context->estimator = estimator_new(kernel_fastest());
    EstimateRequest request = {question.problem.puzzle, question.problem.pins,
                               .threads = question.run.threads,
                               .deadline = deadline_in(INFINITY, context->cancelled)};
    data->known = estimator_generations(context->estimator, &request, 1, request.puzzle->delta,
                                        data->chances);
}

static void apply(Model *model, const Task *task) {
    const PastData *data = task->data;
    if (!task->done)
        return;
    PastView *past = &model->view.past;
    past->question = task->key.stamp;
    past->delta = task->key.generation;
    past->known = data->known;
    for (int i = 0; past->known && i < past->delta; i++)
        chances_copy(&past->chances[i], &data->chances[i]);
}

const TaskKind TASK_PAST = {wanted, NULL, run, apply, sizeof(PastData), free_data};
