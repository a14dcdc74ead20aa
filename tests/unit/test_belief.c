/* Belief propagation and its kernels. */
#include "support.h"

static void choose_parent(Kernel kernel, const Puzzle *puzzle, const Board *free_cells,
                          Board *parent) {
    static Priors priors;
    priors.recipe = prior_recipe_of(&POLICY_DEFAULTS);
    Belief *belief = belief_new(kernel);
    Random random = random_new(1, 0);
    BeliefTask task = {puzzle->space,
                       &puzzle->target.live,
                       free_cells,
                       priors_get(&priors, &puzzle->space.rule, 5),
                       .sweeps = POLICY_DEFAULTS.sweeps_oldest,
                       .policy = &POLICY_DEFAULTS,
                       .generation = 1,
                       .deadline = no_hurry()};
    belief_choose(belief, &task, &random, parent);
    belief_free(belief);
}

static int missed_cells(const Puzzle *puzzle, const Board *parent) {
    LOCAL_BOARD(child);
    naive_step(puzzle->space, parent, 1, &child);
    return board_distance(&child, &puzzle->target.live);
}

TEST(every_kernel_gives_the_same_parent) {
    Kernel kernels[KERNEL_MOST];
    if (kernel_available(kernels) < 2)
        skip();
    Trial *trial = trial_new();
    trial_draw(trial, 1, 1, 120, 200);
    static Board parents[KERNEL_MOST];
    LOCAL_BOARD(everywhere);
    board_init_full(&everywhere, trial->puzzle.target.live.box);
    for (int i = 0, count = kernel_available(kernels); i < count; i++) {
        board_init(&parents[i], everywhere.box);
        choose_parent(kernels[i], &trial->puzzle, &everywhere, &parents[i]);
        assert_in_range(missed_cells(&trial->puzzle, &parents[i]), 0, 4);
        assert_same_board(&parents[i], &parents[0]);
    }
    trial_free(trial);
}

TEST(belief_alone_comes_close_under_every_kind_of_edges) {
    for (Edges edges = 0; edges < EDGES_COUNT; edges++) {
        LOCAL_PUZZLE(puzzle);
        puzzle = (Puzzle){.space = {edges, 18, 70, .margin = 3}};
        Random random = random_new(4, 0);
        LOCAL_BOARD(soup);
        board_init(&soup, space_target_box(puzzle.space));
        puzzle_soup(&soup, 0.35F, &random);
        for (int i = 0; i < 4; i++)
            space_step((Space){EDGES_DEAD, 18, 70, .margin = 0}, &soup, &soup);
        board_reframe(&soup, space_box(puzzle.space, 1), &soup);
        space_step(puzzle.space, &soup, &puzzle.target.live);
        LOCAL_BOARD(room);
        LOCAL_BOARD(parent);
        board_init(&parent, soup.box);
        board_init(&room, soup.box);
        board_fill(&room, space_room(puzzle.space, 1), true);
        choose_parent(kernel_fastest(), &puzzle, &room, &parent);
        assert_true(board_population(&puzzle.target.live) > 200);
        assert_in_range(missed_cells(&puzzle, &parent), 0, 12);
    }
}

TEST(cells_outside_the_region_are_held_still) {
    Trial *trial = trial_new();
    trial_draw(trial, 2, 1, 120, 200);
    assert_int_equal(trial_search(trial), OUTCOME_SOLVED);
    LOCAL_BOARD(region);
    LOCAL_BOARD(parent);
    board_init(&region, trial->puzzle.target.live.box);
    space_mark(trial->puzzle.space, box_around((Cell){0, 0}, 5), &region);
    board_copy(&parent, &trial->answer.chain.board[1]);
    board_subtract(&parent, &region);
    assert_true(missed_cells(&trial->puzzle, &parent) > 10);
    choose_parent(kernel_fastest(), &trial->puzzle, &region, &parent);
    assert_in_range(missed_cells(&trial->puzzle, &parent), 0, 2);
    board_xor(&parent, &trial->answer.chain.board[1]);
    board_subtract(&parent, &region);
    assert_true(board_is_empty(&parent));
    trial_free(trial);
}
