/* The two methods of solver/narrow, in a search's turns: the tree of all ancestors for a small
 * board, and the frontier's sample for a long, narrow one. */
#include "life/memory.h"
#include "solver/narrow/ancestor_tree.h"
#include "solver/narrow/frontier_plan.h"
#include "solver/narrow/sample.h"
#include "solver/state/search_method.h"

#include <stdlib.h>

/* Exactly one of `tree` and `sample` is set. */
typedef struct {
    SearchState *search;
    AncestorTree *tree;
    Sample *sample;
} Narrow;

static NarrowProblem problem_of(const SearchState *search) {
    const Puzzle *puzzle = search->problem.puzzle;
    const Board *child =
        search->kept ? &search->problem.hint->board[search->kept] : &puzzle->target.live;
    return narrow_problem(puzzle, &search->pins, search->kept, child, search->delta);
}

static bool supports_tree(const SearchState *search) {
    return search->kept < search->delta && small_space_fits(search->space);
}

static bool supports_sample(const SearchState *search) {
    Box room = narrow_upright(search->space, space_room(search->space, search->delta));
    int depth = search->delta - search->kept;
    return depth > 0 && room.width <= search->policy.sample_most_width &&
           room.width * depth <= search->policy.sample_most_across &&
           box_area(space_box(search->space, search->delta)) * depth <= FRONTIER_MOST_CELLS &&
           box_area(room) > search->policy.tree_alone_cells * small_space_fits(search->space);
}

static void *begin_tree(SearchState *search) {
    NarrowProblem problem = problem_of(search);
    return memory_clone(&(Narrow){search, .tree = ancestor_tree_new(&problem)}, sizeof(Narrow));
}

static void *begin_sample(SearchState *search) {
    const Chain *hint = search->problem.hint;
    const Board *start = hint && hint->depth >= search->delta ? &hint->board[search->delta] : NULL;
    Sample *sample = sample_new(problem_of(search), &search->policy, start, search->random);
    return memory_clone(&(Narrow){search, .sample = sample}, sizeof(Narrow));
}

static void end(void *run) {
    Narrow *narrow = run;
    ancestor_tree_free(narrow->tree);
    sample_free(narrow->sample);
    free(narrow);
}

static void advance(void *run, int decisions) {
    const Narrow *narrow = run;
    SearchState *search = narrow->search;
    if (search_over(search))
        return;
    int64_t work = decisions * meter_work_of(COUNT_DECISIONS);
    LOCAL_BOARD(start);
    SatResult result = narrow->tree
                           ? ancestor_tree_advance(narrow->tree, work, search->deadline, &start)
                           : sample_advance(narrow->sample, work, search->deadline, &start);
    if (result == SAT_YES) {
        chain_from_start(&search->work, search->space, search->delta, &start);
        board_copy(&search->work.board[0], &search->target.live);
        search_offer(search, &start);
    } else if (result == SAT_NO) {
        search_refuted_under_all_pins(search, narrow->tree ? ancestor_tree_reached(narrow->tree) + 1
                                                           : search->delta);
    }
}

const SearchMethod SEARCH_BY_TREE = {STRATEGY_GUIDED, supports_tree, NULL,
                                     begin_tree,      advance,       end};
const SearchMethod SEARCH_BY_SAMPLE = {STRATEGY_GUIDED, supports_sample, NULL,
                                       begin_sample,    advance,         end};
