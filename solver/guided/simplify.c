#include "solver/guided/simplify.h"

#include "life/memory.h"
#include "life/symmetry.h"

#include <stdlib.h>

enum { PAIR_RADIUS = 2, CONE_RADIUS = 5, FIRST_RADIUS = 3, LAST_RADIUS = 8 };

/* The start's cells that differ from the reference, which is empty if NULL. */
static void differences(const Chain *chain, const Board *reference, Board *cells) {
    board_copy(cells, &chain->board[chain->depth]);
    if (reference)
        board_xor(cells, reference);
}

/* Toggles one or two cells of the start, and keeps the change if the chain is still exact. */
static bool try_toggle(SearchState *search, int kept, Chain *chain, Cell a, Cell b) {
    LOCAL_CHAIN(trial);
    trial.depth = chain->depth;
    Board *start = &trial.board[trial.depth];
    board_copy(start, &chain->board[chain->depth]);
    const Space *space = &search->space;
    symmetry_toggle(space, start, a);
    if (!cell_equal(symmetry_representative(space, a), symmetry_representative(space, b)))
        symmetry_toggle(space, start, b);
    chain_replay(&trial, search->space, trial.depth);
    bool still_leads = kept == 0 ? target_misses(&search->target, &trial.board[0], NULL) == 0
                                 : board_equal(&trial.board[kept], &chain->board[kept]);
    if (!still_leads || pin_map_broken(&search->pins, &trial) > 0)
        return false;
    chain_copy(chain, &trial);
    return true;
}

static bool drop_once(SearchState *search, int kept, Chain *chain, const Board *reference,
                      int radius) {
    bool dropped = false;
    LOCAL_BOARD(spare);
    differences(chain, reference, &spare);
    BOARD_EACH (cell, &spare) {
        if (deadline_passed(search->deadline))
            break;
        Box near = box_around(cell, radius);
        BOX_EACH (each, near) {
            Cell other = space_wrap(search->space, each);
            if (board_get(&spare, cell) && board_get(&spare, other) &&
                try_toggle(search, kept, chain, cell, other)) {
                differences(chain, reference, &spare);
                dropped = true;
            }
        }
    }
    return dropped;
}

void simplify_spare_cells(SearchState *search, int kept, Chain *chain, const Board *reference) {
    if (reference && !symmetry_holds(&search->space, reference))
        return;
    while (drop_once(search, kept, chain, reference, 0) ||
           drop_once(search, kept, chain, reference, PAIR_RADIUS))
        continue;
}

int simplify_count_differences(Formula *formula, const Chain *chain, const Board *reference,
                               int **at_least) {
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
    encoding_totalizer(formula_sat(formula), &differing, now, *at_least);
    free(differing.items);
    return now;
}

static int difference_count(const Chain *chain, const Board *reference) {
    LOCAL_BOARD(cells);
    differences(chain, reference, &cells);
    return board_population(&cells);
}

static bool lower_in_cone(SearchState *search, Chain *chain, const Board *reference, Cone cone) {
    OWNED(Formula, formula) = repair_formula(search, chain, cone);
    if (!formula)
        return false;
    int *at_least;
    int first = simplify_count_differences(formula, chain, reference, &at_least);
    int outside = difference_count(chain, reference) - first;
    int inside = first;
    while (inside > 0) {
        sat_assume(formula_sat(formula), -at_least[inside]);
        if (!repair_solve(search, formula, cone, chain))
            break;
        inside = difference_count(chain, reference) - outside;
    }
    free(at_least);
    return inside < first;
}

bool simplify_by_cones(SearchState *search, Chain *chain, const Board *reference, Cone cone,
                       int most) {
    bool lowered = false;
    LOCAL_BOARD(left);
    differences(chain, reference, &left);
    for (int i = 0; i < most && !board_is_empty(&left) && !deadline_passed(search->deadline); i++) {
        cone.centre = board_nth_live(&left, random_below(&search->random, board_population(&left)));
        if (lower_in_cone(search, chain, reference, cone)) {
            lowered = true;
            if (!reference && space_excess(&search->space, &chain->board[chain->depth]) == 0)
                search_show(search, chain, chain->depth);
        }
        LOCAL_BOARD(covered);
        board_init(&covered, left.box);
        space_mark(search->space, box_around(cone.centre, cone.radius - 1), &covered);
        board_subtract(&left, &covered);
    }
    return lowered;
}

void simplify_changes(SearchState *search, Chain *chain, const Board *reference, int passes) {
    if (!symmetry_holds(&search->space, reference) || search->space.max_population)
        return;
    simplify_spare_cells(search, search->kept, chain, reference);
    Cone cone = {.oldest = search->delta, .depth = 1, .radius = CONE_RADIUS};
    simplify_by_cones(search, chain, reference, cone, search->policy.mend_cones);
    for (int pass = 1;
         pass <= passes && difference_count(chain, reference) > search->policy.small_mend; pass++)
        simplify_by_cones(search, chain, reference, simplify_cone_for_pass(search, pass),
                          search->policy.mend_cones);
    simplify_spare_cells(search, search->kept, chain, reference);
}

Cone simplify_cone_for_pass(const SearchState *search, int pass) {
    Cone cone = {.oldest = search->delta,
                 .depth = 1 + pass % int_min(search->delta - search->kept, 3)};
    cone.radius = cone.depth - 1 + FIRST_RADIUS + pass / 3 % (LAST_RADIUS - FIRST_RADIUS);
    return cone;
}

void simplify_population(SearchState *search, Chain *chain, int enough, int patience) {
    for (int pass = 0, fruitless = 0;
         fruitless < patience && board_population(&chain->board[chain->depth]) > enough; pass++)
        fruitless =
            simplify_by_cones(search, chain, NULL, simplify_cone_for_pass(search, pass), INT32_MAX)
                ? 0
                : fruitless + 1;
}
