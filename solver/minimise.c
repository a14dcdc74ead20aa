#include "solver/minimise.h"

#include "life/memory.h"
#include "solver/encoding.h"
#include "solver/prove.h"
#include "solver/repair.h"
#include "solver/tuning.h"

#include <stdlib.h>

enum { PAIR_RADIUS = 2, FIRST_RADIUS = 3, LAST_RADIUS = 8 };

/* The start's cells that differ from the reference, which is empty if NULL. */
static void differences(const Chain *chain, const Board *reference, Board *cells) {
    board_copy(cells, &chain->board[chain->depth]);
    if (reference)
        board_xor(cells, reference);
}

/* Toggles one or two cells of the start, and keeps that if the chain is still exact. */
static bool try_toggle(const Guide *guide, Chain *chain, Cell a, Cell b) {
    LOCAL_CHAIN(trial);
    trial.depth = chain->depth;
    Board *start = &trial.board[trial.depth];
    board_copy(start, &chain->board[chain->depth]);
    board_toggle(start, a);
    if (!cell_equal(a, b))
        board_toggle(start, b);
    chain_replay(&trial, guide->space, trial.depth);
    if (!board_equal(&trial.board[guide->kept], &chain->board[guide->kept]) ||
        pin_map_broken(guide->pins, &trial) > 0)
        return false;
    chain_copy(chain, &trial);
    return true;
}

static bool drop_once(const Guide *guide, Chain *chain, const Board *reference, int radius) {
    bool dropped = false;
    LOCAL_BOARD(spare);
    differences(chain, reference, &spare);
    BOARD_EACH (cell, &spare) {
        if (deadline_passed(guide->deadline))
            break;
        Box near = box_around(cell, radius);
        BOX_EACH (each, near) {
            Cell other = space_wrap(guide->space, each);
            if (board_get(&spare, cell) && board_get(&spare, other) &&
                try_toggle(guide, chain, cell, other)) {
                differences(chain, reference, &spare);
                dropped = true;
            }
        }
    }
    return dropped;
}

void minimise_spare_cells(const Guide *guide, Chain *chain, const Board *reference) {
    while (drop_once(guide, chain, reference, 0) || drop_once(guide, chain, reference, PAIR_RADIUS))
        continue;
}

/* Literals for "at least k of the start's variables differ from the reference", for k up to how
 * many do now. Returns that number. The caller frees `at_least`. */
static int tally(Formula *formula, const Chain *chain, const Board *reference, int **at_least) {
    Literals differing = {0};
    int now = 0;
    const Board *start = &chain->board[chain->depth];
    BOX_EACH (cell, start->box)
        if (formula_has(formula, chain->depth, cell)) {
            bool wanted = reference && board_get(reference, cell);
            literals_add(&differing, formula_literal(formula, chain->depth, cell, !wanted));
            now += board_get(start, cell) != wanted;
        }
    *at_least = memory_new((size_t)now + 1, sizeof **at_least);
    encoding_tally(formula_sat(formula), &differing, now, *at_least);
    free(differing.items);
    return now;
}

static int difference_count(const Chain *chain, const Board *reference) {
    LOCAL_BOARD(cells);
    differences(chain, reference, &cells);
    return board_population(&cells);
}

static bool lower_in_cone(const Guide *guide, Chain *chain, const Board *reference, Cone cone) {
    Formula *formula = repair_formula(guide, chain, cone);
    int *at_least;
    int first = tally(formula, chain, reference, &at_least);
    int outside = difference_count(chain, reference) - first;
    int inside = first;
    while (inside > 0) {
        sat_assume(formula_sat(formula), -at_least[inside]);
        if (!repair_solve(guide, formula, cone, chain))
            break;
        inside = difference_count(chain, reference) - outside;
    }
    free(at_least);
    formula_free(formula);
    return inside < first;
}

