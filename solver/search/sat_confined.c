/* One formula for the whole chain, with life at first confined near the next generation's. */
#include "life/memory.h"
#include "solver/state/prove.h"
#include "solver/state/search_method.h"

#include <stdlib.h>

/* The stages allow life within 1 cell of the child's life, then within 2 cells, and then
 * anywhere. */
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

typedef struct {
    SearchState *search;
    Formula *formula; /* NULL if it is too large */
    int guards[STAGES];
    int first; /* the stages before this one are refuted */
} Confined;

static void *begin(SearchState *search) {
    Confined *run = memory_new(1, sizeof *run);
    run->search = search;
    FormulaPlan plan = search_formula_plan(search, search->delta);
    run->formula = formula_build(&plan);
    run->first = search->policy.quiet_space ? 0 : STAGES - 1;
    for (int stage = run->first; run->formula && stage < STAGES; stage++)
        run->guards[stage] =
            stage < STAGES - 1 ? confine(search, run->formula, stage + 1) : SAT_TRUE;
    return run;
}

/* One stage may never finish, so each turn is divided among the stages. */
static void advance(void *context, int decisions) {
    Confined *run = context;
    SearchState *search = run->search;
    Formula *formula = run->formula;
    for (int stage = run->first; formula && stage < STAGES && !search_over(search); stage++) {
        sat_assume(formula_sat(formula), run->guards[stage]);
        if (prove_solve(search, formula, search->delta, decisions / STAGES) != SAT_NO)
            continue;
        run->first = stage + 1;
        if (!sat_blames(formula_sat(formula), run->guards[stage])) {
            search_blame(search, formula, search->kept + 1, search->delta);
            search_refuted(search, search->delta);
        }
    }
}

static void end(void *run) {
    formula_free(((Confined *)run)->formula);
    free(run);
}

static bool supports(const SearchState *search) {
    FormulaPlan plan = search_formula_plan(search, search->delta);
    return formula_plan_fits(&plan);
}

const SearchMethod SEARCH_BY_CONFINED = {STRATEGY_WHOLE, supports, NULL, begin, advance, end};
