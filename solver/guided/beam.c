#include "solver/guided/beam.h"

#include "life/memory.h"
#include "solver/guided/chain_builder.h"
#include "solver/guided/contender.h"
#include "solver/state/jobs.h"

#include <math.h>
#include <stdlib.h>

/* Tries are planned in batches, which can run on several threads. A wide beam has larger batches.
 */
enum { BATCHES_A_GENERATION = 8, LARGEST_BATCH = 32 };

/* The contenders of one depth. Inexact ones are kept to lend their good regions to others. */
typedef struct {
    Contender *items;
    int count;
} Level;

/* One try at taking a chain a generation further. */
typedef struct {
    const Contender *from;
    uint64_t seed;
    Contender found, crossed;
} Try;

typedef struct {
    ChainBuilder builder;
    int threads;
    Level newer, older; /* `older` is being filled, from the chains of `newer` */
    Try batch[LARGEST_BATCH];
    int batch_size, started;
} Beam;

bool beam_supports(const SearchState *search) {
    return box_area(space_room(search->space, search->kept + 1)) <= search->policy.beam_cells &&
           !search->space.max_population;
}

int beam_tries(const Policy *policy, int failures) {
    float tries = (float)policy->beam_tries;
    for (int i = 0; i < failures && tries < (float)policy->beam_most_tries; i++)
        tries *= policy->beam_growth;
    return int_min((int)tries, policy->beam_most_tries);
}

static void beam_free(Beam *beam) {
    for (int i = 0; i < beam->builder.search->policy.beam_width; i++) {
        contender_free(&beam->newer.items[i]);
        contender_free(&beam->older.items[i]);
    }
    free(beam->newer.items);
    free(beam->older.items);
    for (int i = 0; i < LARGEST_BATCH; i++) {
        contender_free(&beam->batch[i].found);
        contender_free(&beam->batch[i].crossed);
    }
}

static const Contender *any_of(const Level *level, Random *random) {
    return &level->items[random_below(random, level->count)];
}

static void run_try(void *owner, void *job, SolverCache *cache) {
    const Beam *beam = owner;
    Try *try = job;
    SearchState search = *beam->builder.search; /* borrows all that the beam's own search holds */
    const Policy *policy = &search.policy;
    search.run.believed = cache == search.cache ? search.run.believed : NULL;
    search.cache = cache;
    search.policy.first_reinforcement = policy->beam_reinforcement;
    search.policy.belief_sure = policy->beam_sure;
    search.random = random_new(try->seed, 0);
    solver_cache_use_policy(cache, policy);
    ChainBuilder builder = beam->builder;
    builder.search = &search;

    Contender *found = &try->found;
    ChainBuilder varied = builder;
    varied.jitter = policy->beam_jitter * random_unit(&search.random);
    varied.age_shift = random_below(&search.random, policy->beam_ages) - policy->beam_ages / 2;
    chain_copy(&found->chain, &try->from->chain);
    chain_builder_guess_next(&varied, &found->chain, policy->beam_sweeps);
    contender_judge(&builder, found);

    const Level *rivals = &beam->older;
    for (int i = 0; i < int_min(policy->beam_lenders, rivals->count) && found->misses > 0; i++)
        contender_cross(&builder, found, any_of(rivals, &search.random), false);
    for (int i = 0; i < policy->beam_retries && found->misses == 1; i++)
        contender_retry_miss(&builder, found);

    /* Both are kept: the likelier chain is not always the one that goes further. */
    contender_copy(&try->crossed, found);
    for (int i = 0; i < int_min(policy->beam_crosses, rivals->count); i++)
        contender_cross(&builder, &try->crossed, any_of(rivals, &search.random), true);
}

static void *take_try(void *owner, SolverCache *cache) {
    (void)cache;
    Beam *beam = owner;
    return beam->started < beam->batch_size ? &beam->batch[beam->started++] : NULL;
}

/* Fewer misses come first, and then more weight. A chain that has often been tried gives way. */
static bool is_better(const Policy *policy, const Contender *a, const Contender *b) {
    float tiring = policy->beam_tiring * (sqrtf((float)a->tries) - sqrtf((float)b->tries));
    return a->misses != b->misses ? a->misses < b->misses
                                  : a->weight - (int64_t)(tiring * LOG_ONE) > b->weight;
}

