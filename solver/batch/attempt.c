#include "solver/batch/attempt.h"

#include "solver/analysis/minimise.h"
#include "solver/batch/shortcut.h"
#include "solver/search/search.h"

typedef struct {
    const Batch *batch;
    const Attempt *attempt;
    SolverCache *cache;
    Question question; /* at the row's own delta, without its soft pins */
    AttemptResult result;
} RowSearch;

static void search(const RowSearch *row, const Question *question, Answer *answer) {
    const Puzzle *puzzle = question->problem.puzzle;
    Chain *lead = &row->attempt->handover->lead;
    bool plain_terms = puzzle->space.symmetry == SYMMETRY_C1 && !puzzle->space.max_population &&
                       !target_has_dont_care(&puzzle->target) && !question->problem.soft &&
                       !question->problem.hint;
    solver_cache_drop_formulas(row->cache);
    if (row->batch->start_cache && plain_terms)
        shortcut_search(row->cache, row->batch->start_cache, question, lead, answer);
    else
        search_carry_on(row->cache, question, lead, answer);
    row->attempt->handover->settled |= answer->too_large;
}

static void offer(RowSearch *row, const Chain *chain) {
    if (chain->depth > 0)
        row->result.improved |=
            results_offer(row->batch->results, row->attempt->index, &chain->board[chain->depth]);
    else
        results_offer_obvious(row->batch->results, row->attempt->index);
}

static void find_start(RowSearch *row, const Question *question, Answer *answer) {
    search(row, question, answer);
    offer(row, &answer->chain);
    row->result.impossible = outcome_is_proof(answer->verdict.outcome);
}

/* Meets the soft pins, and then minimises. If the row is already exact, its chain is the hint. */
static void find_best_start(RowSearch *row) {
    const Batch *batch = row->batch;
    Question question = row->question;
    const Puzzle *puzzle = question.problem.puzzle;
    question.problem.soft = delta_pins_soft(results_pins(batch->results), puzzle->delta);
    LOCAL_BOARD(start);
    LOCAL_CHAIN(earlier);
    if (row_result_is_exact(results_row(batch->results, row->attempt->index)) &&
        results_start(batch->results, row->attempt->index, &start)) {
        chain_from_start(&earlier, puzzle->space, puzzle->delta, &start);
        question.problem.hint = &earlier;
    }
    LOCAL_ANSWER(answer);
    find_start(row, &question, &answer);
    if (!batch->minimise || answer.verdict.outcome != OUTCOME_SOLVED)
        return;
    LOCAL_PIN_MAP(held);
    problem_hold_preferences(&question.problem, &answer.chain, &held);
    bool smallest = minimise_population(row->cache, &question, &answer.chain);
    offer(row, &answer.chain);
    row->attempt->handover->settled |=
        smallest && results_row(batch->results, row->attempt->index).preferences.unmet == 0;
}

/* The oldest generation of an unfinished chain is seldom exact, and the newer ones usually are. */
static void offer_ancestors(RowSearch *row, const Chain *chain) {
    int delta = row->question.problem.puzzle->delta;
    for (int g = chain->depth; g > delta; g--)
        row->result.improved |= results_offer_ancestor(row->batch->results, row->attempt->index,
                                                       &chain->board[g], g - delta);
}

/* Looks for a start with a warm-up behind it. The search begins from the target again, since a
 * start that was chosen without regard to its own past seldom has a long one. No pin holds during
 * the warm-up. True if a proof has shortened the warm-up to aim for. */
static bool find_ancestor(RowSearch *row) {
    Handover *handover = row->attempt->handover;
    Question question = row->question;
    int delta = question.problem.puzzle->delta;
    Puzzle deeper = *question.problem.puzzle; /* borrows its boards */
    deeper.delta += handover->warm_up;
    LOCAL_PIN_MAP(pins);
    pin_map_copy(&pins, question.problem.pins, delta);
    marks_deepen(&pins.dead, deeper.space, deeper.delta);
    marks_deepen(&pins.alive, deeper.space, deeper.delta);
    pins.binds_start = false;
    question.problem = (Problem){.puzzle = &deeper, .pins = &pins};
    policy_apply(&question.policy, PRESET_ASIDE);

    LOCAL_BOARD(ancestor);
    int behind = results_ancestor(row->batch->results, row->attempt->index, &ancestor);
    if (handover->lead.depth == 0 && behind > 0)
        chain_from_start(&handover->lead, deeper.space, delta + behind, &ancestor);
    LOCAL_ANSWER(answer);
    search(row, &question, &answer);
    offer_ancestors(row,
                    answer.verdict.outcome == OUTCOME_SOLVED ? &answer.chain : &handover->lead);
    if (!outcome_is_proof(answer.verdict.outcome))
        return false;
    handover->warm_up = int_min(handover->warm_up, answer.verdict.proof_delta - delta) - 1;
    handover->lead.depth = 0;
    return true;
}

static bool lacks_warm_up(const RowSearch *row) {
    RowResult held = results_row(row->batch->results, row->attempt->index);
    return row_result_is_exact(held) && held.warm_up < row->attempt->handover->warm_up;
}

static void do_all(RowSearch *row) {
    if (!lacks_warm_up(row))
        find_best_start(row);
    do
        row->attempt->handover->lead.depth = 0;
    while (lacks_warm_up(row) && find_ancestor(row));
}

/* A deadline in CPU time works for only one thread. With several threads it is in wall time: 8 CPU
 * seconds on 4 threads become 2 wall seconds. */
static Deadline deadline_of(const Batch *batch, const Attempt *attempt,
                            const atomic_bool *cancelled) {
    return batch->wall_time || attempt->threads > 1
               ? deadline_in(attempt->seconds / attempt->threads, cancelled)
               : deadline_in_cpu(attempt->seconds, cancelled);
}

AttemptResult attempt_run(const Batch *batch, const Attempt *attempt, SolverCache *cache,
                          const atomic_bool *cancelled) {
    LOCAL_PUZZLE(puzzle);
    puzzle_set_get(batch->puzzles, attempt->index, &puzzle);
    Problem problem = {.puzzle = &puzzle,
                       .pins = delta_pins_hard(results_pins(batch->results), puzzle.delta)};
    Meter meter = {.whole = batch->meter};
    Deadline deadline =
        deadline_with_work(deadline_of(batch, attempt, cancelled), &meter, batch->work);
    RowSearch row = {batch, attempt, cache,
                     .question = question_new(problem, batch->method, deadline)};
    Question *question = &row.question;
    question->run.first_round = attempt->first_round;
    question->run.threads = attempt->threads;
    policy_apply(&question->policy, PRESET_BATCH);
    if (attempt->most_rounds > 0) {
        policy_apply(&question->policy, PRESET_SLICE);
        policy_suggest(&question->policy, POLICY_most_rounds, attempt->most_rounds);
    }
    if (attempt->hurried)
        policy_suggest(&question->policy, POLICY_percent_cut, question->policy.short_budget_cut);
    if (attempt->aim == AIM_CLOSEST)
        policy_apply(&question->policy, PRESET_CLOSING);

    LOCAL_ANSWER(answer);
    if (attempt->aim == AIM_ALL)
        do_all(&row);
    else if (attempt->aim == AIM_WARM_UP)
        find_ancestor(&row);
    else if (attempt->aim == AIM_BETTER)
        find_best_start(&row);
    else
        find_start(&row, question, &answer);
    return row.result;
}
