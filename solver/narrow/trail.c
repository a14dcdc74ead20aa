#include "solver/narrow/trail.h"

#include "life/memory.h"
#include "life/symmetry.h"

#include <stdlib.h>

static void drop_last(Trail *trail) {
    States *last = &trail->stops[--trail->count];
    trail->states -= last->count;
    states_free(last);
}

void trail_free(Trail *trail) {
    while (trail->count > 0)
        drop_last(trail);
    free(trail->stops);
    *trail = (Trail){0};
}

static void point_at_last_stop(Frontier *frontier) {
    for (size_t i = 0; i < frontier->states.count; i++)
        frontier->states.tallies[i].earlier = (uint32_t)i;
}

/* Keeps only those states of a stop that the next stop points to. */
static void thin_out(Trail *trail, size_t stop, int words) {
    States *states = &trail->stops[stop];
    States *later = &trail->stops[stop + 1];
    uint32_t *places = memory_new(states->count, sizeof *places);
    for (size_t i = 0; i < later->count; i++)
        places[later->tallies[i].earlier] = 1;
    States kept = *states;
    kept.count = 0;
    for (size_t i = 0; i < states->count; i++) {
        if (!places[i])
            continue;
        memmove(&kept.keys[kept.count * (size_t)words], &states->keys[i * (size_t)words],
                (size_t)words * sizeof *kept.keys);
        kept.tallies[kept.count] = states->tallies[i];
        places[i] = (uint32_t)kept.count++;
    }
    for (size_t i = 0; i < later->count; i++)
        later->tallies[i].earlier = places[later->tallies[i].earlier];
    trail->states -= states->count - kept.count;
    *states = (States){0};
    states_copy(states, &kept, words);
    states_free(&kept);
    free(places);
}

void trail_add(Trail *trail, Frontier *frontier, size_t most) {
    int words = frontier->plan->words;
    trail->stops = memory_reserve(trail->stops, &trail->capacity, trail->count + 1, sizeof(States));
    trail->stops[trail->count] = (States){0};
    states_copy(&trail->stops[trail->count++], &frontier->states, words);
    trail->states += frontier->states.count;
    point_at_last_stop(frontier);
    if (trail->states > most)
        for (size_t later = trail->count - 1; later > 0; later--)
            thin_out(trail, later - 1, words);
}

void trail_go_back(Trail *trail, Frontier *frontier, int step) {
    while (trail->count > 1 + (size_t)step / TRAIL_SPACING)
        drop_last(trail);
    frontier->step = (int)(trail->count - 1) * TRAIL_SPACING;
    states_copy(&frontier->states, &trail->stops[trail->count - 1], frontier->plan->words);
    point_at_last_stop(frontier);
}

void trail_read(const Trail *trail, const Frontier *frontier, Tally tally, const Space *space,
                Chain *chain) {
    for (int step = frontier->step; step > 0; step--) {
        if (step % TRAIL_SPACING == 0)
            tally = trail->stops[step / TRAIL_SPACING].tallies[tally.earlier];
        const FrontierStep *chosen = &frontier->plan->steps[step - 1];
        symmetry_set(space, &chain->board[chosen->generation], chosen->cell, tally.choices & 1);
        tally.choices >>= 1;
    }
}
