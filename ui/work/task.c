#include "ui/work/task.h"

#include "life/memory.h"
#include "solver/analysis/deepen.h"
#include "solver/analysis/likelihood.h"
#include "solver/analysis/minimise.h"
#include "solver/search/search.h"
#include "ui/work/slow_motion.h"

#include <stdlib.h>

void task_free(Task *task) {
    if (!task)
        return;
    for (size_t i = 0; i < task->shown_count; i++)
        free(task->shown[i]);
    free(task->shown);
    workspace_free(&task->work);
    pin_map_free(&task->pins);
    marks_free(&task->conflict);
    free(task);
}

static void report_chain(void *context, const Chain *chain) {
    WorkerContext *worker_context = context;
    Report *report = worker_context->edit(worker_context);
    report->has_chain = true;
    chain_copy(&report->chain, chain);
    worker_context->publish(worker_context);
}

static void report_conflict(void *context, const Conflict *conflict) {
    WorkerContext *worker_context = context;
    Report *report = worker_context->edit(worker_context);
    report->has_conflict = true;
    conflict_copy(&report->conflict, conflict);
    worker_context->publish(worker_context);
}

static void report_orphans(void *context, const Orphans *orphans) {
    WorkerContext *worker_context = context;
    orphans_copy(&worker_context->edit(worker_context)->orphans, orphans);
    worker_context->publish(worker_context);
}

static void report_forced(void *context, const Forced *forced) {
    WorkerContext *worker_context = context;
    forced_copy(&worker_context->edit(worker_context)->forced, forced);
    worker_context->publish(worker_context);
}

static void report_answer(const Task *task, WorkerContext *worker_context, const Answer *answer,
                          bool dead_end) {
    LOCAL_CONFLICT(conflict);
    bool has_conflict = answer->verdict.outcome == OUTCOME_IMPOSSIBLE && !dead_end;
    if (has_conflict)
        conflict_from_proof(&task->work.pins, task->work.puzzle.space, &answer->blamed, &conflict);
    Report *report = worker_context->edit(worker_context);
    report->too_large = answer->too_large;
    report->verdict = answer->verdict;
    report->dead_end = dead_end;
    report->has_conflict = has_conflict;
    conflict_copy(&report->conflict, &conflict);

    if (answer->chain.depth > 0) {
        report->has_chain = true;
        chain_copy(&report->chain, &answer->chain);
    }
    worker_context->publish(worker_context);
}

/* With `whole`, it does not stop at the catalogue's orphans, and reports as it goes. */
static void hunt(const Task *task, WorkerContext *worker_context, Question question) {
    LOCAL_ORPHANS(orphans);
    orphans_find(worker_context->cache, &question, workspace_board(&task->work, task->generation),
                 ORPHANS_ALL, &orphans, report_orphans);
    report_orphans(worker_context, &orphans);
}

static void explain(const Task *task, WorkerContext *worker_context, Question question,
                    Answer *answer) {
    Conflict *conflict = memory_new(1, sizeof *conflict);
    answer->verdict = task->standing.verdict;
    marks_copy(&answer->blamed, &task->conflict);
    conflict_explain(worker_context->cache, &question, &task->work.pins, answer, conflict,
                     report_conflict);
    report_conflict(worker_context, conflict);
    worker_context->edit(worker_context)->verdict = answer->verdict;
    worker_context->publish(worker_context);
    conflict_free(conflict);
    free(conflict);
}

static void minimise(Task *task, WorkerContext *worker_context, Question question) {
    bool proved = minimise_population(worker_context->cache, &question, &task->work.chain);
    report_chain(worker_context, &task->work.chain);
    Report *report = worker_context->edit(worker_context);
    report->minimum_proved = proved;
    report->verdict = verdict_of_chain(question.puzzle, question.pins, &task->work.chain);
    worker_context->publish(worker_context);
}

