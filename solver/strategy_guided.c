#include "solver/closest.h"
#include "solver/guided.h"
#include "solver/minimise.h"
#include "solver/prove.h"
#include "solver/strategy.h"
#include "solver/tuning.h"

enum { FIRST_WINDOW_RADIUS = 7 };

static int formula_cells(const Guide *guide, int generation) {
    return box_area(space_room(guide->space, generation)) * (generation - guide->kept);
}

static void reached(void *context, const Chain *chain, int generation) {
    Inquiry *inquiry = context;
    /* Later attempts show only what is new, so that the boards in view do not flicker. */
    if (generation > inquiry->exact_to && generation < inquiry->guide.delta &&
        !inquiry->guide.anchor && inquiry->answer->chain.depth == 0)
        inquiry_show(inquiry, chain, generation);
    inquiry->exact_to = int_max(inquiry->exact_to, generation);
}

/* Looks for a reason why `failed` came out inexact. The effort doubles with each round where a
 * proof is within reach, and otherwise stays a small part of the round. */
static void try_proof(Inquiry *inquiry, int failed, int round) {
    const Guide *guide = &inquiry->guide;
    int depth = int_min(inquiry->exact_to + 1, guide->delta);
    bool whole_in_reach =
        depth == guide->kept + 1 || formula_cells(guide, depth) <= TUNING.provable_cells;
    if (!whole_in_reach && !guide->pins->any && depth > guide->kept + 2)
        return;
    int decisions = sat_doubled(TUNING.proof_decisions, round);
    LOCAL_BOARD(misses);
    int wrong = chain_misses(&inquiry->work, guide->space, failed, &misses);
    if (failed == depth && wrong > 0) {
        Cell centre = board_nth_live(&misses, random_below(guide->random, wrong));
        Box window = box_around(centre, FIRST_WINDOW_RADIUS + 2 * (round % 4));
        int limit = depth == guide->kept + 1 ? 4 * decisions : TUNING.proof_decisions * (round + 1);
        if (prove_window(inquiry, window, depth, limit) == SAT_NO)
            return;
    }
    while (whole_in_reach && depth <= guide->delta &&
           prove_whole(inquiry, depth, decisions) == SAT_YES)
        whole_in_reach = formula_cells(guide, ++depth) <= TUNING.provable_cells;
}

/* Each round that fails asks for a younger past, which has more ancestors. */
static int start_age(const Inquiry *inquiry, int round) {
    return inquiry->question->method.natural ? int_max(0, TUNING.settled_age - 3 * round) : 0;
}

static void begin_round(Inquiry *inquiry, int round) {
    Guide *guide = &inquiry->guide;
    const Chain *hint = inquiry->question->hint;
    inquiry_restart(inquiry);
    guide->start_age = start_age(inquiry, round);
    const Board *target = &inquiry->work.board[0];
    guide->pressed =
        guide->start_age == 0 &&
        (float)board_population(target) > TUNING.crowded_density * (float)box_area(target->box);
    guide->jitter = round == 0 && inquiry->question->method.seed ? TUNING.seed_jitter : 0;
    guide->anchor = hint && hint->depth > guide->kept && round < TUNING.hint_rounds ? hint : NULL;
    while (guide->anchor && inquiry->work.depth < int_min(hint->depth, guide->delta)) {
        int g = ++inquiry->work.depth;
        board_copy(&inquiry->work.board[g], &hint->board[g]);
    }
}

/* Takes back every change to the hint's start that the chain can do without. */
static void accept(Inquiry *inquiry) {
    const Guide *guide = &inquiry->guide;
    if (guide->anchor && guide->anchor->depth == guide->delta)
        minimise_changes(guide, &inquiry->work, &guide->anchor->board[guide->delta]);
    else if (guide->quiet)
        minimise_spare_cells(guide, &inquiry->work, NULL);
    inquiry_offer(inquiry, &inquiry->work.board[guide->delta]);
}

/* Pins often clash by propagation alone, and a tiny board is quicker to solve than to guess at. */
static void try_whole_first(Inquiry *inquiry) {
    const Guide *guide = &inquiry->guide;
    const Question *question = inquiry->question;
    bool tiny = formula_cells(guide, guide->delta) <= TUNING.tiny_cells;
    if (tiny && !question->method.natural && !question->hint) {
        if (prove_whole(inquiry, guide->delta, TUNING.proof_decisions) == SAT_YES)
            accept(inquiry);
    } else if (guide->pins->any && formula_cells(guide, guide->delta) <= TUNING.pin_check_cells) {
        prove_whole(inquiry, guide->delta, 0);
    }
}

void strategy_guided(Inquiry *inquiry) {
    Guide *guide = &inquiry->guide;
    guide->reached = reached;
    guide->context = inquiry;
    try_whole_first(inquiry);
    const Question *question = inquiry->question;
    int end = question->most_rounds ? question->first_round + question->most_rounds : INT32_MAX;
    for (int round = question->first_round; round < end && !inquiry_over(inquiry); round++) {
        begin_round(inquiry, round);
        int failed = guided_complete(guide, &inquiry->work);
        if (!failed) {
            accept(inquiry);
            return;
        }
        inquiry->work.depth = failed;
        try_proof(inquiry, failed, round);
        if (inquiry->answer->verdict.outcome == OUTCOME_SOLVED)
            accept(inquiry);
        else if (!inquiry_over(inquiry) && guide->kept == 0)
            closest_from_work(inquiry);
    }
}
