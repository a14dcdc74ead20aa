#include "solver/sat/formula_builder.h"

/* The cells of a generation that its parent must produce; NULL for all of them. */
static const Board *produced_in(const FormulaPlan *plan, int generation) {
    return plan->produced ? &plan->produced->at[generation] : plan->window;
}

bool formula_can_limit(Space space, int generation) {
    int cells = box_area(space_room(space, generation));
    return space.max_population >= cells ||
           (int64_t)cells * space.max_population <= COUNTER_MOST_CLAUSES;
}

bool formula_fits(Space space, int child, int oldest) {
    return formula_plan_fits(&(FormulaPlan){space, .child = child, .oldest = oldest});
}

static bool limits_population(const FormulaPlan *plan) {
    return plan->oldest == plan->delta && !plan->around;
}

/* A formula for only some cells may do without a counter that is too large, since it asks less than
 * the puzzle anyway. */
bool formula_plan_fits(const FormulaPlan *plan) {
    int cells = 0;
    for (int g = plan->child; g < plan->oldest; g++)
        cells += produced_in(plan, g) ? board_population(produced_in(plan, g))
                                      : box_area(space_box(plan->space, plan->oldest));
    return (plan->any_size || cells <= FORMULA_MOST_CELLS) &&
           (!limits_population(plan) || formula_can_limit(plan->space, plan->delta) ||
            produced_in(plan, plan->child));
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

Formula *formula_build(const FormulaPlan *plan) {
    if (!formula_plan_fits(plan))
        return NULL;
    Formula *formula = formula_new_for(plan->space, plan->setup);
    if (plan->board)
        formula_fix(formula, plan->child, plan->board, plan->dont_care);
    for (int g = plan->child + 1; g <= plan->oldest; g++) {
        fix_constants(formula, plan, g);
        if (!formula_link_until(formula, g, produced_in(plan, g - 1), plan->deadline)) {
            formula_free(formula);
            return NULL;
        }
    }
    if (limits_population(plan))
        formula_limit_population(formula, plan->delta);
    for (int g = plan->child + 1; plan->around && g <= plan->oldest; g++)
        formula_prefer(formula, g, &plan->around->board[g]);
    return formula;
}
