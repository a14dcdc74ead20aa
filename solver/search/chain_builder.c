#include "solver/search/chain_builder.h"

#include "life/symmetry.h"
#include "solver/search/repair.h"
#include "solver/search/simplify.h"

/* Cells this far from a live child can matter to it. */
enum { QUIET_RADIUS = 2, MEND_RADIUS = 3, WIDE_RADIUS = 6, WIDE_DEPTH = 3 };

/* The cells that cannot be alive because an older generation is pinned dead all round them. */
static void cells_without_parents(const ChainBuilder *builder, int generation, Board *no_parents) {
    board_init(no_parents, space_box(builder->search->space, generation));
    if (!builder->search->pins.any)
        return;
    LOCAL_BOARD(may_live);
    board_init_full(&may_live, space_box(builder->search->space, builder->search->delta));
    for (int g = builder->search->delta; g > generation; g--) {
        board_subtract(&may_live, &builder->search->pins.dead.at[g]);
        space_near(builder->search->space, g - 1, &may_live, 1, &may_live);
    }
    board_copy(no_parents, &may_live);
    board_invert(no_parents);
}

/* Chooses the cells of `region` anew in one generation. */
static void choose(const ChainBuilder *builder, Chain *chain, int generation, const Board *region,
                   int sweeps) {
    Space space = builder->search->space;
    Board *parent = &chain->board[generation];
    LOCAL_BOARD(free_cells);
    LOCAL_BOARD(fixed);
    board_copy(&free_cells, region);
    symmetry_close(&space, &free_cells);
    pin_map_fixed(&builder->search->pins, generation, &fixed);
    board_subtract(&free_cells, &fixed);
    search_spare_held(builder->search, generation, &free_cells);
    pin_map_impose(&builder->search->pins, generation, parent);

    int older = builder->search->delta - generation;
    int age = int_max(builder->start_age + older, older > 0);
    BeliefTask task = {
        .space = space,
        .child = &chain->board[generation - 1],
        .dont_care = search_dont_care(builder->search, generation - 1),
        .free = &free_cells,
        .prior = priors_get(solver_cache_priors(builder->search->cache), &space.rule, age),
        .local = solver_cache_local_priors(builder->search->cache),
        .past = {&builder->search->pins, generation, builder->search->delta, age, builder->variant},
        .sweeps = sweeps,
        .jitter = builder->jitter,
        .uncommitted = builder->uncommitted,
        .deadline = builder->search->deadline,
        .watch = {builder->search->run.believed, builder->search->run.context},
        .generation = generation,
        .policy = &builder->search->policy,
    };
    LOCAL_BOARD(far);
    if (search_is_quiet(builder->search)) {
        space_near(space, generation, task.child, QUIET_RADIUS, &far);
        board_invert(&far);
        task.biases[0] =
            (CellBias){&far, -(builder->crowded ? builder->search->policy.crowded_quiet_bias
                                                : builder->search->policy.quiet_bias)};
    }
    LOCAL_BOARD(no_parents);
    cells_without_parents(builder, generation, &no_parents);
    task.biases[1] = (CellBias){&no_parents, -builder->search->policy.older_pin_bias};
    if (builder->hint && generation <= builder->hint->depth) {
        task.biases[2] = (CellBias){&free_cells, -builder->search->policy.hint_bias};
        task.biases[3] =
            (CellBias){&builder->hint->board[generation], 2 * builder->search->policy.hint_bias};
    }

    task.biases[4] = (CellBias){&free_cells, -builder->thinning};
    builder->search->cost += belief_choose(solver_cache_belief(builder->search->cache), &task,
                                           &builder->search->random, parent);
}

/* Any parent will do for the start, so it is chosen in a hurry. */
static int sweeps_for(const ChainBuilder *builder, int generation, int usual) {
    bool is_start = generation == builder->search->delta;
    int sweeps = is_start ? int_min(usual, builder->search->policy.sweeps_oldest) : usual;
    return sweeps * (100 - builder->search->policy.percent_cut) / 100;
}

static int rework_tries(const SearchState *search) {
    int percent = 100 - search->policy.percent_cut;
    int usual = search->held ? search->policy.spot_rework_tries : search->policy.rework_tries;
    return 1 + (usual - 1) * percent * percent / (100 * 100);
}

/* Chooses anew round `area` of one generation, and round the cells that it misses apart from those
 * in `excused` (which may be NULL). Returns how many it misses afterwards. */
