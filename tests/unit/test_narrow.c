/* The methods for narrow boards, on boards too large for the brute force of test_claims.c. */
#include "cases.h"

#include "solver/narrow/ancestor_tree.h"
#include "solver/narrow/frontier.h"
#include "solver/narrow/sample.h"
#include "solver/state/search_method.h"

static NarrowProblem whole_problem(Trial *trial) {
    const Puzzle *puzzle = &trial->puzzle;
    return narrow_problem(puzzle, trial_question(trial)->problem.pins, 0, &puzzle->target.live,
                          puzzle->delta);
}

static Count count_by_frontier(Trial *trial) {
    NarrowProblem problem = whole_problem(trial);
    Count count;
    assert_true(frontier_count(&problem, 100, no_hurry(), &count));
    return count;
}

static Count count_by_tree(Trial *trial) {
    NarrowProblem problem = whole_problem(trial);
    AncestorTree *tree = ancestor_tree_new(&problem);
    while (ancestor_tree_advance(tree, 1, no_hurry(), NULL) != SAT_NO)
        continue;
    Count count = ancestor_tree_starts(tree);
    ancestor_tree_free(tree);
    return count;
}

/* The target is where a random soup leads, if `edges` is a torus or dead. */
static Trial *soup_trial(Edges edges, int height, int width, int delta, uint64_t seed) {
    Trial *trial = hasty_trial_new();
    Random random = random_new(seed, 0);
    LOCAL_BOARD(board);
    board_init(&board, (Box){0, 0, height, width});
    puzzle_soup(&board, 0.3F, &random);
    for (int g = 0; g < delta; g++)
        space_step((Space){.edges = edges}, &board, &board);
    puzzle_place_target(&trial->puzzle, edges, 0, &board);
    trial->puzzle.delta = delta;
    return trial;
}

TEST(the_frontier_and_the_tree_agree_on_the_widest_small_boards) {
    for (uint64_t seed = 0; seed < 5; seed += 2) {
        Trial *trial = seed < 3 ? soup_trial(EDGES_DEAD, 6, 6 + (int)seed, 1, seed)
                                : soup_trial(EDGES_TORUS, 6 - (int)seed % 2, 5, 1, seed);
        Count count = count_by_tree(trial);
        assert_true(count > 0);
        assert_int_equal(count_by_frontier(trial), count);
        trial_free(trial);
    }
}

static SatResult run_sample(Trial *trial, Deadline deadline, Board *start) {
    Sample *sample =
        sample_new(whole_problem(trial), &trial->question.policy, NULL, random_new(1, 0));
    SatResult result = sample_advance(sample, INT64_MAX, deadline, start);
    sample_free(sample);
    return result;
}

/* The sample is so narrow that it must go back, and the memory so small that the trail is thinned.
 */
TEST(the_sample_crosses_a_long_strip_and_joins_up_a_torus) {
    LOCAL_BOARD(start);
    for (uint64_t seed = 0; seed < 4; seed++) {
        Edges edges = seed % 2 ? EDGES_TORUS : EDGES_DEAD;
        Trial *trial =
            seed < 2 ? soup_trial(edges, 4, 40, 3, seed) : soup_trial(edges, 200, 5, 2, seed);
        trial->question.policy.first_sample = seed < 2 ? 20 : 300;
        trial->question.policy.sample_megabytes = 1;
        Meter meter = {0};
        assert_int_equal(
            run_sample(trial, deadline_with_work(no_hurry(), &meter, 100000000), &start), SAT_YES);
        assert_true(naive_solves(&trial->puzzle, &trial->pins, &start, trial->puzzle.delta,
                                 &trial->puzzle.target.live, 0));
        trial_free(trial);
    }
}

TEST(narrow_methods_stop_at_their_limits_and_then_claim_nothing) {
    Trial *trial = soup_trial(EDGES_TORUS, 6, 10, 5, 1);
    NarrowProblem problem = whole_problem(trial);
    atomic_bool cancelled = true;
    for (int by_work = 0; by_work < 2; by_work++) {
        Meter meter = {0};
        Deadline deadline = no_hurry();
        deadline.cancelled = by_work ? NULL : &cancelled;
        AncestorTree *tree = ancestor_tree_new(&problem);
        assert_int_equal(ancestor_tree_advance(tree, INT64_MAX,
                                               deadline_with_work(deadline, &meter, 100000), NULL),
                         SAT_UNKNOWN);
        ancestor_tree_free(tree);
        LOCAL_BOARD(start);
        assert_int_equal(run_sample(trial, deadline_with_work(deadline, &meter, 100000), &start),
                         SAT_UNKNOWN);
        assert_true(meter.work < (by_work ? 250000 : 1000));
    }
    problem.oldest = 1;
    assert_false(frontier_count(&problem, 0, no_hurry(), &(Count){0}));
    trial_free(trial);
}

TEST(a_25x25_board_gets_no_narrow_method) {
    for (int delta = 1; delta <= 5; delta += 4) {
        Trial *trial = trial_new();
        trial_draw(trial, 3, delta, 20, 60);
        SearchState *search = search_state_new(trial->cache, trial_question(trial), NULL);
        assert_false(SEARCH_BY_TREE.supports(search) || SEARCH_BY_SAMPLE.supports(search));
        search_state_free(search);
        trial_free(trial);
    }
}
