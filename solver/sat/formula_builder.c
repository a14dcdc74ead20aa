#include "solver/sat/formula_builder.h"

#include "life/memory.h"

#include <stdlib.h>

/* The cells of a generation that its parent must produce; NULL for all of them. */
static const Board *produced_in(const FormulaPlan *plan, int generation) {
    return plan->produced ? &plan->produced->at[generation] : plan->window;
}

static bool can_limit(const FormulaPlan *plan) {
    int cells = box_area(space_room(plan->space, plan->delta));
    return plan->space.max_population >= cells ||
           (int64_t)cells * plan->space.max_population <= COUNTER_MOST_CLAUSES;
}

static bool limits_population(const FormulaPlan *plan) {
    return plan->oldest == plan->delta && !plan->around;
}

/* A formula for only some cells may leave out a count of the population that is too large, since it
 * asks less than the puzzle anyway. */
bool formula_plan_fits(const FormulaPlan *plan) {
    int cells = 0;
    for (int g = plan->child; g < plan->oldest; g++)
        cells += produced_in(plan, g) ? board_population(produced_in(plan, g))
                                      : box_area(space_box(plan->space, plan->oldest));
    return (plan->any_size || cells <= FORMULA_MOST_CELLS) &&
           (!limits_population(plan) || can_limit(plan) || produced_in(plan, plan->child));
}

static void fix_constants(Formula *formula, const FormulaPlan *plan, int generation) {
    if (!plan->constant_pins) {
        if (plan->around)
            formula_fix(formula, generation, &plan->around->board[generation],
                        &plan->free->at[generation]);
        return;
    }
    LOCAL_BOARD(variables);
    pin_map_fixed(plan->constant_pins, generation, &variables);
    board_invert(&variables);
    if (plan->around)
        board_and(&variables, &plan->free->at[generation]);
    formula_fix(formula, generation,
                plan->around ? &plan->around->board[generation]
                             : &plan->constant_pins->alive.at[generation],
                &variables);
}

static void limit_population(Formula *formula, const FormulaPlan *plan) {
    int most = plan->space.max_population;
    Box room = space_room(plan->space, plan->delta);
    if (most == 0 || most >= box_area(room) || !can_limit(plan))
        return;
    Literals cells = {0};
    BOX_EACH (cell, room)
        literals_add(&cells, formula_literal(formula, plan->delta, cell, true));
    int *at_least = memory_new((size_t)most + 2, sizeof *at_least);
    encoding_totalizer(formula_sat(formula), &cells, most + 1, at_least);
    SAT_CLAUSE(formula_sat(formula), -at_least[most + 1]);
    free(at_least);
    free(cells.items);
}

static void number_cells(Formula *formula, const FormulaPlan *plan) {
    for (int g = plan->oldest; g > plan->child; g--) {
        Box room = space_room(plan->space, g);
        BOX_EACH (cell, room)
            formula_literal(formula, g, cell, true);
    }
}

Formula *formula_build(const FormulaPlan *plan) {
    if (!formula_plan_fits(plan))
        return NULL;
    Formula *formula = formula_new(plan->space, plan->setup);
    if (plan->board)
        formula_fix(formula, plan->child, plan->board, plan->dont_care);
    if (plan->numbered)
        number_cells(formula, plan);
    for (int g = plan->child + 1; g <= plan->oldest; g++) {
        fix_constants(formula, plan, g);
        if (!formula_link(formula, g, produced_in(plan, g - 1), plan->deadline)) {
            formula_free(formula);
            return NULL;
        }
    }
    if (limits_population(plan))
        limit_population(formula, plan);
    for (int g = plan->child + 1; plan->around && g <= plan->oldest; g++)
        formula_prefer(formula, g, &plan->around->board[g]);
    return formula;
}
