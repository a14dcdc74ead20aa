/* Finds the next alternative. The worker keeps the list of those seen from one task to the next. */
#include "life/memory.h"
#include "life/packed.h"
#include "ui/model/alternative_queue.h"
#include "ui/model/transition.h"
#include "ui/work/task.h"

#include <stdlib.h>

typedef struct {
    bool new_sequence;
    PackedBoards **seen; /* the exact parts of alternatives that the worker may not know of */
    size_t seen_count;
    size_t known_after; /* how many of the sequence it will then know */

    SatResult result;
    size_t boards; /* seen so far for the generation */
} AlternativeData;

static void free_data(void *data) {
    AlternativeData *alternative = data;
    for (size_t i = 0; i < alternative->seen_count; i++)
        free(alternative->seen[i]);
    free(alternative->seen);
}

static bool wanted(const Model *model, TaskKey *key) {
    key->generation = alternative_queue_generation(model);
    return alternative_queue_is_due(model);
}

/* An alternative whose rebuild did not succeed still has older boards that belong to another. */
static PackedBoards *exact_part(const Snapshot *snapshot) {
    LOCAL_CHAIN(chain);
    snapshot_chain(snapshot, &chain);
    if (snapshot->status.verdict.outcome != OUTCOME_SOLVED)
        chain.depth = int_min(chain.depth, snapshot->alternative.generation);
    return boards_pack(chain.board, chain.depth);
}

static void prepare(Model *model, Task *task) {
    AlternativeData *data = task->data;
    Requests *requests = &model->requests;
    const History *history = model_history(model);
    if (requests->worker_sequence != history->sequence)
        requests->worker_knows = 0;
    requests->worker_sequence = history->sequence;
    data->new_sequence = requests->worker_knows == 0;
    data->known_after = history->alternatives.count;
    data->seen = memory_new(data->known_after - requests->worker_knows + 1, sizeof(PackedBoards *));
    for (size_t i = requests->worker_knows; i < data->known_after; i++)
        if (history->alternatives.items[i])
            data->seen[data->seen_count++] = exact_part(history->alternatives.items[i]);
    Chain *chain = &task->work.chain;
    chain->depth = model->findings.sound;
    data->seen[data->seen_count++] = boards_pack(chain->board, chain->depth);
}

static void run(WorkerContext *context, Question question) {
    Task *task = context->task;
    AlternativeData *data = task->data;
    if (data->new_sequence) {
        alternatives_free(context->alternatives);
        context->alternatives = alternatives_new(&question);
    }
    LOCAL_CHAIN(seen);
    for (size_t i = 0; i < data->seen_count; i++) {
        seen.depth = boards_unpack(seen.board, data->seen[i]);
        alternatives_seen(context->alternatives, &seen);
    }
    data->result = alternatives_next(context->alternatives, &task->work.chain, task->key.generation,
                                     question.run.deadline);
    data->boards = alternatives_seen_count(context->alternatives, task->key.generation);
}

static void apply(Model *model, const Task *task) {
    const AlternativeData *data = task->data;
    int generation = task->key.generation;
    model->requests.worker_knows = data->known_after;
    if (data->result == SAT_YES) {
        model->requests.alternatives_wanted--;
        transition_add_alternative(model, &task->work.chain, generation, task->seconds);
        return;
    }
    model->requests.alternatives_wanted = 0;
    Claim claim = claim_of_chains(&task->work.puzzle, &task->pins, generation);
    if (data->result == SAT_UNKNOWN)
        MODEL_WARN_OFFERING(model, 'n', 0, "%s before another alternative was found",
                            task_stop_reason(task));
    else if (generation == model->state->work.puzzle.delta)
        MODEL_SAY(model, "there are no more alternatives: exactly %zu start%s %s", data->boards,
                  plural(data->boards), claim_terms(&claim).text);
    else
        MODEL_SAY(model, "there are no more alternatives: exactly %zu board%s for -%d %s",
                  data->boards, plural(data->boards), generation, claim_terms(&claim).text);
}

const TaskKind TASK_ALTERNATIVE = {wanted, prepare, run, apply, sizeof(AlternativeData), free_data};
