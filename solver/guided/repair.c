#include "solver/guided/repair.h"

/* The cones to try, the cheaper first. Callers allow the second only under pins, since otherwise a
 * rework is a better use of the time. */
static const struct { int depth, radius; } CONES[] = {{1, 3}, {2, 4}};

enum { MUST_MEND_RADIUS = 2 };

static void mark_square(Space space, int generation, Cell centre, int radius, Board *marks) {
    board_init(marks, space_box(space, generation));
    if (radius >= 0)
        space_mark(space, box_around(centre, radius), marks);
}

/* PicoSAT takes the pins as assumptions. For another engine they are constants. */
static Formula *cone_formula(SearchState *search, const Chain *chain, Cone cone, SatEngine engine) {
    Space space = search->space;
    int child = cone.oldest - cone.depth;
    LOCAL_MARKS(free_cells);
    LOCAL_MARKS(produced);
    for (int g = child + 1; g <= cone.oldest; g++) {
        int radius = cone.radius - (cone.oldest - g);
        mark_square(space, g, cone.centre, radius, &free_cells.at[g]);
        search_spare_held(search, g, &free_cells.at[g]);

        Board *cells = &produced.at[g - 1];
        LOCAL_BOARD(excused);
        search_misses(search, chain, g, &excused);
        if (g == cone.oldest) {
            mark_square(space, g - 1, cone.centre, MUST_MEND_RADIUS, cells);
            board_subtract(&excused, cells);
        }
        mark_square(space, g - 1, cone.centre, radius + 1, cells);
        board_subtract(cells, &excused);
        if (search->unchecked)
            board_subtract(cells, &search->unchecked->at[g - 1]);
    }
    return formula_build(&(FormulaPlan){
        space, search->delta, child, cone.oldest, &chain->board[child],
        search_dont_care(search, child),
        .constant_pins = engine == SAT_ENGINE_PICOSAT ? NULL : search_implied_pins(search),
        .produced = &produced, .around = chain, .free = &free_cells,
        .setup = {engine, .seed = random_bits(&search->random)}, .deadline = search->deadline});
}

Formula *repair_formula(SearchState *search, const Chain *chain, Cone cone) {
    return cone_formula(search, chain, cone, SAT_ENGINE_PICOSAT);
}

static bool solve_cone(SearchState *search, Formula *formula, Cone cone, int decisions,
                       Chain *chain) {
    int newest = cone.oldest - cone.depth + 1;
    if (!formula)
        return false;
    formula_assume_pins(formula, search_implied_pins(search), newest, cone.oldest);
    if (sat_solve(formula_sat(formula), (Effort){decisions, search->deadline}) != SAT_YES)
        return false;
    for (int g = newest; g <= cone.oldest; g++)
        formula_read(formula, g, &chain->board[g]);
    return true;
}

bool repair_solve(SearchState *search, Formula *formula, Cone cone, Chain *chain) {
    return solve_cone(search, formula, cone, search->policy.repair_decisions, chain);
}

bool repair_widely(SearchState *search, Chain *chain, Cone cone) {
    OWNED(Formula, formula) = cone_formula(search, chain, cone, SAT_ENGINE_FOR_LONG_SEARCH);
    return solve_cone(search, formula, cone, search->policy.wide_repair_decisions, chain);
}

static bool repair_cone(SearchState *search, Chain *chain, Cone cone) {
    OWNED(Formula, formula) = repair_formula(search, chain, cone);
    bool mended = repair_solve(search, formula, cone, chain);
    meter_add(search->deadline.meter, COUNT_REPAIRS, 1);
    meter_add(search->deadline.meter, COUNT_FAILED_REPAIRS, !mended);
    return mended;
}

/* Tries the cones in turn on one miss. */
static bool repair_cell(SearchState *search, Chain *chain, int generation, int deepest, Cell cell) {
    for (size_t i = 0; i < sizeof CONES / sizeof *CONES && !deadline_passed(search->deadline);
         i++) {
        Cone cone = {cell, generation, CONES[i].depth, CONES[i].radius};
        if (cone.depth <= deepest && repair_cone(search, chain, cone))
            return true;
    }
    return false;
}

int repair_generation(SearchState *search, Chain *chain, int generation, int deepest,
                      const Board *within) {
    LOCAL_BOARD(untried);
    int wrong = search_misses(search, chain, generation, &untried);
    if (within)
        board_and(&untried, within);
    BOARD_EACH (cell, &untried) {
        LOCAL_BOARD(other);
        if (repair_cell(search, chain, generation, deepest, cell)) {
            wrong = search_misses(search, chain, generation, &other);
            board_and(&untried, &other);
        } else {
            mark_square(search->space, generation - 1, cell, MUST_MEND_RADIUS, &other);
            board_subtract(&untried, &other);
        }
    }
    return wrong;
}
