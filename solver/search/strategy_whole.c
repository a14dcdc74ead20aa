/* One formula for the whole chain, with life at first confined near the next generation's. */
#include "solver/search/closest.h"
#include "solver/search/prove.h"
#include "solver/search/strategy.h"
#include "solver/tuning.h"

#include <stdlib.h>

/* Life within 1 cell of the next generation's, within 2, and anywhere. */
enum { STAGES = 3 };

/* Returns a literal that, assumed, keeps every live cell within `radius` of a live child. */
static int confine(SearchState *search, Formula *formula, int radius) {
    Sat *sat = formula_sat(formula);
    int guard = sat_variable(sat);
    Literals clause = {0};
    for (int g = search->kept + 1; g <= search->delta && !deadline_passed(search->deadline); g++) {
        Box room = space_room(search->space, g);
        BOX_EACH (cell, room) {
            clause.count = 0;
            literals_add(&clause, -guard);
            literals_add(&clause, formula_literal(formula, g, cell, false));
            Box near = box_around(cell, radius);
            BOX_EACH (other, near)
                literals_add(&clause, formula_literal(formula, g - 1, other, true));
            sat_clause(sat, clause.items, clause.count);
        }
    }
    free(clause.items);
    return guard;
}

/* A stage can take for ever, so they take turns, with limits that double. */
static void run_stages(SearchState *search, Formula *formula) {
    int guards[STAGES] = {SAT_TRUE, SAT_TRUE, SAT_TRUE};
    for (int stage = 0; search_is_quiet(search) && stage < STAGES - 1; stage++)
        guards[stage] = confine(search, formula, stage + 1);
    int first = 0;
    for (int round = 0; !search_over(search); round++)
        for (int stage = first; stage < STAGES && !search_over(search); stage++) {
            int decisions = sat_doubled(TUNING.whole_decisions, round);
            sat_assume(formula_sat(formula), guards[stage]);
            if (prove_solve(search, formula, search->delta, decisions) != SAT_NO)
                continue;
            first = stage + 1;
            if (!sat_blames(formula_sat(formula), guards[stage])) {
                search_blame(search, formula, search->kept + 1, search->delta);
                search_refuted(search, search->delta);
            }
        }
}

void strategy_whole(SearchState *search) {
    Formula *formula = formula_whole(search->space, search->kept, &search->work.board[search->kept],
                                     search->delta, search->deadline);
    search->answer->too_large = !formula_fits(search->space, search->kept, search->delta);
    if (formula)
        run_stages(search, formula);
    formula_free(formula);
    closest_finish(search, NULL);
}
