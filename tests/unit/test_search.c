/* The guided search on boards of a real size. */
#include "support.h"

#include "solver/analysis/alternatives.h"
#include "solver/analysis/count.h"
#include "solver/state/prove.h"

static void assert_solves(Trial *trial) {
    const Puzzle *puzzle = &trial->puzzle;
    assert_int_equal(trial_search(trial), OUTCOME_SOLVED);
    assert_true(naive_leads_to(puzzle->space, &trial->pins,
                               &trial->answer.chain.board[puzzle->delta], puzzle->delta,
                               &puzzle->target.live, 0));
}

/* Solves the puzzle, and makes that chain the hint for the next search. */
static void solve_for_hint(Trial *trial, Chain *hint) {
    trial_use(trial, (Method){.natural = true});
    assert_solves(trial);
    chain_copy(hint, &trial->answer.chain);
    trial->question.problem.hint = hint;
}

TEST(the_guided_search_works_under_every_kind_of_edges) {
    for (Edges edges = 0; edges < EDGES_COUNT; edges++) {
        Trial *trial = trial_new();
        Random random = random_new(5, 0);
        LOCAL_BOARD(start);
        LOCAL_PUZZLE(drawn);
        drawn = (Puzzle){.space = {edges == EDGES_TORUS ? edges : EDGES_DEAD, 20, 30, .margin = 0}};
        while (!puzzle_draw(&drawn, 3, &random, &start) ||
               board_population(&drawn.target.live) < 80)
            continue;
        puzzle_place_target(&trial->puzzle, edges, DEFAULT_MARGIN, &drawn.target.live);
        trial->puzzle.delta = 3;
        assert_solves(trial);
        trial_free(trial);
    }
}

/* Belief propagation gets stuck on this one, and at delta 1 has no newer generation to change. */
TEST(reworks_of_a_single_generation_do_not_repeat_themselves) {
    Trial *trial = trial_new();
    Random random = random_new(~UINT64_C(79), 215);
    LOCAL_BOARD(start);
    trial->puzzle = (Puzzle){.id = 215, .space = {EDGES_TORUS, 25, 25, .margin = 0}};
    while (!puzzle_draw(&trial->puzzle, 1, &random, &start))
        continue;
    trial->question.policy.most_rounds = 1;
    assert_solves(trial);
    trial_free(trial);
}

TEST(a_seed_decides_the_chain) {
    Trial *trial = trial_new();
    trial_draw(trial, 6, 3, 60, 100);
    static Board starts[3];
    for (size_t i = 0; i < 3; i++) {
        trial->question.run.seed = 1 + i / 2;
        assert_solves(trial);
        board_copy(&starts[i], &trial->answer.chain.board[3]);
    }
    assert_true(board_equal(&starts[0], &starts[1]));
    assert_false(board_equal(&starts[0], &starts[2]));
    trial_free(trial);
}

TEST(a_natural_start_is_sparse_and_has_no_spare_cell) {
    Trial *trial = trial_new();
    const Puzzle *puzzle = &trial->puzzle;
    trial_draw(trial, 7, 3, 40, 80);
    trial_use(trial, (Method){.natural = true});
    assert_solves(trial);
    Board *start = &trial->answer.chain.board[3];
    int population = board_population(start);
    assert_in_range(population, 1, 2 * board_population(&puzzle->target.live));
    BOARD_EACH (cell, start) {
        board_toggle(start, cell);
        assert_false(
            naive_leads_to(puzzle->space, &trial->pins, start, 3, &puzzle->target.live, 0));
        board_toggle(start, cell);
    }
    trial_use(trial, (Method){.no_quiet_space = true});
    assert_solves(trial);
    assert_true(board_population(start) > 2 * population);
    trial_free(trial);
}

TEST(picosats_own_chains_keep_empty_space_quiet) {
    Trial *trial = trial_new();
    LOCAL_BOARD(blinker);
    board_init(&blinker, (Box){0, 0, 25, 25});
    board_fill(&blinker, (Box){4, 3, 1, 3}, true);
    puzzle_place_target(&trial->puzzle, EDGES_TORUS, 0, &blinker);
    trial->puzzle.delta = 1;
    SearchState *search = search_state_new(trial->cache, trial_question(trial), &trial->answer);
    assert_int_equal(prove_whole(search, 1, SAT_NO_LIMIT), SAT_YES);
    Board *start = &trial->answer.chain.board[1];
    board_fill(start, (Box){1, 0, 7, 9}, false);
    assert_true(board_is_empty(start));
    search_state_free(search);
    trial_free(trial);
}

TEST(an_edited_target_is_mended_nearby) {
    Trial *trial = trial_new();
    LOCAL_CHAIN(hint);
    trial_draw(trial, 8, 2, 100, 160);
    solve_for_hint(trial, &hint);
    board_toggle(&trial->puzzle.target.live, (Cell){12, 12});
    assert_solves(trial);
    int mended = board_distance(&trial->answer.chain.board[2], &hint.board[2]);
    trial->question.problem.hint = NULL;
    trial->question.run.seed = 1;
    assert_solves(trial);
    assert_in_range(mended, 1, board_distance(&trial->answer.chain.board[2], &hint.board[2]) / 2);
    trial_free(trial);
}

