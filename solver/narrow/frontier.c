#include "solver/narrow/frontier.h"

#include "life/memory.h"

#include <stdlib.h>

/* The table is far larger than the cache. So states are made in batches, and each state's slot is
 * fetched while the others are made. */
enum { BATCH = 32 };
enum { STATES_BETWEEN_CHECKS = 1 << 14 };

/* A slot is 0 if it is empty. Otherwise its low PLACE_BITS hold a state's index plus 1, and its
 * high bits are part of the state's hash. */
enum { PLACE_BITS = 27, PLACE_MASK = (1 << PLACE_BITS) - 1 };

/* If a key needs more words than this, a count has more states than any memory holds. */
enum { COUNT_MOST_WORDS = 4 };

static const float MOST_WEIGHT = 1e15F;

typedef struct {
    uint64_t key[KEY_MOST_WORDS];
    uint64_t hash;
    Tally tally;
} Successor;

/* One step under way. */
typedef struct {
    Frontier *frontier;
    const float *factors; /* NULL in a count */
    size_t most_made;
    size_t slot_count;
    bool failed; /* a count has overflowed, or has too many states */
} Pass;

void states_free(States *states) {
    free(states->keys);
    free(states->tallies);
    *states = (States){0};
}

static void reserve_states(States *states, size_t count, int words) {
    if (count > states->capacity) {
        states_free(states);
        states->keys = memory_new(count, (size_t)words * sizeof *states->keys);
        states->tallies = memory_new(count, sizeof *states->tallies);
        states->capacity = count;
    }
    states->count = 0;
}

void states_copy(States *to, const States *from, int words) {
    reserve_states(to, from->count + 1, words);
    memcpy(to->keys, from->keys, from->count * (size_t)words * sizeof *to->keys);
    memcpy(to->tallies, from->tallies, from->count * sizeof *to->tallies);
    to->count = from->count;
}

void frontier_begin(Frontier *frontier, const FrontierPlan *plan, Tally tally) {
    frontier_free(frontier);
    frontier->plan = plan;
    reserve_states(&frontier->states, 1, plan->words);
    frontier->states.tallies[0] = tally;
    frontier->states.count = !plan->contradictory;
}

void frontier_free(Frontier *frontier) {
    states_free(&frontier->states);
    states_free(&frontier->spare);
    free(frontier->slots);
    *frontier = (Frontier){0};
}

size_t frontier_most_states(const FrontierPlan *plan, int megabytes) {
    size_t bytes = 2 * ((size_t)plan->words * sizeof(uint64_t) + sizeof(Tally) + sizeof(uint32_t));
    size_t most = ((size_t)megabytes << 20) / bytes;
    return most < PLACE_MASK ? most : PLACE_MASK;
}

/* Adds the state's successors, of which there are at most two, and returns the new end. */
static Successor *expand(const Pass *pass, size_t state, Successor *end) {
    const Frontier *frontier = pass->frontier;
    const FrontierPlan *plan = frontier->plan;
    const FrontierStep *step = &plan->steps[frontier->step];
    const uint64_t *key = &frontier->states.keys[state * (size_t)plan->words];
    uint64_t flips[KEY_MOST_WORDS][2] = {{0}};
    float gains[2] = {1, 1};
    bool possible[2] = {true, true};
    for (int i = 0; i < step->change_count; i++) {
        const FieldChange *change = &plan->changes[step->first_change + i];
        const Edge *edges =
            &plan->edges[change->edges + 2 * (key[change->word] >> change->shift & change->mask)];
        for (int live = 0; live < 2; live++) {
            flips[change->word][live] ^= (uint64_t)edges[live].flip << change->shift;
            gains[live] *= edges[live].gain;
            possible[live] &= edges[live].gain > 0;
        }
    }
    for (unsigned live = 0; live < 2; live++) {
        uint64_t hash = 0;
        for (int word = 0; word < plan->words; word++) {
            end->key[word] = key[word] ^ flips[word][live];
            hash = (hash ^ hash >> 29 ^ end->key[word]) * 0x9e3779b97f4a7c15U;
        }
        end->hash = random_scramble(hash);
        end->tally = frontier->states.tallies[state];
        if (pass->factors) {
            float weight = end->tally.weight * gains[live] * pass->factors[live];
            weight = weight < MOST_WEIGHT ? weight : MOST_WEIGHT;
            end->tally.weight = weight > 1 / MOST_WEIGHT ? weight : 1 / MOST_WEIGHT;
            end->tally.choices = end->tally.choices << 1 | live;
        }
        end += possible[live];
    }
    return end;
}

static size_t first_slot(const Pass *pass, uint64_t hash) {
    return (size_t)((hash >> 32) * pass->slot_count >> 32);
}