/* Covers the differences with cones, and lowers their number in each. Stops after `most` cones. */
static bool lower_by_cones(const Guide *guide, Chain *chain, const Board *reference, Cone cone,
                           int most) {
    bool lowered = false;
    LOCAL_BOARD(left);
    differences(chain, reference, &left);
    for (int i = 0; i < most && !board_is_empty(&left) && !deadline_passed(guide->deadline); i++) {
        cone.centre = board_nth_live(&left, random_below(guide->random, board_population(&left)));
        if (lower_in_cone(guide, chain, reference, cone)) {
            lowered = true;
            if (guide->reached)
                guide->reached(guide->context, chain, chain->depth);
        }
        LOCAL_BOARD(covered);
        board_init(&covered, left.box);
        space_mark(guide->space, box_around(cone.centre, cone.radius - 1), &covered);
        board_subtract(&left, &covered);
    }
    return lowered;
}

void minimise_changes(const Guide *guide, Chain *chain, const Board *reference) {
    minimise_spare_cells(guide, chain, reference);
    Cone cone = {.oldest = guide->delta, .depth = 1, .radius = FIRST_RADIUS + 2};
    lower_by_cones(guide, chain, reference, cone, TUNING.mend_cones);
    minimise_spare_cells(guide, chain, reference);
}

static void show_step(void *inquiry, const Chain *chain, int depth) {
    inquiry_show(inquiry, chain, depth);
}

/* The whole formula, with its tally of the start. */
typedef struct {
    Formula *formula;
    int *at_least;
} Bound;

static SatResult lower_whole(Inquiry *inquiry, Bound *bound, Chain *chain, int decisions) {
    const Guide *guide = &inquiry->guide;
    if (!bound->formula) {
        if (box_area(chain->board[chain->depth].box) * difference_count(chain, NULL) >
            TUNING.tally_most_clauses)
            return SAT_UNKNOWN;
        bound->formula =
            formula_whole(guide->space, 0, &chain->board[0], guide->delta, guide->deadline);
        if (!bound->formula)
            return SAT_UNKNOWN;
        tally(bound->formula, chain, NULL, &bound->at_least);
    }
    for (;;) {
        sat_assume(formula_sat(bound->formula), -bound->at_least[difference_count(chain, NULL)]);
        SatResult result = prove_solve(inquiry, bound->formula, guide->delta, decisions);
        if (result != SAT_YES)
            return result;
        chain_copy(chain, &inquiry->work);
        minimise_spare_cells(guide, chain, NULL);
        inquiry_show(inquiry, chain, chain->depth);
    }
}

bool minimise_population(Solver *solver, const Question *question, Chain *chain) {
    LOCAL_ANSWER(scratch);
    Inquiry *inquiry = inquiry_new(solver, question, &scratch);
    Guide *guide = &inquiry->guide;
    guide->reached = show_step;
    guide->context = inquiry;
    minimise_spare_cells(guide, chain, NULL);
    inquiry_show(inquiry, chain, chain->depth);

    Bound bound = {0};
    bool proved = false;
    bool provable = box_area(chain->board[0].box) * guide->delta <= TUNING.provable_cells;
    for (int round = 0; !proved && !deadline_passed(guide->deadline); round++) {
        Cone cone = {.oldest = guide->delta, .depth = 1 + round % int_min(guide->delta, 3)};
        cone.radius = cone.depth - 1 + FIRST_RADIUS + round / 3 % (LAST_RADIUS - FIRST_RADIUS);
        if (lower_by_cones(guide, chain, NULL, cone, INT32_MAX) && !provable)
            continue;
        int decisions = sat_doubled(TUNING.proof_decisions, provable ? round : 0);
        proved = difference_count(chain, NULL) == 0 ||
                 lower_whole(inquiry, &bound, chain, decisions) == SAT_NO;
    }
    formula_free(bound.formula);
    free(bound.at_least);

    /* Whatever changed the chain, it is called exact only on the usual evidence. */
    inquiry_offer(inquiry, &chain->board[chain->depth]);
    chain_copy(chain, &scratch.chain);
    inquiry_free(inquiry);

    return proved;
}
