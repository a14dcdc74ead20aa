/* Finds a chain with another parent, as the next alternative: a parent unlike those seen, or one
 * that is not the pattern's own previous phase. */
#include "life/memory.h"
#include "life/packed.h"
#include "solver/listing/distinct.h"
#include "solver/listing/lister.h"
#include "ui/model/transition.h"
#include "ui/work/task.h"

#include <stdlib.h>

typedef struct {
    Different wanted;
    PackedBoards **seen; /* the parents of the exact alternatives so far */
    size_t seen_count;

    bool needless; /* the chain was not the pattern's own cycle */
    SatResult result;
} DistinctData;

static void free_data(void *data) {
    DistinctData *distinct = data;
    for (size_t i = 0; i < distinct->seen_count; i++)
        free(distinct->seen[i]);
    free(distinct->seen);
}

static bool wanted(const Model *model, TaskKey *key) {
    Different different = model->requests.different_wanted;
    key->generation = (int)different; /* asking for the other kind starts another task */
    return (different == DIFFERENT_PARENT || different == DIFFERENT_FROM_CYCLE) &&
           model->state->status.verdict.outcome == OUTCOME_SOLVED;
}

static bool in_sequence(const Model *model) {
    int sequence = model->state->alternative.sequence;
    return sequence != 0 && sequence == model_history(model)->sequence;
}

static void prepare(Model *model, Task *task) {
    DistinctData *data = task->data;
    const Snapshots *alternatives = &model_history(model)->alternatives;
    data->wanted = model->requests.different_wanted;
    data->seen = memory_new(alternatives->count + 1, sizeof(PackedBoards *));
    LOCAL_CHAIN(chain);
    for (size_t i = 0; in_sequence(model) && i < alternatives->count; i++) {
        const Snapshot *snapshot = alternatives->items[i];
        if (!snapshot || snapshot->status.verdict.outcome != OUTCOME_SOLVED)
            continue;
        snapshot_chain(snapshot, &chain);
        data->seen[data->seen_count++] = boards_pack(chain.board, 1);
    }
}

static void run(WorkerContext *context, Question question) {
    DistinctData *data = context->task->data;
    Chain *chain = &context->task->work.chain;
    if (data->wanted == DIFFERENT_FROM_CYCLE) {
        data->needless = !lister_is_own_cycle(&question, chain);
        data->result = lister_force_change(context->cache, &question, chain);
        return;
    }
    LOCAL_PIN_MAP(held);
    problem_hold_preferences(&question.problem, chain, &held);
    OWNED(Distinct, distinct) = distinct_new(&question);
    LOCAL_CHAIN(seen);
    for (size_t i = 0; i < data->seen_count; i++) {
        seen.depth = boards_unpack(seen.board, data->seen[i]);
        distinct_seen(distinct, &seen.board[1]);
    }
    distinct_seen(distinct, &chain->board[1]);
    data->result = distinct_next(distinct, context->cache, chain, question.run.deadline);
}

static void apply(Model *model, const Task *task) {
    const DistinctData *data = task->data;
    bool distinct = data->wanted == DIFFERENT_PARENT;
    Claim claim = model_claim(model);
    model->requests.different_wanted = DIFFERENT_NONE;
    if (data->needless) {
        MODEL_SAY_OFFERING(model, 'U', 0, "this parent is not the pattern's own previous phase");
    } else if (data->result == SAT_UNKNOWN) {
        MODEL_WARN(model, "%s before another parent was found", task_stop_reason(task));
    } else if (data->result == SAT_NO && distinct) {
        MODEL_SAY_OFFERING(model, 'G', 0, "there are no more distinct chains %s",
                           model->findings.soft.any ? "with the same preferred cells met"
                                                    : claim_terms(&claim).text);
    } else if (data->result == SAT_NO) {
        MODEL_SAY(model, "every chain %s goes through the pattern's own cycle",
                  claim_terms(&claim).text);
    } else {
        transition_begin_alternatives(model);
        transition_add_alternative(model, &task->work.chain, task->work.puzzle.delta,
                                   task->seconds);
        transition_describe(model, distinct ? "found a distinct parent"
                                            : "found a parent outside the pattern's cycle");
    }
}

const TaskKind TASK_DISTINCT = {wanted, prepare, run, apply, sizeof(DistinctData), free_data};
