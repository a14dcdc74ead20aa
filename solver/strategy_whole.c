#include "solver/prove.h"
#include "solver/strategy.h"
#include "solver/tuning.h"

#include <stdlib.h>

/* Life within 1 cell of the next generation's, within 2, and anywhere. */
enum { STAGES = 3 };

/* Returns a literal that, assumed, keeps every live cell within `radius` of a live child. */
static int confine(const Guide *guide, Formula *formula, int radius) {
    Sat *sat = formula_sat(formula);
    int guard = sat_variable(sat);
    Literals clause = {0};
    for (int g = guide->kept + 1; g <= guide->delta && !deadline_passed(guide->deadline); g++) {
        Box room = space_room(guide->space, g);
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
static void run_stages(Inquiry *inquiry, Formula *formula) {
    const Guide *guide = &inquiry->guide;
    int guards[STAGES] = {SAT_TRUE, SAT_TRUE, SAT_TRUE};
    for (int stage = 0; guide->quiet && stage < STAGES - 1; stage++)
        guards[stage] = confine(guide, formula, stage + 1);
    int first = 0;
    for (int round = 0; !inquiry_over(inquiry); round++)
        for (int stage = first; stage < STAGES && !inquiry_over(inquiry); stage++) {
            int decisions = sat_doubled(TUNING.whole_decisions, round);
            sat_assume(formula_sat(formula), guards[stage]);
            if (prove_solve(inquiry, formula, guide->delta, decisions) != SAT_NO)
                continue;
            first = stage + 1;
            if (!sat_blames(formula_sat(formula), guards[stage])) {
                inquiry_blame(inquiry, formula, guide->kept + 1, guide->delta);
                inquiry_refuted(inquiry, guide->delta);
            }
        }
}

void strategy_whole(Inquiry *inquiry) {
    const Guide *guide = &inquiry->guide;
    Formula *formula = formula_whole(guide->space, guide->kept, &inquiry->work.board[guide->kept],
                                     guide->delta, guide->deadline);
    inquiry->answer->too_large = !formula_fits(guide->space, guide->kept, guide->delta);
    if (formula)
        run_stages(inquiry, formula);
    formula_free(formula);
}
