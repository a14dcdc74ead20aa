#include "solver/prove.h"

#include "solver/tuning.h"

static SatResult solve_under_pins(Inquiry *inquiry, Formula *formula, int generation,
                                  int decisions) {
    const Guide *guide = &inquiry->guide;
    formula_assume_pins(formula, guide->pins, guide->kept + 1, generation);
    return sat_solve(formula_sat(formula), (Effort){decisions, guide->deadline});
}

static void record_refutation(Inquiry *inquiry, Formula *formula, int generation) {
    inquiry_blame(inquiry, formula, inquiry->guide.kept + 1, generation);
    inquiry_refuted(inquiry, generation);
}

SatResult prove_solve(Inquiry *inquiry, Formula *formula, int generation, int decisions) {
    const Guide *guide = &inquiry->guide;
    SatResult result = solve_under_pins(inquiry, formula, generation, decisions);
    if (result != SAT_YES)
        return result;
    inquiry_restart(inquiry);
    chain_deepen(&inquiry->work, guide->space, generation);
    for (int g = guide->kept + 1; g <= generation; g++)
        formula_read(formula, g, &inquiry->work.board[g]);
    inquiry->exact_to = int_max(inquiry->exact_to, generation);
    if (generation == guide->delta)
        inquiry_offer(inquiry, &inquiry->work.board[generation]);
    return result;
}

/* PicoSAT's models fill empty space with noise. This asks for one like the last, but without that.
 */
static void quieten(Inquiry *inquiry, Formula *formula, int generation, int decisions) {
    const Guide *guide = &inquiry->guide;
    for (int g = guide->kept + 1; g <= generation; g++) {
        LOCAL_BOARD(far);
        LOCAL_BOARD(dead);
        space_near(guide->space, g, &inquiry->work.board[guide->kept], 2 + g - guide->kept, &far);
        board_or(&far, &guide->pins->alive.at[g]);
        board_invert(&far);
        board_init(&dead, far.box);
        formula_assume(formula, g, &dead, &far);
    }
    prove_solve(inquiry, formula, generation, decisions);
}

SatResult prove_whole(Inquiry *inquiry, int generation, int decisions) {
    const Guide *guide = &inquiry->guide;
    Formula *formula =
        solver_formula(inquiry->solver, guide->space, guide->kept,
                       &inquiry->work.board[guide->kept], generation, guide->deadline);
    if (!formula)
        return SAT_UNKNOWN;
    SatResult result = prove_solve(inquiry, formula, generation, decisions);
    if (result == SAT_YES && guide->quiet && generation == guide->delta)
        quieten(inquiry, formula, generation, int_max(decisions, TUNING.whole_decisions));
    if (result == SAT_NO)
        record_refutation(inquiry, formula, generation);
    return result;
}

SatResult prove_window(Inquiry *inquiry, Box window, int generation, int decisions) {
    const Guide *guide = &inquiry->guide;
    const Chain *work = &inquiry->work;
    Formula *formula = formula_new(guide->space, random_bits(guide->random));
    formula_fix(formula, guide->kept, &work->board[guide->kept], NULL);
    /* If the deadline cuts this short, it also stops the solve before it starts. */
    for (int g = guide->kept + 1; g <= generation && !deadline_passed(guide->deadline); g++)
        formula_link_area(formula, g, window);
    for (int g = guide->kept + 1; g <= int_min(generation, work->depth); g++)
        formula_prefer(formula, g, &work->board[g]);
    SatResult result = solve_under_pins(inquiry, formula, generation, decisions);
    if (result == SAT_NO)
        record_refutation(inquiry, formula, generation);
    formula_free(formula);
    return result;
}
