#include "solver/analysis/count.h"

#include "solver/analysis/parents.h"
#include "solver/narrow/ancestor_tree.h"
#include "solver/narrow/frontier.h"
#include "solver/search/search.h"

#include <stdio.h>

typedef struct {
    const Question *question;
    PinMap pins;
    Answer first; /* one chain, if a search found one */
    uint64_t limit;
    bool narrow; /* the frontier method has not yet failed on a single generation */
    StartCount counted;
} Counting;

static bool wants_more(const Counting *counting) {
    return counting->limit == 0 || counting->counted.starts <= counting->limit;
}

/* Adds all the starts behind a board of `generation`, if the frontier method can count them. */
static bool add_by_frontier(Counting *counting, int generation, const Board *board, double share) {
    const Question *question = counting->question;
    const Puzzle *puzzle = question->problem.puzzle;
    NarrowProblem problem =
        narrow_problem(puzzle, &counting->pins, generation, board, puzzle->delta);
    Count starts = 0;
    if (!frontier_count(&problem, question->policy.count_megabytes,
                        deadline_share(question->run.deadline, share), &starts) ||
        __builtin_add_overflow(counting->counted.starts, starts, &starts))
        return false;
    counting->counted.starts = starts;
    return true;
}

/* Adds all the parents of a board of the second oldest generation, if the frontier method can count
 * them. */
static bool add_parents(Counting *counting, const Board *child) {
    int delta = counting->question->problem.puzzle->delta;
    counting->narrow = counting->narrow && add_by_frontier(counting, delta - 1, child, 0.8);
    return counting->narrow;
}

static bool add_all_by_frontier(Counting *counting) {
    const Puzzle *puzzle = counting->question->problem.puzzle;
    return puzzle->delta == 1 ? add_parents(counting, &puzzle->target.live)
                              : add_by_frontier(counting, 0, &puzzle->target.live, 0.5);
}

/* True if the tree has been searched to its end. */
static bool climb_tree(Counting *counting, AncestorTree *tree, int64_t work) {
    Deadline deadline = counting->question->run.deadline;
    SatResult result = SAT_UNKNOWN;
    for (; result == SAT_UNKNOWN && work > 0 && wants_more(counting) && !deadline_passed(deadline);
         work -= SMALL_TRIES) {
        result = ancestor_tree_advance(tree, SMALL_TRIES, deadline, NULL);
        counting->counted.starts = ancestor_tree_starts(tree);
    }
    return result == SAT_NO;
}

/* The tree's time is in proportion to the count. The frontier method's time is not, but it may run
 * out of memory. So the tree has a short try, then the frontier method, and then the tree goes
 * on. */
static bool count_small(Counting *counting) {
    const Question *question = counting->question;
    const Puzzle *puzzle = question->problem.puzzle;
    NarrowProblem problem =
        narrow_problem(puzzle, &counting->pins, 0, &puzzle->target.live, puzzle->delta);
    AncestorTree *tree = ancestor_tree_new(&problem);
    bool exact = climb_tree(counting, tree, question->policy.count_tree_work);
    if (!exact && wants_more(counting)) {
        counting->counted.starts = 0;
        exact = add_all_by_frontier(counting);
        if (!exact)
            counting->counted.starts = ancestor_tree_starts(tree);
        exact = exact || climb_tree(counting, tree, INT64_MAX);
    }
    ancestor_tree_free(tree);
    return exact;
}

/* Counts the parents of the start's child one at a time, beginning with the chain's own start. True
 * if all were counted. */
static bool list_parents(Counting *counting, const Chain *chain) {
    const Question *question = counting->question;
    Policy any_order = question->policy;
    any_order.quiet_space = 0;
    Parents *parents = parents_new(question->problem.puzzle, &counting->pins, chain, chain->depth,
                                   &any_order, question->run.deadline);
    if (!parents) {
        counting->counted.starts++;
        return false;
    }
    Random random = random_new(question->run.seed, 0);
    LOCAL_BOARD(start);
    board_copy(&start, &chain->board[chain->depth]);
    SatResult result = SAT_YES;
    while (result == SAT_YES && wants_more(counting)) {
        counting->counted.starts++;
        parents_block(parents, &start);
        result = parents_next(parents, &random, question->run.deadline, &start);
    }
    parents_free(parents);
    return result == SAT_NO;
}

