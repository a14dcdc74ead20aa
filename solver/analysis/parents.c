#include "solver/analysis/parents.h"

#include "life/memory.h"
#include "life/symmetry.h"

#include <stdlib.h>

enum { NEAR_RADIUS = 2, LOCAL_RADIUS = 3, LOCAL_TRIES = 48, TRIES_A_RADIUS = 12 };

/* Parents are listed tier by tier. Each tier is used until it is proved empty. */
typedef enum {
    TIER_NEAR,  /* far cells are as in the model board */
    TIER_FRESH, /* far cells are free, but the near ones are new */
    /* Any parent that is left. It repeats an earlier parent's near cells. */
    TIER_STRAY,
    TIER_NONE,
} Tier;

/* Goes through a tier's parents as through a binary tree, with a level for each cell. */
typedef struct {
    bool begun;
    bool waiting; /* `last` has been given, and has not been blocked yet */
    Board last;
    /* Both states of these cells have been tried, with the earlier cells as in `last`. */
    Board turned;
    int place; /* the index in the room of the cell to flip next */
} Walk;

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
    bool may_repeat;
    int blocked; /* parents */
    Walk walk;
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
    board_free(&parents->walk.last);
    board_free(&parents->walk.turned);
    free(parents);
}

bool parents_overgrown(const Parents *parents) {
    return parents->easy && parents->blocked_cells > parents->policy->most_blocked_cells;
}

void parents_allow_repeats(Parents *parents) {
    parents->may_repeat = true;
}

static bool walks(const Parents *parents) {
    return parents->may_repeat && parents->blocked >= parents->policy->blocks_before_walk;
}

void parents_block(Parents *parents, const Board *parent) {
    if (walks(parents)) {
        parents->walk.waiting = parents->walk.waiting && !board_equal(parent, &parents->walk.last);
        return;
    }
    parents->blocked++;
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

/* Flips one cell, and lets only the cells within `radius` change to make up for it. A small change
 * is found at once, and keeps most of the older generations usable. With quiet space a live cell is
 * flipped, since flipping a dead cell seldom does more than add an isolated cell. `tried` has the
 * cells that have failed at this radius. */
static SatResult solve_locally(Parents *parents, int radius, Board *tried, Random *random,
                               Deadline deadline, Board *parent) {
    LOCAL_BOARD(held);
    board_copy(&held, &parents->near);
    if (!board_is_empty(&parents->far))
        board_and(&held, &parents->model);
    if (board_is_empty(&held))
        return SAT_UNKNOWN;
    Cell cell = board_nth_live(&held, random_below(random, board_population(&held)));
    if (board_get(tried, cell))
        return SAT_UNKNOWN;
    board_set(tried, cell, true);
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

static SatResult solve_in_tier(Parents *parents, Deadline deadline, Board *parent) {
    int guard = parents->tier == TIER_STRAY ? -parents->fresh_guard : parents->fresh_guard;
    sat_assume(formula_sat(parents->formula), guard);
    return solve(parents, parents->tier == TIER_NEAR ? &parents->far : NULL,
                 (Effort){SAT_NO_LIMIT, deadline}, parent);
}

static bool tier_varies(const Parents *parents, Cell cell) {
    return parents->tier == TIER_STRAY || board_get(&parents->near, cell);
}

/* Keeps the cells before the walk's place as they are, and flips the cell at that place. */
static void assume_next_branch(Parents *parents, Box room) {
    const Walk *walk = &parents->walk;
    for (int i = 0; i <= walk->place; i++) {
        Cell cell = box_cell(room, i);
        if (tier_varies(parents, cell))
            sat_assume(formula_sat(parents->formula),
                       formula_literal(parents->formula, parents->generation, cell,
                                       board_get(&walk->last, cell) != (i == walk->place)));
    }
}

static SatResult walk_tier(Parents *parents, Deadline deadline, Board *parent) {
    Walk *walk = &parents->walk;
    Box room = space_room(parents->pins->space, parents->generation);
    SatResult result = walk->waiting ? SAT_YES : SAT_NO;
    if (!walk->begun) {
        board_init(&walk->turned, room);
        walk->place = -1;
        result = solve_in_tier(parents, deadline, &walk->last);
    }
    while (result == SAT_NO && walk->place >= 0) {
        Cell cell = box_cell(room, walk->place);
        if (tier_varies(parents, cell) && !board_get(&walk->turned, cell)) {
            assume_next_branch(parents, room);
            result = solve_in_tier(parents, deadline, &walk->last);
        }
        board_set(&walk->turned, cell, result == SAT_YES);
        walk->place -= result == SAT_NO;
    }
    if (result == SAT_NO)
        walk->begun = false;
    if (result != SAT_YES)
        return result;
    walk->begun = walk->waiting = true;
    walk->place = box_area(room) - 1;
    board_copy(parent, &walk->last);
    return result;
}

SatResult parents_next(Parents *parents, Random *random, Deadline deadline, Board *parent) {
    parents->easy = true;
    LOCAL_BOARD(tried);
    Box room = space_room(parents->pins->space, parents->generation);
    for (int i = 0; i < LOCAL_TRIES && parents->tier == TIER_NEAR && !walks(parents); i++) {
        int radius = LOCAL_RADIUS + i / TRIES_A_RADIUS;
        /* Once a radius takes in the whole board, a wider one asks the same questions. */
        if (i == 0 || (i % TRIES_A_RADIUS == 0 && radius < int_max(room.height, room.width)))
            board_init(&tried, room);
        if (solve_locally(parents, radius, &tried, random, deadline, parent) == SAT_YES)
            return SAT_YES;
    }
    parents->easy = false;
    while (parents->tier != TIER_NONE) {
        SatResult result = walks(parents) ? walk_tier(parents, deadline, parent)
                                          : solve_in_tier(parents, deadline, parent);
        if (result != SAT_NO)
            return result;
        parents->tier = board_is_empty(&parents->far) ? TIER_NONE : parents->tier + 1;
    }
    return SAT_NO;
}