static void serve_state(Task *task, WorkerContext *worker_context, Question question) {
    Answer *answer = memory_new(1, sizeof *answer);
    bool nothing_kept = task->standing.need == NEED_DEEPEN && task->standing.kept == 0;
    switch (nothing_kept ? NEED_SEARCH : task->standing.need) {
    case NEED_EXPLAIN:
        explain(task, worker_context, question, answer);
        break;
    case NEED_MINIMISE:
        minimise(task, worker_context, question);
        break;
    case NEED_DEEPEN: {
        LOCAL_ORPHANS(orphans);
        question.kept = task->standing.kept;
        deepen_search(worker_context->cache, &question, answer, &orphans);
        report_orphans(worker_context, &orphans);
        report_answer(task, worker_context, answer, answer->dead_end);
        break;
    }
    default:
        if (question.method.strategy == STRATEGY_STEPWISE) {
            question.progress = slow_motion_stepped;
            question.stuck = slow_motion_stuck;
        }
        question.kept = task->standing.need == NEED_REBUILD ? task->standing.kept : 0;
        search_run(worker_context->cache, &question, answer);
        report_answer(task, worker_context, answer,
                      question.kept > 0 && outcome_is_proof(answer->verdict.outcome));
    }
    answer_free(answer);
    free(answer);
}

static void find_alternative(Task *task, WorkerContext *worker_context, Question question) {
    if (task->new_sequence) {
        alternatives_free(worker_context->alternatives);
        worker_context->alternatives = alternatives_new(&question);
    }
    Chain *chain = &task->work.chain;
    LOCAL_CHAIN(shown);
    for (size_t i = 0; i < task->shown_count; i++) {
        shown.depth = boards_unpack(shown.board, task->shown[i]);
        alternatives_seen(worker_context->alternatives, &shown);
    }
    SatResult result =
        alternatives_next(worker_context->alternatives, chain, task->generation, question.deadline);
    Report *report = worker_context->edit(worker_context);
    report->result = result;
    report->counted = (StartCount){
        alternatives_seen_count(worker_context->alternatives, task->generation), .exact = true};
    chain_copy(&report->chain, chain);
    worker_context->publish(worker_context);
}

static void find_forced(Task *task, WorkerContext *worker_context, Question question) {
    LOCAL_FORCED(forced);
    board_copy(&task->work.chain.board[0], &task->work.puzzle.target.live);
    SatResult result =
        forced_find(&question, &task->work.chain, task->generation, &forced, report_forced);
    report_forced(worker_context, &forced);
    worker_context->edit(worker_context)->result = result;
    worker_context->publish(worker_context);
}

static void count(WorkerContext *worker_context, Question question) {
    question.progress = NULL;
    StartCount counted = count_starts(worker_context->cache, &question, 0);
    worker_context->edit(worker_context)->counted = counted;
    worker_context->publish(worker_context);
}

void task_run(Task *task, WorkerContext *worker_context, const atomic_bool *cancelled) {
    Question question = {
        .puzzle = &task->work.puzzle,
        .pins = &task->pins,
        .method = task->method,
        .deadline = deadline_in(task->seconds, cancelled),
        .hint = task->work.chain.depth > 0 ? &task->work.chain : NULL,
        .catalogue = task->catalogue,
        .progress = report_chain,
        .believed = task->kind == TASK_COUNT ? NULL : slow_motion_believed,
        .context = worker_context,
    };
    /* A chain that is only being mended, or looked at, is shown at once. */
    bool slow = task->kind == TASK_STATE &&
                !(question.hint && question.method.strategy == STRATEGY_GUIDED &&
                  task->standing.need == NEED_SEARCH);
    slow_motion_begin(worker_context, slow ? task->seconds : 0, cancelled);
    if (task->kind == TASK_STATE)
        serve_state(task, worker_context, question);
    else if (task->kind == TASK_MAP)
        likelihood_survey(worker_context->cache, &question, &task->work.chain);
    else if (task->kind == TASK_ALTERNATIVE)
        find_alternative(task, worker_context, question);
    else if (task->kind == TASK_COUNT)
        count(worker_context, question);
    else if (task->kind == TASK_HUNT)
        hunt(task, worker_context, question);
    else
        find_forced(task, worker_context, question);
}