/* Moves the chain on to one whose start has a child that has not been counted yet. */
static SatResult next_child(Counting *counting, Formula **formula, Chain *chain) {
    const Question *question = counting->question;
    const Puzzle *puzzle = question->problem.puzzle;
    int delta = puzzle->delta;
    if (delta == 1 && chain->depth > 0)
        return SAT_NO; /* the target is the only child */
    FormulaPlan plan = formula_plan(puzzle, 0, &puzzle->target.live, delta, question->run.deadline);
    counting->counted.too_large = !formula_plan_fits(&plan);
    if (!*formula)
        *formula = formula_build(&plan);
    if (!*formula)
        return SAT_UNKNOWN;
    if (chain->depth > 0)
        formula_block(*formula, delta - 1, &chain->board[delta - 1], NULL, SAT_TRUE);
    formula_assume_pins(*formula, &counting->pins, 1, delta);
    SatResult result =
        sat_solve(formula_sat(*formula), (Effort){SAT_NO_LIMIT, question->run.deadline});
    if (result == SAT_YES) {
        chain_init(chain, puzzle->space, delta);
        formula_read(*formula, delta, &chain->board[delta]);
        chain_replay(chain, puzzle->space, delta);
    }
    return result;
}

/* Goes through the boards of the second oldest generation, and adds up their parents. */
static void list_children(Counting *counting, Chain *chain) {
    OWNED(Formula, formula) = NULL;
    SatResult result = chain->depth > 0 ? SAT_YES : next_child(counting, &formula, chain);
    while (
        result == SAT_YES && wants_more(counting) &&
        (add_parents(counting, &chain->board[chain->depth - 1]) || list_parents(counting, chain)))
        result = next_child(counting, &formula, chain);
    counting->counted.exact = result == SAT_NO;
}

/* The guided search finds the first chain, which PicoSAT could not do by itself on
 * a large board. */
static void search_then_list(Counting *counting, SolverCache *cache) {
    Question first = *counting->question;
    first.problem.soft = NULL;
    policy_apply(&first.policy, PRESET_ASIDE);
    first.run.deadline = deadline_share(first.run.deadline, 0.5);
    search_run(cache, &first, &counting->first);
    Outcome outcome = counting->first.verdict.outcome;
    counting->counted.exact = outcome_is_proof(outcome);
    if (outcome != OUTCOME_SOLVED)
        counting->first.chain.depth = 0;
    if (!counting->counted.exact)
        list_children(counting, &counting->first.chain);
}

StartCount count_starts(SolverCache *cache, const Question *question, uint64_t limit) {
    const Puzzle *puzzle = question->problem.puzzle;
    Counting counting = {question, .limit = limit, .narrow = true};
    pin_map_copy(&counting.pins, question->problem.pins, puzzle->delta);
    bool small = question->policy.count_tree_work > 0 && small_space_fits(puzzle->space);
    counting.counted.exact = small ? count_small(&counting) : add_all_by_frontier(&counting);
    counting.counted.too_large = !counting.counted.exact && !parents_fit(puzzle, puzzle->delta);
    if (!small && !counting.counted.exact && !counting.counted.too_large)
        search_then_list(&counting, cache);
    StartCount counted = wants_more(&counting) ? counting.counted : (StartCount){.starts = limit};
    pin_map_free(&counting.pins);
    answer_free(&counting.first);
    return counted;
}

void start_count_describe(StartCount counted, char text[START_COUNT_TEXT]) {
    char digits[40] = "";
    size_t first = sizeof digits - 1;
    do {
        digits[--first] = (char)('0' + (int)(counted.starts % 10));
        counted.starts /= 10;
    } while (counted.starts);
    snprintf(text, START_COUNT_TEXT, "%s%s", counted.exact ? "" : "at least ", &digits[first]);
}
