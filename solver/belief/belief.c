#include "solver/belief/belief.h"

#include "life/memory.h"
#include "solver/belief/sites.h"

#include <math.h>
#include <stdlib.h>

enum { SWEEPS_PER_SNAPSHOT = 8 };

struct Belief {
    Kernel kernel;
    Sites sites;
    Site **due; /* those that this sweep updates */
    size_t due_count, due_capacity;
};

Belief *belief_new(Kernel kernel) {
    Belief *belief = memory_new(1, sizeof *belief);
    belief->kernel = kernel;
    sites_init(&belief->sites);
    return belief;
}

void belief_free(Belief *belief) {
    sites_free(&belief->sites);
    free(belief->due);
    free(belief);
}

/* What a sweep leaves for the next. */
typedef struct {
    Board guess;
    Board undecided;  /* windows that hold a doubtful cell */
    Board unfinished; /* windows that have a miss within reach */
    Board misses;
} Progress;

static void progress_free(Progress *progress) {
    board_free(&progress->guess);
    board_free(&progress->undecided);
    board_free(&progress->unfinished);
    board_free(&progress->misses);
}

static void list_due(Belief *belief, const Board *due) {
    size_t count = 0;
    for (Site *site = belief->sites.items, *end = site + belief->sites.count; site < end; site++) {
        belief->due[count] = site;
        count += due->words[site->word] >> site->bit & !site->mirrored;
    }
    belief->due_count = count;
}

/* Reinforcement: a share of a free cell's log odds is added to its bias, so that it slowly settles.
 */
static void set_leans(Belief *belief, const Policy *policy, float reinforcement, Random *random) {
    enum { WHOLE = 1024 };
    int share = (int)(reinforcement * WHOLE);
    int clamp = in_log_units(policy->belief_clamp);
    int noise = in_log_units(policy->belief_noise);
    for (size_t i = 0; i < belief->due_count; i++) {
        Site *site = belief->due[i];
        int extra = share * int_clamp(site->log_odds, -clamp, clamp) / WHOLE +
                    random_below(random, 2 * noise + 1) - noise;
        site->lean = int_clamp(site->bias + site->free * extra, -LEAN_TOP, LEAN_TOP);
    }
}

/* Updates the windows that are due, forward and then back. */
static void sweep(Belief *belief, const Policy *policy, Board *guess, Board *doubtful) {
    for (size_t i = 0; i < belief->due_count; i++)
        sites_update(&belief->sites, belief->kernel, belief->due[i], DIRECTION_FORWARD);
    int sure = in_log_units(policy->belief_sure);
    for (size_t i = belief->due_count; i-- > 0;) {
        Site *site = belief->due[i];
        int before = site->log_odds;
        site->log_odds = sites_update(&belief->sites, belief->kernel, site, DIRECTION_BACK);
        uint64_t bit = (uint64_t)site->free << site->bit;
        guess->words[site->word] = (guess->words[site->word] & ~bit) | bit * (site->log_odds > 0);
        doubtful->words[site->word] |= bit * (int_min(abs(before), abs(site->log_odds)) < sure);
    }
}

