#include "solver/analysis/parents.h"

#include "life/memory.h"
#include "life/symmetry.h"

#include <stdlib.h>

enum { NEAR_RADIUS = 2, LOCAL_RADIUS = 3, LOCAL_TRIES = 48, TRIES_A_RADIUS = 12 };

/* Each is used until it is proved empty. */
typedef enum {
    TIER_NEAR,  /* far cells are as in the model board */
    TIER_FRESH, /* far cells are free, but the near ones are new */
    TIER_STRAY,
    TIER_NONE,
} Tier;

struct Parents {
    const PinMap *pins;
    const Policy *policy;
    int generation;
    Formula *formula;
    Board model; /* the board to resemble */
    Board near, far;
    int fresh_guard; /* switches on the clauses that block near cells alone */
    Tier tier;
    int blocked_cells;
    bool easy; /* the last parent came from a local change */
};

bool parents_fit(const Puzzle *puzzle, int generation) {
    FormulaPlan plan = formula_plan(puzzle, generation - 1, NULL, generation, (Deadline){0});
    return formula_plan_fits(&plan);
}

Parents *parents_new(const Puzzle *puzzle, const PinMap *pins, const Chain *chain, int generation,
                     const Policy *policy, Deadline deadline) {
    const Board *child = &chain->board[generation - 1];
    FormulaPlan plan = formula_plan(puzzle, generation - 1, child, generation, deadline);
    Formula *formula = formula_build(&plan);
    if (!formula)
        return NULL;
    Parents *parents = memory_new(1, sizeof *parents);
    parents->pins = pins;
    parents->policy = policy;
    parents->generation = generation;
    parents->formula = formula;
    parents->fresh_guard = sat_variable(formula_sat(parents->formula));
    board_copy(&parents->model, &chain->board[generation]);
    formula_prefer(parents->formula, generation, &parents->model);
    space_near(pins->space, generation, child, NEAR_RADIUS, &parents->near);
    if (!policy->quiet_space)
        board_init_full(&parents->near, parents->model.box);
    symmetry_close(&pins->space, &parents->near);
    board_copy(&parents->far, &parents->near);
    board_invert(&parents->far);
    return parents;
}

void parents_free(Parents *parents) {
    if (!parents)
        return;
    formula_free(parents->formula);
    board_free(&parents->model);
    board_free(&parents->near);
    board_free(&parents->far);
    free(parents);
}

bool parents_overgrown(const Parents *parents) {
    return parents->easy && parents->blocked_cells > parents->policy->most_blocked_cells;
}

void parents_block(Parents *parents, const Board *parent) {
    if (parents->blocked_cells <= parents->policy->most_blocked_cells)
        parents->blocked_cells += box_area(parent->box);
    formula_block(parents->formula, parents->generation, parent, NULL, SAT_TRUE);
    if (parents->tier <= TIER_FRESH && !board_is_empty(&parents->far))
        formula_block(parents->formula, parents->generation, parent, &parents->near,
                      parents->fresh_guard);
}

Formula *parents_formula(const Parents *parents) {
    return parents->formula;
}

static SatResult solve(Parents *parents, const Board *held, Effort effort, Board *parent) {
    int generation = parents->generation;
    if (held)
        formula_assume(parents->formula, generation, &parents->model, held);
    formula_assume_pins(parents->formula, parents->pins, generation, generation);
    SatResult result = sat_solve(formula_sat(parents->formula), effort);
    if (result == SAT_YES) {
        board_init(parent, parents->model.box);
        formula_read(parents->formula, generation, parent);
    }
    return result;
}

/* Turns over one cell and lets only its surroundings make up for that. A small change is found at
 * once, and keeps most of the older generations usable. With quiet space the cell is a live one,
 * since turning a dead cell over seldom does more than add an isolated cell. */
static SatResult solve_locally(Parents *parents, int radius, Random *random, Deadline deadline,
                               Board *parent) {
    LOCAL_BOARD(held);
    board_copy(&held, &parents->near);
    if (!board_is_empty(&parents->far))
        board_and(&held, &parents->model);
    if (board_is_empty(&held))
        return SAT_UNKNOWN;
    Cell cell = board_nth_live(&held, random_below(random, board_population(&held)));
    board_init(&held, held.box);
    space_mark(parents->pins->space, box_around(cell, radius), &held);
    board_and(&held, &parents->near);
    symmetry_close(&parents->pins->space, &held);
    board_invert(&held);
    Sat *sat = formula_sat(parents->formula);
    sat_assume(sat, parents->fresh_guard);
    sat_assume(sat, formula_literal(parents->formula, parents->generation, cell,
                                    !board_get(&parents->model, cell)));
    return solve(parents, &held, (Effort){parents->policy->repair_decisions, deadline}, parent);
}

SatResult parents_next(Parents *parents, Random *random, Deadline deadline, Board *parent) {
    parents->easy = true;
    for (int i = 0; i < LOCAL_TRIES && parents->tier == TIER_NEAR; i++)
        if (solve_locally(parents, LOCAL_RADIUS + i / TRIES_A_RADIUS, random, deadline, parent) ==
            SAT_YES)
            return SAT_YES;
    parents->easy = false;
    for (; parents->tier != TIER_NONE; parents->tier++) {
        int guard = parents->tier == TIER_STRAY ? -parents->fresh_guard : parents->fresh_guard;
        sat_assume(formula_sat(parents->formula), guard);
        SatResult result = solve(parents, parents->tier == TIER_NEAR ? &parents->far : NULL,
                                 (Effort){SAT_NO_LIMIT, deadline}, parent);
        if (result != SAT_NO)
            return result;
    }
    return SAT_NO;
}
