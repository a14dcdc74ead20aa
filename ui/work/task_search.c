/* The search for the chain in view. */
#include "solver/analysis/deepen.h"
#include "solver/listing/lister.h"
#include "solver/search/search.h"
#include "ui/model/findings.h"
#include "ui/model/transition.h"
#include "ui/work/slow_motion.h"
#include "ui/work/task.h"

/* Slow motion's pauses, in seconds. */
static const double AFTER_STEP = 0.35;
static const double AFTER_DEAD_END = 0.7;

typedef struct {
    Chain
        chain; /* the last one shown; depth 0 may mean that stepwise has retreated to the target */
    bool has_chain;
    StepwiseProgress stepwise;
    SearchProgress progress;
    /* Once it is over. */
    Answer answer;
    bool own_cycle;
    Conflict conflict;
    Orphans orphans; /* that make a dead end */
} SearchData;

static void free_data(void *data) {
    SearchData *search = data;
    chain_free(&search->chain);
    board_free(&search->stepwise.dead_end_cells);
    answer_free(&search->answer);
    conflict_free(&search->conflict);
    orphans_free(&search->orphans);
}

static bool wanted(const Model *model, TaskKey *key) {
    (void)key;
    return search_wants_chain(&model->state->status);
}

static void show_chain(void *context, const Chain *chain) {
    SearchData *search = task_lock(context);
    search->has_chain = true;
    chain_copy(&search->chain, chain);
    search->stepwise.stuck_at = 0;
    search->stepwise.slow = slow_motion_is_on(context);
    task_publish(context);
}

static void show_progress(void *context, SearchProgress progress) {
    ((SearchData *)task_lock(context))->progress = progress;
    task_publish(context);
}

static void show_step(void *context, const Chain *chain) {
    show_chain(context, chain);
    slow_motion_pause(context, AFTER_STEP);
}

static void show_dead_end(void *context, int generation, const Board *cells) {
    StepwiseProgress *stepwise = &((SearchData *)task_lock(context))->stepwise;
    stepwise->retreats++;
    stepwise->stuck_at = generation;
    board_copy(&stepwise->dead_end_cells, cells);
    task_publish(context);
    slow_motion_pause(context, AFTER_DEAD_END);
}

static void prepare(Model *model, Task *task) {
    (void)model;
    ((SearchData *)task->data)->stepwise.slow = true;
}

static void run(WorkerContext *context, Question question) {
    const Task *task = context->task;
    SearchData *search = task->data; /* the main thread reads its last parts only once it is done */
    SearchPhase phase = task->status.phase;
    /* A chain that is only being mended is shown at once. */
    if (!question.problem.hint || task->method.strategy != STRATEGY_GUIDED ||
        phase != SEARCH_RUNNING)
        slow_motion_begin(context);
    question.policy.closest_after_proof |= task->wants_closest;
    question.problem.kept = search_kept(&task->status);
    /* Preferred cells of the kept generations cannot change, so no time goes on them. */
    const PinMap *soft = question.problem.soft;
    int first_free = question.problem.kept + 1;
    if (soft && marks_count(&soft->dead, first_free) + marks_count(&soft->alive, first_free) == 0)
        question.problem.soft = NULL;
    question.run.believed = slow_motion_believed;
    question.run.progress = show_chain;
    question.run.advanced = show_progress;
    if (task->method.strategy == STRATEGY_STEPWISE && phase != SEARCH_DEEPENING) {
        question.run.progress = show_step;
        question.run.retreated = show_dead_end;
    }
    if (phase == SEARCH_DEEPENING)
        deepen_search(context->cache, &question, &search->answer, &search->orphans);
    else
        search_run(context->cache, &question, &search->answer);
    search->own_cycle = search->answer.verdict.outcome == OUTCOME_SOLVED &&
                        !board_is_empty(&task->work.puzzle.target.live) &&
                        lister_is_own_cycle(&question, &search->answer.chain);
    if (search->answer.verdict.outcome == OUTCOME_IMPOSSIBLE)
        conflict_from_proof(&task->work.pins, task->work.puzzle.space, &search->answer.blamed,
                            &search->conflict);
}

static void apply(Model *model, const Task *task) {
    const SearchData *search = task->data;
    StepwiseProgress *stepwise = &model->view.stepwise;
    stepwise->retreats = search->stepwise.retreats;
    stepwise->slow = search->stepwise.slow;
    stepwise->stuck_at = task->done ? 0 : search->stepwise.stuck_at;
    board_copy(&stepwise->dead_end_cells, &search->stepwise.dead_end_cells);

    model->view.progress = search->progress;
    SearchUpdate update = {.chain = search->has_chain ? &search->chain : NULL, .done = task->done};
    if (task->done) {
        const Answer *answer = &search->answer;
        update.chain = answer->chain.depth > 0 ? &answer->chain : update.chain;
        update.conflict = search->conflict.pins.count > 0 ? &search->conflict : NULL;
        update.verdict = answer->verdict;
        update.seconds = task->seconds;
        update.reached = answer->reached;
        update.dead_end = answer->dead_end;
        update.own_cycle = search->own_cycle;
        update.too_large = answer->too_large;
        update.out_of_work = task_ran_out_of_work(task);
    }
    transition_take_update(model, &update);
    if (update.dead_end && task->status.phase == SEARCH_DEEPENING)
        findings_take_orphans(model, task->status.deepening.kept, &search->orphans, HUNT_OVER);
}

const TaskKind TASK_SEARCH = {wanted, prepare, run, apply, sizeof(SearchData), free_data};