TEST(going_deeper_keeps_the_kept_generations) {
    Trial *trial = trial_new();
    LOCAL_CHAIN(hint);
    trial_draw(trial, 9, 2, 30, 60);
    solve_for_hint(trial, &hint);
    trial->puzzle.delta = 3;
    trial->question.problem.kept = 2;
    assert_solves(trial);
    assert_same_board(&trial->answer.chain.board[2], &hint.board[2]);
    trial_free(trial);
}

TEST(soft_pins_do_not_change_the_kept_generations) {
    Trial *trial = trial_new();
    LOCAL_CHAIN(hint);
    LOCAL_PIN_MAP(soft);
    trial_draw(trial, 9, 2, 30, 60);
    solve_for_hint(trial, &hint);
    trial->puzzle.delta = 3;
    pin_map_init(&soft, &(Pins){0}, trial->puzzle.space, 3);
    board_copy(&soft.dead.at[2], &hint.board[2]);
    soft.any = true;
    trial->question.problem.soft = &soft;
    trial->question.problem.kept = 2;
    trial->question.policy.soft_first_patience = trial->question.policy.soft_patience = 1;
    assert_solves(trial);
    assert_same_board(&trial->answer.chain.board[2], &hint.board[2]);
    trial_free(trial);
}

TEST(adding_and_lifting_pins_does_not_rebuild_the_formula) {
    Trial *trial = trial_new();
    LOCAL_CHAIN(hint);
    trial_draw(trial, 10, 3, 30, 60);
    solve_for_hint(trial, &hint);
    Cell live = board_nth_live(&trial->puzzle.target.live, 0);
    Cell used = board_nth_live(&hint.board[3], 0);
    pins_append(&trial->pins, pin_new(PIN_DEAD, 3, 3, box_around(used, 0)));
    assert_solves(trial);
    int built = solver_cache_formulas_built(trial->cache);
    assert_true(built > 0);
    pins_append(&trial->pins, pin_new(PIN_DEAD, 2, 2, box_around(live, 2)));
    assert_int_equal(trial_search(trial), OUTCOME_IMPOSSIBLE);
    trial->pins.count--;
    assert_solves(trial);
    assert_int_equal(solver_cache_formulas_built(trial->cache), built);
    trial_free(trial);
}

TEST(the_guided_search_follows_the_puzzles_rule) {
    Trial *trial = trial_new();
    for (unsigned births = 1 << 3; births <= (1 << 3 | 1 << 6); births += 1 << 6) {
        trial->puzzle.space.rule = rule_from_counts(births, 1 << 2 | 1 << 3);
        assert_int_equal(rule_is_life(&trial->puzzle.space.rule), births == 1 << 3);
        trial_draw(trial, 3, 2, 80, 160);
        assert_solves(trial);
    }
    trial_free(trial);
}

TEST(a_cancelled_search_claims_nothing) {
    atomic_bool cancelled = true;
    for (Strategy strategy = 0; strategy < STRATEGY_COUNT; strategy++) {
        Trial *trial = trial_new();
        trial_draw(trial, 11, 4, 100, 200);
        trial_use(trial, (Method){.strategy = strategy});
        trial->question.run.deadline.cancelled = &cancelled;
        assert_int_equal(trial_search(trial), OUTCOME_CLOSEST);
        assert_false(count_starts(trial->cache, trial_question(trial), 0).exact);
        trial_free(trial);
    }
}

TEST(alternatives_differ_near_life_before_they_differ_by_strays) {
    Trial *trial = trial_new();
    trial_draw(trial, 12, 2, 10, 30);
    assert_solves(trial);
    LOCAL_CHAIN(first);
    Chain *chain = &trial->answer.chain;
    chain_copy(&first, chain);
    LOCAL_BOARD(near);
    space_near(trial->puzzle.space, 2, &first.board[1], 2, &near);
    Alternatives *alternatives = alternatives_new(trial_question(trial));
    for (int i = 0; i < 50; i++) {
        alternatives_seen(alternatives, chain);
        assert_int_equal(alternatives_next(alternatives, chain, 2, no_hurry()), SAT_YES);
        assert_same_board(&chain->board[1], &first.board[1]);
        LOCAL_BOARD(change);
        board_copy(&change, &chain->board[2]);
        board_xor(&change, &first.board[2]);
        assert_false(board_is_empty(&change));
        board_subtract(&change, &near);
        assert_true(board_is_empty(&change));
    }
    alternatives_free(alternatives);
    trial_free(trial);
}

/* Too many cells for brute force, but pinned down to a few. */
TEST(a_wide_board_is_counted_if_few_cells_are_free) {
    Trial *trial = trial_new();
    LOCAL_BOARD(empty);
    board_init(&empty, (Box){0, 0, 40, 40});
    puzzle_place_target(&trial->puzzle, EDGES_TORUS, 0, &empty);
    trial->puzzle.delta = 1;
    pins_append(&trial->pins, pin_new(PIN_DEAD, 1, 1, empty.box));
    pins_append(&trial->pins, pin_new(PIN_FREE, 1, 1, (Box){5, 5, 2, 2}));
    StartCount counted = count_starts(trial->cache, trial_question(trial), 0);
    assert_true(counted.exact);
    assert_int_equal(counted.starts, 1 + 4 + 6); /* no cell, any one, or any two */
    trial_free(trial);
}
