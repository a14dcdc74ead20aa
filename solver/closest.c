#include "solver/closest.h"

#include "solver/guided.h"
#include "solver/tuning.h"

/* Pins outrank exactness: one broken pin costs as much as this many wrong cells. */
enum { BROKEN_PIN_COST = 25, FLIPS_PER_CLOCK_CHECK = 256 };

static int cost_of(const Inquiry *inquiry, Chain *chain, Board *wrong) {
    chain_replay(chain, inquiry->guide.space, chain->depth);
    board_copy(wrong, &chain->board[0]);
    board_xor(wrong, &inquiry->question->puzzle->target);
    return board_population(wrong) + BROKEN_PIN_COST * pin_map_broken(&inquiry->pins, chain);
}

/* Half the flips are within reach of a wrong cell; the rest let the whole board drift. */
static Cell pick_cell(const Guide *guide, const Board *wrong) {
    Box room = space_room(guide->space, guide->delta);
    int count = board_population(wrong);
    if (count == 0 || random_below(guide->random, 2))
        return box_cell(room, random_below(guide->random, box_area(room)));
    Box reach = box_around(board_nth_live(wrong, random_below(guide->random, count)), guide->delta);
    Cell cell = box_cell(reach, random_below(guide->random, box_area(reach)));
    return box_clamp(room, space_wrap(guide->space, cell));
}

static void anneal(Inquiry *inquiry, const Board *from) {
    const Guide *guide = &inquiry->guide;
    Chain chain;
    chain_from_start(&chain, guide->space, guide->delta, from);
    Board *start = &chain.board[guide->delta];
    pin_map_impose(guide->pins, guide->delta, start);
    Board wrong;
    int cost = cost_of(inquiry, &chain, &wrong);
    int lowest = cost;
    inquiry_offer(inquiry, start);
    int flips = int_min(TUNING.anneal_flips, TUNING.anneal_flips_a_cell * box_area(start->box));
    for (int i = 0; i < flips && lowest > 0; i++) {
        if (i % FLIPS_PER_CLOCK_CHECK == 0 && deadline_passed(guide->deadline))
            break;
        Cell cell = pick_cell(guide, &wrong);
        board_toggle(start, cell);
        Board now_wrong;
        int after = cost_of(inquiry, &chain, &now_wrong);
        /* Each wrong cell more is taken with this chance, which falls to nothing. */
        float chance = TUNING.anneal_chance * (1 - (float)i / (float)flips);
        int worse = after - cost;
        while (worse > 0 && random_unit(guide->random) < chance)
            worse--;
        if (worse > 0) {
            board_toggle(start, cell);
            continue;
        }
        cost = after;
        board_copy(&wrong, &now_wrong);
        if (cost < lowest) {
            lowest = cost;
            inquiry_offer(inquiry, start);
        }
    }
}

/* Any start at all that obeys the pins, wherever it leads. Only the cells behind pins need be in
 * the formula, except on the plane, where any cell might escape. */
static bool obey_pins(Inquiry *inquiry, Board *start) {
    const Guide *guide = &inquiry->guide;
    Space space = guide->space;
    if (box_area(start->box) * guide->delta > TUNING.formula_most_cells)
        return false;
    Formula *formula = formula_new(space, random_bits(guide->random));
    Board behind;
    board_init(&behind, space_box(space, 0));
    for (int g = 1; g <= guide->delta; g++) {
        formula_link(formula, g, space.edges == EDGES_PLANE ? NULL : &behind);
        space_near(space, g, &behind, 1, &behind);
        board_or(&behind, &guide->pins->dead.board[g]);
        board_or(&behind, &guide->pins->alive.board[g]);
    }
    formula_prefer(formula, guide->delta, start);
    formula_assume_pins(formula, guide->pins, 1, guide->delta);
    Effort effort = {TUNING.whole_decisions, guide->deadline};
    bool found = sat_solve(formula_sat(formula), effort) == SAT_YES;
    if (found)
        formula_read(formula, guide->delta, start);
    formula_free(formula);
    return found;
}

void closest_obvious(Inquiry *inquiry) {
    const Question *question = inquiry->question;
    Board start;
    board_init(&start, space_box(inquiry->guide.space, inquiry->guide.delta));
    pin_map_impose(&inquiry->pins, inquiry->guide.delta, &start);
    inquiry_offer(inquiry, &start);
    inquiry_offer(inquiry, &question->puzzle->target);
    if (question->hint && question->hint->depth >= inquiry->guide.delta)
        inquiry_offer(inquiry, &question->hint->board[inquiry->guide.delta]);
}

void closest_from_work(Inquiry *inquiry) {
    const Guide *guide = &inquiry->guide;
    Chain *work = &inquiry->work;
    Board misses;
    /* A generation that the clock cut off half chosen is better chosen again. */
    if (work->depth > guide->kept &&
        chain_misses(work, guide->space, work->depth, &misses) > TUNING.hopeless_misses)
        work->depth--;
    Chain rough;
    chain_copy(&rough, work);
    if (inquiry->question->method.strategy == STRATEGY_GUIDED)
        guided_rough_out(guide, &rough);
    anneal(inquiry, &rough.board[rough.depth]);
    Board start;
    board_init(&start, space_box(guide->space, guide->delta));
    if (inquiry->answer->chain.depth == 0 && obey_pins(inquiry, &start))
        anneal(inquiry, &start);
}