static void merge(Pass *pass, Tally *tally, const Tally *other) {
    if (!pass->factors)
        pass->failed |= __builtin_add_overflow(tally->ways, other->ways, &tally->ways);
    else if (other->weight > tally->weight)
        *tally = *other;
}

static void insert(Pass *pass, const Successor *successor) {
    Frontier *frontier = pass->frontier;
    States *made = &frontier->spare;
    size_t words = (size_t)frontier->plan->words;
    uint32_t tag = (uint32_t)successor->hash & ~(uint32_t)PLACE_MASK;
    size_t at = first_slot(pass, successor->hash);
    for (; frontier->slots[at]; at = at + 1 == pass->slot_count ? 0 : at + 1) {
        size_t place = (frontier->slots[at] ^ tag) - 1;
        if (place >= PLACE_MASK)
            continue;
        uint64_t difference = 0;
        for (size_t word = 0; word < words; word++)
            difference |= made->keys[place * words + word] ^ successor->key[word];
        if (!difference) {
            merge(pass, &made->tallies[place], &successor->tally);
            return;
        }
    }
    if (made->count == pass->most_made) {
        pass->failed = true;
        return;
    }
    for (size_t word = 0; word < words; word++)
        made->keys[made->count * words + word] = successor->key[word];
    made->tallies[made->count++] = successor->tally;
    frontier->slots[at] = tag | (uint32_t)made->count;
}

static void begin_pass(Pass *pass) {
    Frontier *frontier = pass->frontier;
    size_t most = 2 * frontier->states.count;
    most = most < pass->most_made ? most : pass->most_made;
    if (most > frontier->spare.capacity) {
        size_t ample = 2 * most < pass->most_made ? 2 * most : pass->most_made;
        reserve_states(&frontier->spare, ample, frontier->plan->words);
    }
    frontier->spare.count = 0;
    pass->slot_count = 2 * most + 1;
    if (!frontier->slots || pass->slot_count > frontier->slot_capacity) {
        free(frontier->slots);
        frontier->slot_capacity = 2 * frontier->spare.capacity + 1;
        frontier->slots = memory_new(frontier->slot_capacity, sizeof *frontier->slots);
    }
    memset(frontier->slots, 0, pass->slot_count * sizeof *frontier->slots);
}

/* For the states from `state` up to `last`, which is left out. */
static void pass_over(Pass *pass, size_t state, size_t last) {
    const Frontier *frontier = pass->frontier;
    Successor batch[BATCH + 2];
    while (state < last) {
        Successor *end = batch;
        while (state < last && end < batch + BATCH)
            end = expand(pass, state++, end);
        for (const Successor *successor = batch; successor < end; successor++)
            __builtin_prefetch(&frontier->slots[first_slot(pass, successor->hash)]);
        for (const Successor *successor = batch; successor < end; successor++)
            insert(pass, successor);
    }
}

static void end_pass(Frontier *frontier) {
    States made = frontier->spare;
    frontier->spare = frontier->states;
    frontier->states = made;
    frontier->step++;
}

void frontier_weigh_step(Frontier *frontier, const float factors[2]) {
    Pass pass = {frontier, factors, .most_made = PLACE_MASK};
    begin_pass(&pass);
    pass_over(&pass, 0, frontier->states.count);
    end_pass(frontier);
}

static bool count_step(Frontier *frontier, size_t most, Deadline deadline) {
    Pass pass = {frontier, .most_made = most};
    begin_pass(&pass);
    for (size_t state = 0, last; state < frontier->states.count && !pass.failed; state = last) {
        last = state + STATES_BETWEEN_CHECKS;
        last = last < frontier->states.count ? last : frontier->states.count;
        meter_add(deadline.meter, COUNT_STATES, (int64_t)(last - state));
        pass_over(&pass, state, last);
        pass.failed |= deadline_passed(deadline);
    }
    end_pass(frontier);
    return !pass.failed;
}

bool frontier_count(const NarrowProblem *problem, int megabytes, Deadline deadline, Count *count) {
    LOCAL(FrontierPlan, plan, frontier_plan_free);
    LOCAL(Frontier, frontier, frontier_free);
    FrontierLayout layout = {COUNT_MOST_WORDS, .density = 0.5F};
    if (!frontier_plan_build(problem, layout, deadline, &plan))
        return false;
    frontier_begin(&frontier, &plan, (Tally){.ways = 1});
    bool counted = true;
    while (counted && frontier.states.count > 0 && frontier.step < plan.step_count)
        counted = count_step(&frontier, frontier_most_states(&plan, megabytes), deadline);
    *count = 0;
    for (size_t i = 0; counted && i < frontier.states.count; i++)
        counted = !__builtin_add_overflow(*count, frontier.states.tallies[i].ways, count);
    return counted;
}
