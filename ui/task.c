#include "ui/task.h"

#include "life/memory.h"
#include "solver/deepen.h"
#include "solver/likelihood.h"
#include "solver/minimise.h"
#include "solver/search.h"
#include "ui/slow_motion.h"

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
    Desk *desk = context;
    Report *report = desk->edit(desk);
    report->has_chain = true;
    chain_copy(&report->chain, chain);
    desk->publish(desk);
}

static void report_conflict(void *context, const Conflict *conflict) {
    Desk *desk = context;
    Report *report = desk->edit(desk);
    report->has_conflict = true;
    conflict_copy(&report->conflict, conflict);
    desk->publish(desk);
}

static void report_orphans(void *context, const Orphans *orphans) {
    Desk *desk = context;
    orphans_copy(&desk->edit(desk)->orphans, orphans);
    desk->publish(desk);
}

static void report_forced(void *context, const Forced *forced) {
    Desk *desk = context;
    forced_copy(&desk->edit(desk)->forced, forced);
    desk->publish(desk);
}

static void report_answer(const Task *task, Desk *desk, const Answer *answer, bool dead_end) {
    LOCAL_CONFLICT(conflict);
    bool has_conflict = answer->verdict.outcome == OUTCOME_IMPOSSIBLE && !dead_end;
    if (has_conflict)
        conflict_from_proof(&task->work.pins, task->work.puzzle.space, &answer->blamed, &conflict);
    Report *report = desk->edit(desk);
    report->too_large = answer->too_large;
    report->verdict = answer->verdict;
    report->dead_end = dead_end;
    report->has_conflict = has_conflict;
    conflict_copy(&report->conflict, &conflict);

    if (answer->chain.depth > 0) {
        report->has_chain = true;
        chain_copy(&report->chain, &answer->chain);
    }
    desk->publish(desk);
}

/* With `whole`, it does not stop at the catalogue's orphans, and reports as it goes. */
static void hunt(const Task *task, Desk *desk, Question question) {
    LOCAL_ORPHANS(orphans);
    orphans_find(desk->solver, &question, workspace_board(&task->work, task->generation),
                 ORPHANS_ALL, &orphans, report_orphans);
    report_orphans(desk, &orphans);
}

static void explain(const Task *task, Desk *desk, Question question, Answer *answer) {
    Conflict *conflict = memory_new(1, sizeof *conflict);
    answer->verdict = task->standing.verdict;
    marks_copy(&answer->blamed, &task->conflict);
    conflict_explain(desk->solver, &question, &task->work.pins, answer, conflict, report_conflict);
    report_conflict(desk, conflict);
    desk->edit(desk)->verdict = answer->verdict;
    desk->publish(desk);
    conflict_free(conflict);
    free(conflict);
}

static void minimise(Task *task, Desk *desk, Question question) {
    bool proved = minimise_population(desk->solver, &question, &task->work.chain);
    report_chain(desk, &task->work.chain);
    Report *report = desk->edit(desk);
    report->minimum_proved = proved;
    report->verdict = verdict_of_chain(question.puzzle, question.pins, &task->work.chain);
    desk->publish(desk);
}

static void serve_state(Task *task, Desk *desk, Question question) {
    Answer *answer = memory_new(1, sizeof *answer);
    bool nothing_kept = task->standing.need == NEED_DEEPEN && task->standing.kept == 0;
    switch (nothing_kept ? NEED_SEARCH : task->standing.need) {
    case NEED_EXPLAIN:
        explain(task, desk, question, answer);
        break;
    case NEED_MINIMISE:
        minimise(task, desk, question);
        break;
    case NEED_DEEPEN: {
        LOCAL_ORPHANS(orphans);
        question.kept = task->standing.kept;
        deepen_search(desk->solver, &question, answer, &orphans);
        report_orphans(desk, &orphans);
        report_answer(task, desk, answer, answer->dead_end);
        break;
    }
    default:
        if (question.method.strategy == STRATEGY_STEPWISE) {
            question.progress = slow_motion_stepped;
            question.stuck = slow_motion_stuck;
        }
        question.kept = task->standing.need == NEED_REBUILD ? task->standing.kept : 0;
        search_run(desk->solver, &question, answer);
        report_answer(task, desk, answer,
                      question.kept > 0 && outcome_is_proof(answer->verdict.outcome));
    }
    answer_free(answer);
    free(answer);
}

static void find_alternative(Task *task, Desk *desk, Question question) {
    if (task->new_sequence) {
        alternatives_free(desk->alternatives);
        desk->alternatives = alternatives_new(&question);
    }
    Chain *chain = &task->work.chain;
    LOCAL_CHAIN(shown);
    for (size_t i = 0; i < task->shown_count; i++) {
        shown.depth = boards_unpack(shown.board, task->shown[i]);
        alternatives_seen(desk->alternatives, &shown);
    }
    SatResult result =
        alternatives_next(desk->alternatives, chain, task->generation, question.deadline);
    Report *report = desk->edit(desk);
    report->result = result;
    report->census =
        (Census){alternatives_seen_count(desk->alternatives, task->generation), .exact = true};
    chain_copy(&report->chain, chain);
    desk->publish(desk);
}

static void find_forced(Task *task, Desk *desk, Question question) {
    LOCAL_FORCED(forced);
    board_copy(&task->work.chain.board[0], &task->work.puzzle.target.live);
    SatResult result =
        forced_find(&question, &task->work.chain, task->generation, &forced, report_forced);
    report_forced(desk, &forced);
    desk->edit(desk)->result = result;
    desk->publish(desk);
}

static void count(Desk *desk, Question question) {
    question.progress = NULL;
    Census census = count_starts(desk->solver, &question, 0);
    desk->edit(desk)->census = census;
    desk->publish(desk);
}

void task_run(Task *task, Desk *desk, const atomic_bool *cancelled) {
    Question question = {
        .puzzle = &task->work.puzzle,
        .pins = &task->pins,
        .method = task->method,
        .deadline = deadline_in(task->seconds, cancelled),
        .hint = task->work.chain.depth > 0 ? &task->work.chain : NULL,
        .catalogue = task->catalogue,
        .progress = report_chain,
        .believed = task->kind == TASK_COUNT ? NULL : slow_motion_believed,
        .context = desk,
    };
    /* A chain that is only being mended, or looked at, is shown at once. */
    bool slow = task->kind == TASK_STATE &&
                !(question.hint && question.method.strategy == STRATEGY_GUIDED &&
                  task->standing.need == NEED_SEARCH);
    slow_motion_begin(desk, slow ? task->seconds : 0, cancelled);
    if (task->kind == TASK_STATE)
        serve_state(task, desk, question);
    else if (task->kind == TASK_MAP)
        likelihood_survey(desk->solver, &question, &task->work.chain);
    else if (task->kind == TASK_ALTERNATIVE)
        find_alternative(task, desk, question);
    else if (task->kind == TASK_COUNT)
        count(desk, question);
    else if (task->kind == TASK_HUNT)
        hunt(task, desk, question);
    else
        find_forced(task, desk, question);
}
