/* Counts the starts. */
#include "solver/analysis/count.h"
#include "ui/work/task.h"

static bool wanted(const Model *model, TaskKey *key) {
    (void)key;
    return model->requests.count_wanted;
}

static void run(WorkerContext *context, Question question) {
    *(StartCount *)context->task->data = count_starts(context->cache, &question, 0);
}

static void apply(Model *model, const Task *task) {
    StartCount counted = *(const StartCount *)task->data;
    char count[START_COUNT_TEXT];
    start_count_describe(counted, count);
    const char *why = counted.too_large ? FORMULA_TOO_LARGE : task_stop_reason(task);
    Claim claim = claim_of_starts(&task->work.puzzle, &task->pins);
    MODEL_SAY(model, "the target has %s%s start%s %s%s%s", counted.exact ? "exactly " : "", count,
              plural(counted.starts), claim_terms(&claim).text,
              counted.exact ? "" : ", and the count is unfinished because ",
              counted.exact ? "" : why);
    model->requests.count_wanted = false;
    model->view.starts_counted =
        counted.exact && counted.starts <= INT32_MAX ? (int)counted.starts : -1;
}

const TaskKind TASK_COUNT = {wanted, NULL, run, apply, sizeof(StartCount), NULL};
