#include "solver/solver.h"

#include "life/memory.h"

#include <stdlib.h>

/* A search uses the formula for the whole delta, and one for the depth that it is stuck at. */
enum { LIVE_FORMULAS = 3 };

typedef struct {
    Formula *formula;
    int oldest;
    int last_used;
} LiveFormula;

struct Solver {
    Belief *belief;
    Priors priors;
    Space space;
    int child;
    Board board;
    LiveFormula live[LIVE_FORMULAS];
    int uses, built;
};

Solver *solver_new(Kernel kernel) {
    Solver *solver = memory_new(1, sizeof *solver);
    solver->belief = belief_new(kernel);
    return solver;
}

void solver_free(Solver *solver) {
    solver_forget(solver);
    board_free(&solver->board);
    belief_free(solver->belief);
    free(solver);
}

Belief *solver_belief(Solver *solver) {
    return solver->belief;
}

Priors *solver_priors(Solver *solver) {
    return &solver->priors;
}

int solver_formulas_built(const Solver *solver) {
    return solver->built;
}

void solver_forget(Solver *solver) {
    for (int i = 0; i < LIVE_FORMULAS; i++) {
        formula_free(solver->live[i].formula);
        solver->live[i] = (LiveFormula){0};
    }
}

Formula *solver_formula(Solver *solver, Space space, int child, const Board *board, int oldest,
                        Deadline deadline) {
    if (!space_equal(space, solver->space) || child != solver->child ||
        !board_equal(board, &solver->board)) {
        solver_forget(solver);
        solver->space = space;
        solver->child = child;
        board_copy(&solver->board, board);
    }
    LiveFormula *slot = &solver->live[0];
    for (int i = 1; i < LIVE_FORMULAS && slot->oldest != oldest; i++)
        if (solver->live[i].oldest == oldest || solver->live[i].last_used < slot->last_used)
            slot = &solver->live[i];
    if (!slot->formula || slot->oldest != oldest) {
        formula_free(slot->formula);
        slot->formula = formula_whole(space, child, board, oldest, deadline);
        slot->oldest = oldest;
        solver->built += slot->formula != NULL;
    }
    slot->last_used = ++solver->uses;
    return slot->formula;
}
