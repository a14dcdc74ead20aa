#include "solver/likeliest/sampler.h"

#include "life/memory.h"
#include "solver/belief/sites.h"

#include <stdlib.h>
#include <string.h>

/* The fitted weights depend on these constants. More sweeps for a draw gain nothing. */
enum { DRAW_SWEEPS = 4, REFRESH = 8 /* one sweep in this many skips no window */ };
static const float FIRST_CLARITY = 0.3F, CLARITY_GROWTH = 2;
static const float SURE = 2.5F; /* log odds */

/* The first sweep leans towards dead cells. With no dead edge to start from, beliefs would
 * otherwise often settle on a parent so crowded that it dies, wherever the child is empty. */
enum { FIRST_LEAN = -2 * LOG_ONE };

/* The kernel's units in a natural logarithm. */
static const float KERNEL_UNITS = LOG_ONE * 1.442695F;

struct Sampler {
    Kernel kernel;
    Sites sites;
    Board doubtful; /* the windows that the next sweep updates */
    /* The sites and their messages as they settled, which every draw starts from. */
    Site *settled_sites;
    Inbox *settled_inboxes;
    size_t site_capacity, inbox_capacity;
    bool drawn; /* since they settled */
};

Sampler *sampler_new(Kernel kernel) {
    Sampler *sampler = memory_new(1, sizeof *sampler);
    sampler->kernel = kernel;
    sites_init(&sampler->sites);
    return sampler;
}

void sampler_free(Sampler *sampler) {
    sites_free(&sampler->sites);
    board_free(&sampler->doubtful);
    free(sampler->settled_sites);
    free(sampler->settled_inboxes);
    free(sampler);
}

static bool is_due(const Sampler *sampler, const Site *site) {
    return sampler->doubtful.words[site->word] >> site->bit & !site->mirrored;
}

static void find_doubtful(Sampler *sampler, bool all) {
    const Sites *sites = &sampler->sites;
    Board *doubtful = &sampler->doubtful;
    if (all) {
        board_init_full(doubtful, doubtful->box);
        return;
    }
    board_init(doubtful, doubtful->box);
    int sure = (int)(SURE * KERNEL_UNITS);
    for (const Site *site = sites->items; site < sites->items + sites->count; site++)
        doubtful->words[site->word] |=
            (uint64_t)(site->free & !site->mirrored & (abs(site->log_odds) < sure)) << site->bit;
    symmetry_close(&sites->space, doubtful);
    step_spread(doubtful, space_border(sites->space));
}

/* Most sweeps skip the windows whose cells are all sure. */
static void sweep(Sampler *sampler, bool all) {
    Sites *sites = &sampler->sites;
    find_doubtful(sampler, all);
    for (size_t i = 0; i < sites->count; i++)
        if (is_due(sampler, &sites->items[i]))
            sites_update(sites, sampler->kernel, &sites->items[i], DIRECTION_FORWARD);
    for (size_t i = sites->count; i-- > 0;)
        if (is_due(sampler, &sites->items[i]))
            sites->items[i].log_odds =
                sites_update(sites, sampler->kernel, &sites->items[i], DIRECTION_BACK);
}

static float chance_of(const Site *site) {
    return chance_of_log_odds((float)site->log_odds / KERNEL_UNITS);
}

static void add_beliefs(const Sites *sites, float weight, Chances *beliefs) {
    for (const Site *site = sites->items; site < sites->items + sites->count; site++)
        if (site->free && !site->mirrored)
            *chances_at(beliefs, site->cell) += weight * chance_of(site);
}

Sites *sampler_sites(Sampler *sampler) {
    return &sampler->sites;
}

static void lean_all(Sites *sites, int log_odds) {
    for (Site *site = sites->items; site < sites->items + sites->count; site++)
        site->lean = site->bias + log_odds;
}

/* Beliefs may swing for ever, so those of the later sweeps are averaged. */
void sampler_settle(Sampler *sampler, const BeliefTask *task, const Board *held, Chances *beliefs) {
    Sites *sites = &sampler->sites;
    sampler->drawn = false;
    board_init(&sampler->doubtful, held->box);
    lean_all(sites, FIRST_LEAN);
    sweep(sampler, true);
    lean_all(sites, 0);
    chances_init(beliefs, held->box);
    int averaged = task->sweeps / 2;
    for (int i = 0; i < task->sweeps; i++) {
        sweep(sampler, i % REFRESH == 0);
        if (i >= task->sweeps - averaged)
            add_beliefs(sites, 1 / (float)averaged, beliefs);
    }
    if (task->space.symmetry != SYMMETRY_C1)
        BOARD_EACH (cell, task->free)
            *chances_at(beliefs, cell) =
                chances_get(beliefs, symmetry_representative(&task->space, cell));
    BOARD_EACH (cell, held)
        *chances_at(beliefs, cell) = 1;
}

static void return_to_settled(Sampler *sampler) {
    Sites *sites = &sampler->sites;
    if (sampler->drawn) {
        memcpy(sites->items, sampler->settled_sites, sites->count * sizeof(Site));
        memcpy(sites->inboxes, sampler->settled_inboxes, sites->count * sizeof(Inbox));
        return;
    }
    sampler->settled_sites =
        memory_reserve(sampler->settled_sites, &sampler->site_capacity, sites->count, sizeof(Site));
    sampler->settled_inboxes = memory_reserve(sampler->settled_inboxes, &sampler->inbox_capacity,
                                              sites->count, sizeof(Inbox));
    memcpy(sampler->settled_sites, sites->items, sites->count * sizeof(Site));
    memcpy(sampler->settled_inboxes, sites->inboxes, sites->count * sizeof(Inbox));
    sampler->drawn = true;
}

/* Nearly normal, with mean 0 and variance 1: the sum of four uniform numbers. */
static float random_normal(Random *random) {
    uint64_t bits = random_bits(random);
    int sum = (int)((bits & 0xffff) + (bits >> 16 & 0xffff) + (bits >> 32 & 0xffff) + (bits >> 48));
    return ((float)sum / 0xffff - 2) * 1.7320508F;
}

/* This is stochastic localisation. Before each sweep, every cell gets one more noisy glimpse of its
 * own state, invented so as to agree with its present belief. The glimpses add up in the cell's
 * lean and grow clearer, until one parent is left. */
void sampler_draw(Sampler *sampler, Random *random, Board *parent) {
    Sites *sites = &sampler->sites;
    if (sites->count == 0)
        return;
    return_to_settled(sampler);
    float clarity = FIRST_CLARITY;
    for (int i = 0; i < DRAW_SWEEPS; i++) {
        float noise = sqrtf(clarity);
        for (Site *site = sites->items; site < sites->items + sites->count; site++) {
            if (!site->free)
                continue;
            float glimpse = clarity * (2 * chance_of(site) - 1) + noise * random_normal(random);
            site->lean =
                int_clamp(site->lean + (int)(2 * KERNEL_UNITS * glimpse), -LEAN_TOP, LEAN_TOP);
        }
        sweep(sampler, false);
        clarity *= CLARITY_GROWTH;
    }
    for (const Site *site = sites->items; site < sites->items + sites->count; site++)
        if (site->free && !site->mirrored)
            symmetry_set(&sites->space, parent, site->cell, site->log_odds > 0);
}
