/* Beam search, and the exchange of regions between its chains. */
#include "cases.h"

#include "solver/guided/beam.h"
#include "solver/guided/contender.h"

/* Returns the generation that failed, or 0. */
static int build_by_beam(Trial *trial, int tries, int threads, Chain *chain) {
    SearchState *search = search_state_new(trial->cache, trial_question(trial), NULL);
    ChainBuilder builder = chain_builder_for(search);
    int failed = beam_build(&builder, tries, threads);
    chain_copy(chain, &search->work);
    search_state_free(search);
    return failed;
}

static Trial *soup_trial(int side, int delta, uint64_t seed) {
    Trial *trial = trial_new();
    Random random = random_new(seed, 0);
    LOCAL_BOARD(board);
    board_init(&board, (Box){0, 0, side, side});
    puzzle_soup(&board, 0.4F, &random);
    for (int g = 0; g < delta; g++)
        space_step((Space){.edges = EDGES_TORUS}, &board, &board);
    puzzle_place_target(&trial->puzzle, EDGES_TORUS, 0, &board);
    trial->puzzle.delta = delta;
    return trial;
}

TEST(a_beam_that_succeeds_obeys_every_term) {
    int solved = 0;
    LOCAL_CHAIN(chain);
    for (int number = 0; number < CASES; number += 3) {
        LOCAL_TRUTH(truth);
        Trial *trial = draw_case(number, &truth);
        /* The search proves a clash between pins, or with the symmetry, before it tries a beam. */
        if (truth.count > 0 && !trial->puzzle.space.max_population &&
            build_by_beam(trial, 4, 1, &chain) == 0) {
            assert_start_solves(trial, &chain);
            solved++;
        }
        trial_free(trial);
    }
    assert_true(solved >= 20);
}

TEST(a_beam_gives_the_same_chain_on_any_number_of_threads) {
    Trial *trial = soup_trial(14, 3, 2);
    LOCAL_CHAIN(alone);
    LOCAL_CHAIN(shared);
    assert_int_equal(build_by_beam(trial, 24, 1, &alone), 0);
    assert_int_equal(build_by_beam(trial, 24, 3, &shared), 0);
    assert_int_equal(chain_shared_generations(&alone, &shared), 3);
    assert_start_solves(trial, &shared);
    trial_free(trial);
}

static void draw_block(Chain *chain, int generation, int top) {
    board_fill(&chain->board[generation], (Box){top, 3, 2, 2}, true);
}

/* The target is two blocks. Each chain has one of them right, and lacks the other's start. */
TEST(two_chains_that_miss_in_different_places_make_an_exact_one) {
    Trial *trial = trial_new();
    LOCAL_BOARD(board);
    board_init(&board, (Box){0, 0, 16, 8});
    board_fill(&board, (Box){2, 3, 2, 2}, true);
    board_fill(&board, (Box){10, 3, 2, 2}, true);
    puzzle_place_target(&trial->puzzle, EDGES_TORUS, 0, &board);
    trial->puzzle.delta = 2;
    SearchState *search = search_state_new(trial->cache, trial_question(trial), NULL);
    ChainBuilder builder = chain_builder_for(search);
    Contender halves[2] = {0};
    for (int i = 0; i < 2; i++) {
        chain_from_start(&halves[i].chain, search->space, 2, &board);
        board_init(&halves[i].chain.board[2], board.box);
        draw_block(&halves[i].chain, 2, 2 + 8 * i);
        contender_judge(&builder, &halves[i]);
        assert_int_equal(halves[i].misses, 4);
    }
    contender_cross(&builder, &halves[0], &halves[1], false);
    assert_int_equal(halves[0].misses, 0);
    assert_start_solves(trial, &halves[0].chain);
    contender_free(&halves[0]);
    contender_free(&halves[1]);
    search_state_free(search);
    trial_free(trial);
}
