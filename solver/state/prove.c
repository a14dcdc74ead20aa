#include "solver/state/prove.h"

static SatResult solve_under_pins(SearchState *search, Formula *formula, int generation,
                                  int decisions) {
    formula_assume_pins(formula, &search->pins, search->kept + 1, generation);
    return sat_solve(formula_sat(formula), (Effort){decisions, search->deadline});
}

static void record_refutation(SearchState *search, Formula *formula, int generation) {
    search_blame(search, formula, search->kept + 1, generation);
    search_refuted(search, generation);
}

SatResult prove_solve(SearchState *search, Formula *formula, int generation, int decisions) {
    SatResult result = solve_under_pins(search, formula, generation, decisions);
    if (result == SAT_YES)
        search_take_model(search, formula, generation);
    return result;
}

/* PicoSAT's models fill empty space with noise. This solves again, with the cells far from the
 * pattern assumed dead. */
static void quieten(SearchState *search, Formula *formula, int generation, int decisions) {
    for (int g = search->kept + 1; g <= generation; g++) {
        LOCAL_BOARD(far);
        LOCAL_BOARD(dead);
        space_near(search->space, g, &search->work.board[search->kept], 2 + g - search->kept, &far);
        board_or(&far, &search->pins.alive.at[g]);
        board_invert(&far);
        board_init(&dead, far.box);
        formula_assume(formula, g, &dead, &far);
    }
    prove_solve(search, formula, generation, decisions);
}

SatResult prove_whole(SearchState *search, int generation, int decisions) {
    FormulaPlan plan = search_formula_plan(search, generation);
    Formula *formula = solver_cache_formula(search->cache, &plan);
    if (!formula)
        return SAT_UNKNOWN;
    SatResult result = prove_solve(search, formula, generation, decisions);
    if (result == SAT_YES && search->policy.quiet_space && generation == search->delta)
        quieten(search, formula, generation, int_max(decisions, search->policy.whole_decisions));
    if (result == SAT_NO)
        record_refutation(search, formula, generation);
    return result;
}

SatResult prove_window(SearchState *search, Box window, int generation, int decisions) {
    const Chain *work = &search->work;
    LOCAL_BOARD(cells);
    board_init(&cells, space_box(search->space, generation));
    space_mark(search->space, window, &cells);
    FormulaPlan plan = search_formula_plan(search, generation);
    plan.window = &cells;
    plan.setup.seed = random_bits(&search->random);
    OWNED(Formula, formula) = formula_build(&plan);
    if (!formula)
        return SAT_UNKNOWN;
    for (int g = search->kept + 1; g <= int_min(generation, work->depth); g++)
        formula_prefer(formula, g, &work->board[g]);
    SatResult result = solve_under_pins(search, formula, generation, decisions);
    if (result == SAT_NO)
        record_refutation(search, formula, generation);
    return result;
}
