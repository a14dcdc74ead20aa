#include "solver/search/closest.h"

#include "life/symmetry.h"
#include "solver/search/anneal.h"
#include "solver/search/tile.h"
#include "solver/search/tiled_builder.h"

/* A mend that fails leaves the start as it was, far from the pins that broke it. */
static void keep_far_cells(const SearchState *search, Board *start) {
    if (!search->mending.words)
        return;
    LOCAL_BOARD(far);
    board_copy(&far, &search->problem.hint->board[search->delta]);
    board_subtract(&far, &search->mending);
    board_and(start, &search->mending);
    board_or(start, &far);
}

/* Offers the start, and then the best that annealing makes of it. `child`, if given, is the board
 * that the start was meant to produce. */
static void improve(SearchState *search, const Board *from, const Board *child) {
    LOCAL_BOARD(start);
    board_reframe(&start, space_box(search->space, search->delta), from);
    keep_far_cells(search, &start);
    symmetry_close(&search->space, &start);
    pin_map_impose(&search->pins, search->delta, &start);
    if (tiles_suit(search)) {
        tiled_anneal(search, &start);
    } else {
        if (child)
            anneal_start(search, &search->problem.puzzle->target, child, &start);
        anneal_start(search, &search->problem.puzzle->target, NULL, &start);
    }
    search_offer(search, &start);
}

/* Any start at all that obeys the pins, wherever it leads. Only the cells behind pins need be in
 * the formula, except on the plane, where any cell might escape. */
static bool obey_pins(SearchState *search, Board *start) {
    Space space = search->space;
    LOCAL_MARKS(behind);
    marks_init(&behind, space, search->delta);
    for (int g = 1; g < search->delta; g++) {
        space_near(space, g, &behind.at[g - 1], 1, &behind.at[g]);
        board_or(&behind.at[g], &search->pins.dead.at[g]);
        board_or(&behind.at[g], &search->pins.alive.at[g]);
    }
    FormulaPlan plan =
        formula_plan(search->problem.puzzle, 0, NULL, search->delta, search->deadline);
    plan.produced = space.edges == EDGES_PLANE ? NULL : &behind;
    plan.setup.seed = random_bits(&search->random);
    Formula *formula = formula_build(&plan);
    if (!formula)
        return false;
    formula_prefer(formula, search->delta, start);
    formula_assume_pins(formula, &search->pins, 1, search->delta);
    Effort effort = {search->policy.whole_decisions, search->deadline};
    bool found = sat_solve(formula_sat(formula), effort) == SAT_YES;
    if (found)
        formula_read(formula, search->delta, start);
    formula_free(formula);
    return found;
}

/* Offers starts that cost nothing to find: an empty board, the target and the hint's. */
static void offer_obvious(SearchState *search) {
    LOCAL_BOARD(start);
    board_init(&start, space_box(search->space, search->delta));
    pin_map_impose(&search->pins, search->delta, &start);
    search_offer(search, &start);
    search_offer(search, &search->problem.puzzle->target.live);
    if (search->problem.hint && search->problem.hint->depth >= search->delta)
        search_offer(search, &search->problem.hint->board[search->delta]);
}

static void guess_rest(SearchState *search, const ChainBuilder *builder, Chain *rough) {
    if (tiles_suit(search)) {
        ChainBuilder hasty = *builder;
        hasty.no_rework = true;
        while (rough->depth < search->delta && !deadline_passed(search->deadline))
            tiled_add_generation(&hasty, rough);
        return;
    }
    LOCAL_BOARD(misses);
    /* A generation that the clock cut off half chosen is better chosen again. */
    if (rough->depth > search->kept &&
        search_misses(search, rough, rough->depth, &misses) > search->policy.hopeless_misses)
        rough->depth--;
    chain_builder_guess_rest(builder, rough);
}

void closest_from_work(SearchState *search, const ChainBuilder *builder) {
    LOCAL_CHAIN(rough);
    chain_copy(&rough, &search->work);
    guess_rest(search, builder, &rough);
    improve(search, &rough.board[rough.depth],
            rough.depth == search->delta ? &rough.board[rough.depth - 1] : NULL);
    LOCAL_BOARD(start);
    board_init(&start, space_box(search->space, search->delta));
    if (search->answer->chain.depth == 0 && obey_pins(search, &start))
        improve(search, &start, NULL);
}

static bool wants_closest(const SearchState *search) {
    Outcome outcome = search->answer->verdict.outcome;
    return outcome != OUTCOME_SOLVED && search->problem.kept == 0 && search->policy.closest &&
           (!outcome_is_proof(outcome) || search->policy.closest_after_proof);
}

/* No round of the search has had long, so more are made, for as long as they get closer. */
static void close_in_after_proof(SearchState *search, const ChainBuilder *builder) {
    ChainBuilder varied = *builder;
    for (int fruitless = 0;
         fruitless < search->policy.closest_rounds && !deadline_passed(search->deadline);
         fruitless++) {
        int wrong = search->answer->verdict.wrong;
        search_restart(search);
        varied.jitter = search->policy.rework_jitter * (float)(fruitless % 3);
        closest_from_work(search, &varied);
        if (search->answer->chain.depth > 0)
            improve(search, &search->answer->chain.board[search->delta], NULL);
        if (search->answer->verdict.wrong < wrong)
            fruitless = -1;
    }
}

void closest_finish(SearchState *search) {
    ChainBuilder crowded = chain_builder_for(search);
    crowded.crowded = true;
    const ChainBuilder *builder = &crowded;
    bool timed_out = deadline_passed(search->deadline);
    search->deadline = search->run.deadline;
    if (wants_closest(search)) {
        do
            closest_from_work(search, builder);
        while (timed_out && !search_over(search));
        if (search_decided(search))
            close_in_after_proof(search, builder);
        offer_obvious(search);
    } else if (outcome_is_proof(search->answer->verdict.outcome)) {
        search->answer->chain.depth = 0;
    }
}
