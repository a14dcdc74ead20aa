#include "solver/guided/rework.h"

#include "solver/guided/repair.h"

typedef struct {
    int most_back; /* the rework begins up to this many generations newer */
    int wider;     /* its radius is this much more than the policy's */
    /* Multiples of the policy's stuck_jitter, if only one generation may change. */
    int stuck_jitter;
    int wide_cone; /* if not 0: beside a pin, one long repair of a cone of this radius instead */
} ReworkRecipe;

/* Indexed by the number of failures so far. Later failures go round the second half again. */
static const ReworkRecipe RECIPES[] = {
    {1, 0, 1, 0},  {1, 0, 2, 0},   {2, 0, 3, 0},  {2, 1, 4, 0},  {3, 1, 1, 7},  {3, 1, 2, 0},
    {4, 2, 3, 0},  {4, 2, 4, 0},   {5, 2, 1, 0},  {5, 3, 2, 8},  {6, 3, 3, 0},  {6, 3, 4, 0},
    {7, 4, 1, 0},  {7, 4, 2, 0},   {8, 4, 3, 9},  {8, 5, 4, 0},  {9, 5, 1, 0},  {9, 5, 2, 0},
    {10, 6, 3, 0}, {10, 6, 4, 10}, {11, 6, 1, 0}, {11, 7, 2, 0}, {12, 7, 3, 0}, {12, 7, 4, 0},
};

enum { RECIPE_COUNT = sizeof RECIPES / sizeof *RECIPES };

/* The hint biases a rework only until this many have failed. */
enum { HINTED_REWORKS = 2 };

enum { PIN_RADIUS = 3, WIDE_DEPTH = 3 };

static ReworkRecipe recipe_after(int failures) {
    int half = RECIPE_COUNT / 2;
    return RECIPES[failures < RECIPE_COUNT ? failures : half + failures % half];
}

/* Belief propagation is at its weakest beside a pin, and SAT is at its strongest. So wide repairs
 * are made only there. */
static bool pin_is_near(SearchState *search, int generation, Cell centre) {
    const PinMap *pins = search_implied_pins(search);
    Box near = box_around(centre, PIN_RADIUS);
    BOX_EACH (cell, near)
        if (pin_map_state(pins, generation, space_wrap(search->space, cell)) != PIN_FREE)
            return true;
    return false;
}

/* Reworks that differ from one another succeed more often. */
static ChainBuilder varied(const ChainBuilder *builder, int failures, bool one_generation) {
    SearchState *search = builder->search;
    const Policy *policy = &search->policy;
    ChainBuilder local = *builder;
    local.crowded = builder->crowded || builder->start_age == 0;
    local.hint = failures < HINTED_REWORKS ? builder->hint : NULL;
    local.jitter = policy->stuck_jitter * (float)recipe_after(failures).stuck_jitter;
    /* Priors that know soft pins cover many windows, and take too long to count for each try. */
    if (builder->soft_pins)
        return local;
    local.variant += failures;
    local.start_age = int_max(0, builder->start_age - 1 - failures);
    /* A tile cannot begin again, so it also tries a prior one age younger. Boards from a younger
     * prior more often have a parent. */
    if (local.start_age == 0)
        local.start_age =
            random_below(&search->random, policy->rework_ages) - (search->held != NULL);
    if (!one_generation)
        local.jitter = policy->rework_jitter * (float)random_below(&search->random, 3);
    return local;
}

/* One try, round one of `misses`. Returns how many cells `generation` then misses, or -1 if a newer
 * generation came out inexact. */
static int rework(const ChainBuilder *builder, Chain *chain, int generation, const Board *misses,
                  int failures) {
    SearchState *search = builder->search;
    ReworkRecipe recipe = recipe_after(failures);
    Cell centre = board_nth_live(misses, random_below(&search->random, board_population(misses)));
    LOCAL_BOARD(cells);
    if (recipe.wide_cone && !builder->soft_target && !builder->soft_pins &&
        generation > builder->kept + 1 && pin_is_near(search, generation, centre)) {
        Cone cone = {centre, generation, int_min(generation - builder->kept, WIDE_DEPTH),
                     recipe.wide_cone};
        return repair_widely(search, chain, cone) ? search_misses(search, chain, generation, &cells)
                                                  : -1;
    }
    int back = 1 + random_below(&search->random, recipe.most_back);
    int newest = int_max(builder->kept + 1, generation - back);
    ChainBuilder local = varied(builder, failures, newest == generation);
    int missed = 0;
    for (int g = newest; g <= generation; g++) {
        if (missed > 0)
            return -1;
        board_init(&cells, chain->board[g].box);
        space_mark(search->space, box_around(centre, search->policy.rework_radius + recipe.wider),
                   &cells);
        missed = move_make(
            &local, chain,
            (Move){g, search->policy.rework_sweeps, &cells, g == generation ? misses : NULL});
    }
    return missed;
}

/* How many cells of the target come out wrong if the chain is played from this generation. */
static int forward_error(const SearchState *search, const Chain *chain, int generation) {
    LOCAL_BOARD(board);
    board_copy(&board, &chain->board[generation]);
    for (int g = generation; g > 0; g--)
        space_step(search->space, &board, &board);
    return target_misses(&search->target, &board, NULL);
}

static bool may_rework(const SearchState *search) {
    return (search->most_work == 0 || search->deadline.meter->work < search->most_work) &&
           !deadline_passed(search->deadline);
}

bool rework_generation(const ChainBuilder *builder, Chain *chain, int generation, int tries) {
    SearchState *search = builder->search;
    LOCAL_BOARD(misses);
    int wrong = search_misses(search, chain, generation, &misses);
    if (wrong == 0 || builder->no_rework ||
        (builder->soft_target && wrong > search->policy.hopeless_misses))
        return wrong == 0;
    LOCAL_CHAIN(trial);
    LOCAL_CHAIN(mildest);
    chain_copy(&mildest, chain);
    int least_harm = forward_error(search, chain, generation);
    for (int failures = 0; wrong > 0 && failures < tries && may_rework(search);) {
        chain_copy(&trial, chain);
        int after = rework(builder, &trial, generation, &misses, failures);
        bool gained = after >= 0 && after < wrong;
        meter_add(search->deadline.meter, COUNT_REWORKS, 1);
        meter_add(search->deadline.meter, COUNT_FAILED_REWORKS, !gained);
        failures = gained ? failures / 2 : failures + 1;
        int harm = after > 0 ? forward_error(search, &trial, generation) : least_harm;
        if (harm < least_harm) {
            least_harm = harm;
            chain_copy(&mildest, &trial);
        }
        if (after >= 0 && after <= wrong) {
            chain_copy(chain, &trial);
            wrong = search_misses(search, chain, generation, &misses);
        }
    }
    if (wrong > 0)
        chain_copy(chain, &mildest);
    return wrong == 0;
}