static int redo(const ChainBuilder *builder, Chain *chain, int generation, Box area,
                const Board *excused) {
    LOCAL_BOARD(region);
    search_misses(builder->search, chain, generation, &region);
    if (excused)
        board_subtract(&region, excused);
    space_near(builder->search->space, generation, &region, MEND_RADIUS, &region);
    space_mark(builder->search->space, area, &region);
    choose(builder, chain, generation, &region,
           sweeps_for(builder, generation, builder->search->policy.rework_sweeps));
    space_near(builder->search->space, generation - 1, &region, 1, &region);
    return repair_generation(builder->search, builder->kept, chain, generation, &region);
}

/* Belief propagation is at its weakest beside a pin, and SAT at its strongest. */
static bool pin_is_near(const SearchState *search, int generation, Cell centre) {
    Box near = box_around(centre, WIDE_RADIUS / 2);
    BOX_EACH (cell, near)
        if (pin_map_state(&search->pins, generation, space_wrap(search->space, cell)) != PIN_FREE)
            return true;
    return false;
}

/* One try at being rid of some of `misses`: the chain is redone round one of them, from further
 * forward and over more cells as `failures` mount. Returns how many cells `generation` then misses,
 * or -1 if a newer one came out inexact. */
static int rework(const ChainBuilder *builder, Chain *chain, int generation, const Board *misses,
                  int failures) {
    Cell centre =
        board_nth_live(misses, random_below(&builder->search->random, board_population(misses)));
    if (failures % 5 == 5 - 1 && generation > builder->kept + 1 &&
        pin_is_near(builder->search, generation, centre)) {
        Cone cone = {centre, generation, int_min(generation - builder->kept, WIDE_DEPTH),
                     WIDE_RADIUS + failures / 4};
        LOCAL_BOARD(after);
        return repair_widely(builder->search, chain, cone)
                   ? search_misses(builder->search, chain, generation, &after)
                   : -1;
    }
    int back = 1 + random_below(&builder->search->random, 1 + failures / 2);
    int newest = int_max(builder->kept + 1, generation - back);
    Box area = box_around(centre, builder->search->policy.rework_radius + failures / 3);
    ChainBuilder local = *builder;
    local.start_age = int_max(0, builder->start_age - 1 - failures);
    /* With no newer generation to change, only jitter can make the choice come out differently. */
    local.jitter =
        newest == generation ? builder->search->policy.stuck_jitter * (float)(1 + failures % 4) : 0;
    local.crowded = builder->crowded || builder->start_age == 0;
    local.variant += failures;
    /* A tile cannot begin again, so it also tries a younger prior, whose boards more often have a
     * parent. */
    if (local.start_age == 0)
        local.start_age =
            random_below(&builder->search->random, builder->search->policy.rework_ages) -
            (builder->search->held != NULL);
    if (newest < generation)
        local.jitter = builder->search->policy.rework_jitter *
                       (float)random_below(&builder->search->random, 3);
    if (failures > 1)
        local.hint = NULL;
    for (int g = newest; g < generation; g++)
        if (redo(&local, chain, g, area, NULL) > 0)
            return -1;
    return redo(&local, chain, generation, area, misses);
}

/* How many cells of the target come out wrong if the chain is played from this generation. */
static int forward_error(const ChainBuilder *builder, const Chain *chain, int generation) {
    LOCAL_BOARD(board);
    board_copy(&board, &chain->board[generation]);
    for (int g = generation; g > 0; g--)
        space_step(builder->search->space, &board, &board);
    return target_misses(&builder->search->target, &board, NULL);
}

static bool may_rework(const SearchState *search) {
    return (search->most_cost == 0 || search->cost < search->most_cost) &&
           !deadline_passed(search->deadline);
}

/* Reworks until the generation is exact, or `tries` in a row have gained nothing. One miss may fade
 * or may spoil dozens of cells, so after failing it leaves the try that does the target least harm.
 */
static bool settle(const ChainBuilder *builder, Chain *chain, int generation, int tries) {
    LOCAL_BOARD(misses);
    int wrong = search_misses(builder->search, chain, generation, &misses);
    if (wrong == 0 || builder->no_rework)
        return wrong == 0;
    LOCAL_CHAIN(trial);
    LOCAL_CHAIN(mildest);
    chain_copy(&mildest, chain);
    int least_harm = forward_error(builder, chain, generation);
    for (int failures = 0; wrong > 0 && failures < tries && may_rework(builder->search);) {
        chain_copy(&trial, chain);
        int after = rework(builder, &trial, generation, &misses, failures);
        failures = after >= 0 && after < wrong ? failures / 2 : failures + 1;
        int harm = after > 0 ? forward_error(builder, &trial, generation) : least_harm;
        if (harm < least_harm) {
            least_harm = harm;
            chain_copy(&mildest, &trial);
        }
        if (after >= 0 && after <= wrong) {
            chain_copy(chain, &trial);
            wrong = search_misses(builder->search, chain, generation, &misses);
        }
    }
    if (wrong > 0)
        chain_copy(chain, &mildest);

    return wrong == 0;
}

