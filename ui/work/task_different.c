/* Finds a chain far from those seen, as the next alternative. */
#include "solver/analysis/different.h"
#include "ui/model/gallery_items.h"
#include "ui/model/transition.h"
#include "ui/work/task.h"

enum { MOST_AVOIDED = 16 };

typedef struct {
    Board known[GALLERY_MOST + 1]; /* the start in view comes last */
    int count;
    int distance;
} DifferentData;

static void free_data(void *data) {
    for (int i = 0; i < ((DifferentData *)data)->count; i++)
        board_free(&((DifferentData *)data)->known[i]);
}

static bool wanted(const Model *model, TaskKey *key) {
    (void)key;
    return model->requests.different_wanted == DIFFERENT_START &&
           model->state->status.verdict.outcome == OUTCOME_SOLVED;
}

static void prepare(Model *model, Task *task) {
    DifferentData *data = task->data;
    int delta = task->work.puzzle.delta;
    LOCAL(Gallery, gallery, gallery_free);
    gallery_gather(model, MOST_AVOIDED, &gallery);
    for (const GalleryItem *item = gallery.items; item < gallery.items + gallery.count; item++)
        if (item->delta == delta && !item->in_view)
            board_copy(&data->known[data->count++], &item->start);
    board_copy(&data->known[data->count++], &task->work.chain.board[delta]);
    task->method.seed += (uint64_t)model->requests.different_tries++;
}

static void run(WorkerContext *context, Question question) {
    DifferentData *data = context->task->data;
    LOCAL_PIN_MAP(held);
    problem_hold_preferences(&question.problem, &context->task->work.chain, &held);
    data->distance = different_find(context->cache, &question, data->known, data->count,
                                    &context->task->work.chain);
}

static void apply(Model *model, const Task *task) {
    const DifferentData *data = task->data;
    model->requests.different_wanted = DIFFERENT_NONE;
    if (data->distance == 0) {
        MODEL_SAY_OFFERING(model, 'r', 'n', "no different chain was found");
        return;
    }
    transition_begin_alternatives(model);
    transition_add_alternative(model, &task->work.chain, task->work.puzzle.delta, task->seconds);
    TRANSITION_DESCRIBE(model, "found a start at least %d cell%s away from every other start seen",
                        data->distance, plural(data->distance));
}

const TaskKind TASK_DIFFERENT = {wanted, prepare, run, apply, sizeof(DifferentData), free_data};
