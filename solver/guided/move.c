#include "solver/guided/move.h"

#include "life/symmetry.h"
#include "solver/guided/repair.h"

#include <math.h>

/* Cells this far from a live child can matter to it, and cells this far from a miss can mend it. */
enum { QUIET_RADIUS = 2, MEND_RADIUS = 3 };

/* Any parent will do for the start, so the start is chosen in a hurry. */
static int sweeps_of(const SearchState *search, Move move) {
    const Policy *policy = &search->policy;
    int sweeps = move.generation == search->delta ? int_min(move.sweeps, policy->sweeps_oldest)
                                                  : move.sweeps;
    return sweeps * (100 - policy->percent_cut) / 100;
}

static int age_of(const ChainBuilder *builder, int generation) {
    int older = builder->search->delta - generation;
    int age = builder->start_age + older;
    if (builder->most_age > 0)
        age = int_min(age, builder->most_age);
    return int_max(age + builder->age_shift, older > 0);
}

const Prior *move_prior(const ChainBuilder *builder, int generation) {
    const SearchState *search = builder->search;
    return priors_get(solver_cache_priors(search->cache), &search->space.rule,
                      age_of(builder, generation));
}

void move_choose(const ChainBuilder *builder, Chain *chain, Move move) {
    SearchState *search = builder->search;
    const Policy *policy = &search->policy;
    const PinMap *pins = search_implied_pins(search);
    int generation = move.generation;
    Board *parent = &chain->board[generation];
    LOCAL_BOARD(free_cells);
    LOCAL_BOARD(fixed);
    board_copy(&free_cells, move.cells);
    symmetry_close(&search->space, &free_cells);
    pin_map_fixed(pins, generation, &fixed);
    board_subtract(&free_cells, &fixed);
    search_spare_held(search, generation, &free_cells);
    pin_map_impose(pins, generation, parent);

    BeliefTask task = {
        .space = search->space,
        .child = &chain->board[generation - 1],
        .dont_care = search_dont_care(search, generation - 1),
        .free = &free_cells,
        .prior = move_prior(builder, generation),
        .local = solver_cache_local_priors(search->cache),
        .past = {pins, generation, search->delta, age_of(builder, generation),
                 .variant = builder->variant},
        .biases = {{&free_cells, -builder->thinning}},
        .sweeps = sweeps_of(search, move),
        .jitter = builder->jitter,
        .uncommitted = builder->uncommitted,
        .deadline = search->deadline,
        .watch = {search->run.believed, search->run.context},
        .generation = generation,
        .policy = policy,
    };
    LOCAL_BOARD(far);
    if (policy->quiet_space) {
        space_near(search->space, generation, task.child, QUIET_RADIUS, &far);
        board_invert(&far);
        task.biases[1] =
            (CellBias){&far, -(builder->crowded ? policy->crowded_quiet_bias : policy->quiet_bias)};
    }
    if (builder->hint && generation <= builder->hint->depth) {
        task.biases[2] = (CellBias){&free_cells, -policy->hint_bias};
        task.biases[3] = (CellBias){&builder->hint->board[generation], 2 * policy->hint_bias};
    }
    if (generation == 1 && builder->soft_target) {
        task.soft = builder->soft_target;
        task.soft_penalty = builder->target_penalty;
        task.settle = true;
    }
    const PinMap *soft = builder->soft_pins;
    if (soft) {
        task.past.soft = soft;
        task.past.soft_halvings = int_clamp((int)lroundf(builder->pin_penalty), 1, 6);
        task.biases[4] = (CellBias){&soft->dead.at[generation], -builder->pin_penalty};
        task.biases[5] = (CellBias){&soft->alive.at[generation], builder->pin_penalty};
        task.settle =
            !board_is_empty(task.biases[4].cells) || !board_is_empty(task.biases[5].cells);
    }
    belief_choose(solver_cache_belief(search->cache), &task, &search->random, parent);
}

int move_make(const ChainBuilder *builder, Chain *chain, Move move) {
    SearchState *search = builder->search;
    int generation = move.generation;
    pin_map_impose(search_implied_pins(search), generation, &chain->board[generation]);
    LOCAL_BOARD(region);
    if (search_misses(search, chain, generation, &region) == 0 && !move.cells)
        return 0;
    if (move.excused)
        board_subtract(&region, move.excused);
    space_near(search->space, generation, &region, MEND_RADIUS, &region);
    if (move.cells)
        board_or(&region, move.cells);
    move.cells = &region;
    move_choose(builder, chain, move);
    space_near(search->space, generation - 1, &region, 1, &region);
    LOCAL_BOARD(misses);
    int missed = search_misses(search, chain, generation, &misses);
    if (builder->soft_target && missed > search->policy.hopeless_misses)
        return missed;
    int deepest = builder->shallow_repairs || !search->pins.any ? 1 : generation - builder->kept;
    return repair_generation(search, chain, generation, deepest, &region);
}
