#include "solver/closest.h"

#include "solver/anneal.h"
#include "solver/guided.h"
#include "solver/tuning.h"

/* Offers the start, and then the best that annealing makes of it. `child`, if given, is the board
 * that the start was meant to produce. */
static void improve(Inquiry *inquiry, const Board *from, const Board *child) {
    const Guide *guide = &inquiry->guide;
    LOCAL_BOARD(start);
    board_reframe(&start, space_box(guide->space, guide->delta), from);
    pin_map_impose(guide->pins, guide->delta, &start);
    if (child)
        anneal_start(guide, &inquiry->question->puzzle->target, child, &start);
    anneal_start(guide, &inquiry->question->puzzle->target, NULL, &start);
    inquiry_offer(inquiry, &start);
}

/* Any start at all that obeys the pins, wherever it leads. Only the cells behind pins need be in
 * the formula, except on the plane, where any cell might escape. */
static bool obey_pins(Inquiry *inquiry, Board *start) {
    const Guide *guide = &inquiry->guide;
    Space space = guide->space;
    if (!formula_fits(space, 0, guide->delta))
        return false;
    Formula *formula = formula_new(space, random_bits(guide->random));
    LOCAL_BOARD(behind);
    board_init(&behind, space_box(space, 0));
    bool linked = true;
    for (int g = 1; linked && g <= guide->delta; g++) {
        linked = formula_link_until(formula, g, space.edges == EDGES_PLANE ? NULL : &behind,
                                    guide->deadline);
        space_near(space, g, &behind, 1, &behind);
        board_or(&behind, &guide->pins->dead.at[g]);
        board_or(&behind, &guide->pins->alive.at[g]);
    }
    formula_prefer(formula, guide->delta, start);
    formula_assume_pins(formula, guide->pins, 1, guide->delta);
    Effort effort = {TUNING.whole_decisions, guide->deadline};
    bool found = linked && sat_solve(formula_sat(formula), effort) == SAT_YES;
    if (found)
        formula_read(formula, guide->delta, start);
    formula_free(formula);
    return found;
}

void closest_obvious(Inquiry *inquiry) {
    const Question *question = inquiry->question;
    LOCAL_BOARD(start);
    board_init(&start, space_box(inquiry->guide.space, inquiry->guide.delta));
    pin_map_impose(&inquiry->pins, inquiry->guide.delta, &start);
    inquiry_offer(inquiry, &start);
    inquiry_offer(inquiry, &question->puzzle->target.live);
    if (question->hint && question->hint->depth >= inquiry->guide.delta)
        inquiry_offer(inquiry, &question->hint->board[inquiry->guide.delta]);
}

void closest_from_work(Inquiry *inquiry) {
    const Guide *guide = &inquiry->guide;
    Chain *work = &inquiry->work;
    LOCAL_BOARD(misses);
    /* A generation that the clock cut off half chosen is better chosen again. */
    if (work->depth > guide->kept &&
        chain_misses(work, guide->space, work->depth, &misses) > TUNING.hopeless_misses)
        work->depth--;
    LOCAL_CHAIN(rough);
    chain_copy(&rough, work);
    if (inquiry->question->method.strategy == STRATEGY_GUIDED)
        guided_rough_out(guide, &rough);
    improve(inquiry, &rough.board[rough.depth],
            rough.depth == guide->delta ? &rough.board[rough.depth - 1] : NULL);
    LOCAL_BOARD(start);
    board_init(&start, space_box(guide->space, guide->delta));
    if (inquiry->answer->chain.depth == 0 && obey_pins(inquiry, &start))
        improve(inquiry, &start, NULL);
}