/* Returns how many of the child's cells the new guess misses. */
static int advance(Belief *belief, const BeliefTask *task, int number, Random *random,
                   Progress *progress) {
    const Policy *policy = task->policy;
    float rise = (policy->last_reinforcement - policy->first_reinforcement) * (float)number /
                 (float)task->sweeps;
    list_due(belief,
             number % policy->belief_refresh == 0 ? &progress->unfinished : &progress->undecided);
    set_leans(belief, policy, task->uncommitted ? 0 : policy->first_reinforcement + rise, random);
    board_init(&progress->undecided, progress->guess.box);
    sweep(belief, policy, &progress->guess, &progress->undecided);
    for (size_t i = 0; task->space.symmetry != SYMMETRY_C1 && i < belief->due_count; i++)
        if (belief->due[i]->free)
            symmetry_set(&task->space, &progress->guess, belief->due[i]->cell,
                         belief->due[i]->log_odds > 0);

    Board *misses = &progress->misses;
    space_step(task->space, &progress->guess, misses);
    board_xor(misses, task->child);
    if (task->dont_care)
        board_subtract(misses, task->dont_care);
    /* A small board stops as soon as it is exact, and so does each part of a large one. */
    if (!task->uncommitted && !task->settle &&
        number % policy->belief_refresh == policy->belief_refresh - 1 &&
        int_max(misses->box.height, misses->box.width) > policy->belief_small_side)
        space_near(task->space, task->generation, misses, policy->belief_reach,
                   &progress->unfinished);
    symmetry_close(&task->space, &progress->undecided);
    step_spread(&progress->undecided, space_border(task->space));
    board_and(&progress->undecided, &progress->unfinished);
    return board_population(misses);
}

void belief_choose(Belief *belief, const BeliefTask *task, Random *random, Board *parent) {
    Sites *sites = &belief->sites;
    sites_build(sites, task, parent);
    belief->due = memory_reserve(belief->due, &belief->due_capacity, sites->count, sizeof(Site *));
    for (size_t i = 0; i < sites->count; i++)
        sites->items[i].bias += in_log_units(task->jitter * (2 * random_unit(random) - 1));
    LOCAL(Progress, progress, progress_free);
    board_copy(&progress.guess, parent);
    board_init_full(&progress.undecided, parent->box);
    board_init_full(&progress.unfinished, parent->box);
    int fewest = box_area(parent->box) + 1;
    BeliefSnapshot snapshot = {belief, &progress.guess, task->generation,
                               2 * board_population(task->free) >
                                   box_area(space_room(task->space, task->generation))};
    for (int i = 0; i < task->sweeps && !deadline_passed(task->deadline); i++) {
        int missed = advance(belief, task, i, random, &progress);
        meter_add(task->deadline.meter, COUNT_UPDATES, (int64_t)belief->due_count);
        /* A guess that misses nothing may still get soft cells wrong, or go against its biases. */
        bool settling = task->settle && !board_is_empty(&progress.undecided);
        if (missed < fewest || (task->settle && missed == fewest)) {
            fewest = missed;
            board_copy(parent, &progress.guess);
        }
        bool last = i + 1 == task->sweeps || (fewest == 0 && !task->uncommitted && !settling);
        if (task->watch.see && (last || (i % SWEEPS_PER_SNAPSHOT == 0 && !task->uncommitted)))
            task->watch.see(task->watch.context, &snapshot);
        if (last)
            break;
    }
}

void likelihood_free(Likelihood *likelihood) {
    free(likelihood->percent);
    *likelihood = (Likelihood){0};
}

void likelihood_copy(Likelihood *to, const Likelihood *from) {
    likelihood_free(to);
    *to = (Likelihood){from->box, memory_clone(from->percent, (size_t)box_area(from->box))};
}

void belief_read(const BeliefSnapshot *snapshot, Likelihood *likelihood) {
    Box box = snapshot->guess->box;
    free(likelihood->percent);
    likelihood->box = box;
    likelihood->percent = memory_new((size_t)box_area(box), 1);
    BOX_EACH (cell, box)
        likelihood->percent[box_index(box, cell)] = board_get(snapshot->guess, cell) ? 100 : 0;
    for (size_t i = 0; i < snapshot->belief->sites.count; i++) {
        const Site *site = &snapshot->belief->sites.items[i];
        Orbit orbit = symmetry_orbit(&snapshot->belief->sites.space, site->cell);
        for (int k = 0; site->free && !site->mirrored && k < orbit.count; k++)
            likelihood->percent[box_index(box, orbit.cells[k])] =
                (uint8_t)lroundf(100 / (1 + exp2f((float)-site->log_odds / LOG_ONE)));
    }
}
