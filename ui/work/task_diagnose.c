/* After a search that found no exact chain: first the pins that are to blame, and later a pin or a
 * margin that is in the way. */
#include "solver/analysis/diagnosis.h"
#include "solver/analysis/margin.h"
#include "ui/model/transition.h"
#include "ui/work/task.h"

typedef struct {
    Conflict conflict; /* the latest that the worker has published */
    /* The main thread reads the rest only once the task is done. */
    Chain earlier;
    Answer answer;
    Diagnosis diagnosis;
} DiagnoseData;

static void free_data(void *data) {
    DiagnoseData *diagnosing = data;
    conflict_free(&diagnosing->conflict);
    chain_free(&diagnosing->earlier);
    answer_free(&diagnosing->answer);
    diagnosis_free(&diagnosing->diagnosis);
}

static bool cause_wanted(const Model *model, TaskKey *key) {
    (void)key;
    return model->state->status.phase == SEARCH_EXPLAINING;
}

static bool remedies_wanted(const Model *model, TaskKey *key) {
    const State *state = model->state;
    return state->status.phase == SEARCH_ENDED && state->status.verdict.outcome != OUTCOME_SOLVED &&
           model->view.remedies.tried != key->stamp &&
           (model->findings.stuck.behind.count > 0 ||
            (state->alternative.number == 0 && margin_can_grow(&state->work.puzzle)));
}

static void prepare(Model *model, Task *task) {
    DiagnoseData *data = task->data;
    data->answer.verdict = task->status.verdict;
    chain_copy(&data->answer.chain, &task->work.chain);
    marks_copy(&data->answer.blamed, &model->state->conflict.cells);
    conflict_copy(&data->conflict, &model->state->conflict);
    chain_copy(&data->earlier, &model->state->before);
}

static void show_conflict(void *context, const Conflict *conflict) {
    conflict_copy(&((DiagnoseData *)task_lock(context))->conflict, conflict);
    task_publish(context);
}

static void run(WorkerContext *context, Question question) {
    const Task *task = context->task;
    DiagnoseData *data = task->data;
    bool cause = task->key.kind == &TASK_EXPLAIN;
    DiagnosisRequest request = {cause ? DIAGNOSE_CAUSE : DIAGNOSE_REMEDIES, &task->work.pins,
                                &data->earlier, show_conflict};
    diagnose(context->cache, &question, request, &data->answer, &data->diagnosis);
    if (cause)
        show_conflict(context, &data->diagnosis.conflict);
}

static void apply_cause(Model *model, const Task *task) {
    const DiagnoseData *data = task->data;
    SearchUpdate update = {.conflict = &data->conflict, .done = task->done};
    if (task->done)
        update.verdict = data->answer.verdict;
    transition_take_update(model, &update);
}

static void apply_remedies(Model *model, const Task *task) {
    const DiagnoseData *data = task->data;
    const Lift *lift = &data->diagnosis.lift;
    RemediesView *remedies = &model->view.remedies;
    remedies->tried = task->key.stamp;
    remedies->wider_margin = data->diagnosis.wider_margin;
    remedies->lift.found = lift->found;
    remedies->lift.pin = lift->pin;
    if (lift->found)
        chain_copy(&remedies->lift.chain, &lift->chain);
    if (data->answer.verdict.outcome == OUTCOME_SOLVED)
        transition_take_update(model, &(SearchUpdate){.chain = &data->answer.chain,
                                                      .done = true,
                                                      .verdict = data->answer.verdict,
                                                      .seconds = task->seconds});
}

const TaskKind TASK_EXPLAIN = {cause_wanted,         prepare,  run, apply_cause,
                               sizeof(DiagnoseData), free_data};

const TaskKind TASK_REMEDIES = {remedies_wanted,      prepare,  run, apply_remedies,
                                sizeof(DiagnoseData), free_data};