/* Empty space is left dead, unless something may need life there. */
static void choose_oldest(const ChainBuilder *builder, Chain *chain, int sweeps) {
    const SearchState *search = builder->search;
    LOCAL_BOARD(region);
    if (builder->uncommitted || marks_count(&search->pins.alive, chain->depth) > 0 ||
        (!search_is_quiet(search) && !search->held)) {
        board_init_full(&region, chain->board[chain->depth].box);
    } else {
        space_near(search->space, chain->depth, &chain->board[chain->depth - 1],
                   builder->search->policy.empty_space_radius, &region);
        board_or(&region, &chain->board[chain->depth]);
    }
    choose(builder, chain, chain->depth, &region, sweeps);
}

void chain_builder_guess_next(const ChainBuilder *builder, Chain *chain, int sweeps) {
    chain_deepen(chain, builder->search->space, chain->depth + 1);
    choose_oldest(builder, chain, sweeps);
}

void chain_builder_choose_oldest(const ChainBuilder *builder, Chain *chain) {
    choose_oldest(builder, chain,
                  sweeps_for(builder, chain->depth, builder->search->policy.sweeps));
    repair_generation(builder->search, builder->kept, chain, chain->depth, NULL);
}

/* Before the older generations are mended to match them. */
static void drop_needless_changes(const ChainBuilder *builder, Chain *chain, int generation) {
    int depth = chain->depth;

    chain->depth = generation;
    simplify_spare_cells(builder->search, generation - 1, chain, &builder->hint->board[generation]);
    chain->depth = depth;
}

/* Later attempts show only what is new, so that the boards in view do not flicker. */
static void note_progress(const ChainBuilder *builder, const Chain *chain, int generation) {
    SearchState *search = builder->search;
    if (generation > search->exact_to && generation < search->delta && !builder->hint &&
        search->answer && search->answer->chain.depth == 0)
        search_show(search, chain, generation);
    search->exact_to = int_max(search->exact_to, generation);
}

static void reopen(const ChainBuilder *builder, Chain *chain, int generation) {
    SearchState *search = builder->search;
    LOCAL_BOARD(region);
    LOCAL_BOARD(reopened);
    pin_map_impose(&search->pins, generation, &chain->board[generation]);
    search_misses(search, chain, generation, &region);
    space_near(search->space, generation, &region, MEND_RADIUS, &region);
    space_near(search->space, generation, builder->reopened, generation - 1, &reopened);
    board_or(&region, &reopened);
    choose(builder, chain, generation, &region,
           sweeps_for(builder, generation, builder->search->policy.sweeps));
    repair_generation(search, builder->kept, chain, generation, NULL);
}

int chain_builder_complete(const ChainBuilder *builder, Chain *chain, int oldest) {
    for (int g = builder->kept + 1; g <= oldest; g++) {
        LOCAL_BOARD(misses);
        if (g > chain->depth) {
            chain_deepen(chain, builder->search->space, g);
            chain_builder_choose_oldest(builder, chain);
        } else if (builder->reopened) {
            reopen(builder, chain, g);
        } else {
            pin_map_impose(&builder->search->pins, g, &chain->board[g]);
            if (search_misses(builder->search, chain, g, &misses) > 0)
                redo(builder, chain, g, (Box){0}, NULL);
        }
        if (!settle(builder, chain, g, rework_tries(builder->search)))
            return g;
        if (builder->hint && g <= builder->hint->depth && g < builder->search->delta &&
            !builder->search->held)
            drop_needless_changes(builder, chain, g);
        note_progress(builder, chain, g);
    }
    return 0;
}

void chain_builder_guess_rest(const ChainBuilder *builder, Chain *chain) {
    ChainBuilder behind = *builder;
    behind.kept = chain->depth;
    while (chain->depth < builder->search->delta && !deadline_passed(builder->search->deadline)) {
        chain_builder_guess_next(
            &behind, chain,
            sweeps_for(builder, chain->depth + 1, builder->search->policy.sweeps_rough));
        repair_generation(builder->search, behind.kept, chain, chain->depth, NULL);
        if (!settle(&behind, chain, chain->depth, builder->search->policy.rough_tries))
            behind.kept = chain->depth;
    }
}