static Contender *best_of(const Policy *policy, const Level *level) {
    Contender *best = level->items;
    for (Contender *other = best + 1; other < level->items + level->count; other++)
        best = is_better(policy, other, best) ? other : best;
    return best;
}

static int count_exact(const Level *level) {
    int count = 0;
    for (int i = 0; i < level->count; i++)
        count += level->items[i].misses == 0;
    return count;
}

/* A full level drops its worst chain. Only the oldest generation bears on what comes next, so two
 * chains that share it count as one. */
static void admit(const Policy *policy, Level *level, const Contender *contender) {
    int depth = contender->chain.depth;
    Contender *worst = level->items;
    for (Contender *other = level->items; other < level->items + level->count; other++) {
        if (other->misses <= contender->misses &&
            board_equal(&other->chain.board[depth], &contender->chain.board[depth]))
            return;
        worst = is_better(policy, worst, other) ? other : worst;
    }
    if (level->count < policy->beam_width)
        contender_copy(&level->items[level->count++], contender);
    else if (is_better(policy, contender, worst))
        contender_copy(worst, contender);
}

static void run_batch(Beam *beam) {
    SearchState *search = beam->builder.search;
    for (int i = 0; i < beam->batch_size; i++) {
        Contender *from = best_of(&search->policy, &beam->newer);
        from->tries++;
        beam->batch[i].from = from;
        beam->batch[i].seed = random_bits(&search->random);
    }
    beam->started = 0;
    jobs_run(&(Jobs){take_try, run_try, .owner = beam}, search->cache,
             int_min(beam->threads, beam->batch_size));
    meter_add(search->deadline.meter, COUNT_BEAM_TRIES, beam->batch_size);
    for (int i = 0; i < beam->batch_size; i++) {
        admit(&search->policy, &beam->older, &beam->batch[i].found);
        admit(&search->policy, &beam->older, &beam->batch[i].crossed);
    }
}

/* The newest generations offer little choice, so they get fewer tries. A generation that has hardly
 * any exact chains gets more. One exact start is enough. */
static void fill_level(Beam *beam, int generation, int tries) {
    const SearchState *search = beam->builder.search;
    const Policy *policy = &search->policy;
    int enough = tries * int_min(generation - search->kept, policy->beam_ramp) / policy->beam_ramp;
    beam->older.count = 0;
    for (int tried = 0, exact = 0;
         tried == 0 || (!deadline_passed(search->deadline) &&
                        tried < (exact < policy->beam_few_exact ? 2 * tries : enough));
         tried += beam->batch_size) {
        run_batch(beam);
        exact = count_exact(&beam->older);
        if (exact > 0 && generation == search->delta)
            return;
    }
}

int beam_build(const ChainBuilder *builder, int tries, int threads) {
    SearchState *search = builder->search;
    const Policy *policy = &search->policy;
    LOCAL(Beam, beam, beam_free);
    beam = (Beam){*builder, threads,
                  .newer.items = memory_new((size_t)policy->beam_width, sizeof(Contender)),
                  .older.items = memory_new((size_t)policy->beam_width, sizeof(Contender)),
                  .batch_size = int_clamp(tries / BATCHES_A_GENERATION, 1, LARGEST_BATCH)};
    beam.builder.crowded = true;
    beam.builder.start_age -= policy->beam_younger;
    beam.builder.most_age = policy->beam_age;
    search_implied_pins(search); /* they are worked out once, before any thread asks for them */
    admit(policy, &beam.newer, &(Contender){.chain = search->work});
    for (int g = search->work.depth + 1; g <= search->delta; g++) {
        fill_level(&beam, g, tries);
        Contender *best = best_of(policy, &beam.older);
        chain_copy(&search->work, &best->chain);
        if (best->misses > 0)
            return g;
        chain_builder_note_progress(builder, &search->work, g);
        Level filled = beam.older;
        beam.older = beam.newer;
        beam.newer = filled;
    }
    return 0;
}
