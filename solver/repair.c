#include "solver/repair.h"

#include "solver/tuning.h"

/* From the cheapest to the dearest. */
static const struct {
    int depth, radius;
} CONES[] = {{1, 3}, {2, 4}, {1, 6}, {2, 6}, {3, 6}, {2, 8}, {3, 8}};

enum { MUST_MEND_RADIUS = 2 };

static void mark_square(Space space, int generation, Cell centre, int radius, Board *marks) {
    board_init(marks, space_box(space, generation));
    if (radius >= 0)
        space_mark(space, box_around(centre, radius), marks);
}

Formula *repair_formula(const Guide *guide, const Chain *chain, Cone cone) {
    Space space = guide->space;
    Formula *formula = formula_new(space, random_bits(guide->random));
    int child = cone.oldest - cone.depth;
    formula_fix(formula, child, &chain->board[child], NULL);
    for (int g = child + 1; g <= cone.oldest; g++) {
        int radius = cone.radius - (cone.oldest - g);
        LOCAL_BOARD(cells);
        mark_square(space, g, cone.centre, radius, &cells);
        formula_fix(formula, g, &chain->board[g], &cells);

        LOCAL_BOARD(excused);
        chain_misses(chain, space, g, &excused);
        if (g == cone.oldest) {
            mark_square(space, g - 1, cone.centre, MUST_MEND_RADIUS, &cells);
            board_subtract(&excused, &cells);
        }
        mark_square(space, g - 1, cone.centre, radius + 1, &cells);
        board_subtract(&cells, &excused);
        formula_link(formula, g, &cells);
    }
    for (int g = child + 1; g <= cone.oldest; g++)
        formula_prefer(formula, g, &chain->board[g]);
    return formula;
}

bool repair_solve(const Guide *guide, Formula *formula, Cone cone, Chain *chain) {
    int newest = cone.oldest - cone.depth + 1;
    formula_assume_pins(formula, guide->pins, newest, cone.oldest);
    Effort effort = {TUNING.repair_decisions, guide->deadline};
    if (sat_solve(formula_sat(formula), effort) != SAT_YES)
        return false;
    for (int g = newest; g <= cone.oldest; g++)
        formula_read(formula, g, &chain->board[g]);
    return true;
}

static bool repair_cone(const Guide *guide, Chain *chain, Cone cone) {
    Formula *formula = repair_formula(guide, chain, cone);
    bool mended = repair_solve(guide, formula, cone, chain);
    formula_free(formula);
    return mended;
}

/* Tries the cones in turn on one wrong cell. */
static bool repair_cell(const Guide *guide, Chain *chain, int generation, Cell cell) {
    for (int i = 0; i < TUNING.repair_cones && !deadline_passed(guide->deadline); i++) {
        Cone cone = {cell, generation, CONES[i].depth, CONES[i].radius};
        if (cone.depth <= generation - guide->kept && repair_cone(guide, chain, cone))
            return true;
    }
    return false;
}

int repair_generation(const Guide *guide, Chain *chain, int generation, const Board *within) {
    LOCAL_BOARD(untried);
    int wrong = chain_misses(chain, guide->space, generation, &untried);
    if (within)
        board_and(&untried, within);
    BOARD_EACH (cell, &untried) {
        LOCAL_BOARD(other);
        if (repair_cell(guide, chain, generation, cell)) {
            wrong = chain_misses(chain, guide->space, generation, &other);
            board_and(&untried, &other);
        } else {
            mark_square(guide->space, generation - 1, cell, MUST_MEND_RADIUS, &other);
            board_subtract(&untried, &other);
        }
    }
    return wrong;
}
