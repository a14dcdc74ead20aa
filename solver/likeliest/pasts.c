#include "solver/likeliest/pasts.h"

#include "life/memory.h"
#include "solver/likeliest/sampler.h"

#include <stdlib.h>

/* The fitted weights depend on these constants. */
enum { PAST_COUNT = 20, FIRST_SWEEPS = 16, SWEEPS = 6, START_AGE = 6 };

/* The target is certain. A drawn generation may hold an orphan, so its rule is only a penalty. */
typedef enum { FOR_TARGET, FOR_DRAWN, CHILD_SOURCES } ChildSource;

static const PriorRecipe RECIPES[CHILD_SOURCES] = {
    [FOR_TARGET] = {.soups = 128, .density = 0.45F, .power = 1.15F, .rule_penalty = 32},
    [FOR_DRAWN] = {.soups = 128, .density = 0.45F, .power = 1.15F, .rule_penalty = 11},
};

struct Pasts {
    Context *context;
    Sampler *sampler;
    Priors priors[CHILD_SOURCES];
    LocalPriors *local[CHILD_SOURCES];
    Board drawn[PAST_COUNT]; /* the oldest generation so far of each past */
};

void averages_free(Averages *averages) {
    for (int g = 0; g <= DRAWN_DEPTH; g++)
        chances_free(&averages->mean[g]);
}

Pasts *pasts_new(Kernel kernel) {
    Pasts *pasts = memory_new(1, sizeof *pasts);
    pasts->sampler = sampler_new(kernel);
    pasts->context = context_new();
    for (int i = 0; i < CHILD_SOURCES; i++) {
        pasts->priors[i].recipe = RECIPES[i];
        pasts->local[i] = local_priors_new(&pasts->priors[i]);
    }
    return pasts;
}

void pasts_free(Pasts *pasts) {
    sampler_free(pasts->sampler);
    context_free(pasts->context);
    for (int i = 0; i < CHILD_SOURCES; i++)
        local_priors_free(pasts->local[i]);
    for (int i = 0; i < PAST_COUNT; i++)
        board_free(&pasts->drawn[i]);
    free(pasts);
}

Context *pasts_context(Pasts *pasts) {
    return pasts->context;
}

const Sites *pasts_sites(Pasts *pasts) {
    return sampler_sites(pasts->sampler);
}

/* The task for one generation. The caller adds the child and the free cells. */
static BeliefTask task_for(Pasts *pasts, const Evidence *evidence, int generation) {
    enum { SMOOTH_VARIANT = 1 }; /* of local priors: the one that assumes no purpose in the pins */
    ChildSource source = generation == 1 ? FOR_TARGET : FOR_DRAWN;
    int age = START_AGE + evidence->delta - generation;
    return (BeliefTask){
        .space = evidence->space,
        .dont_care = &evidence->unchecked.at[generation - 1],
        .prior = priors_get(&pasts->priors[source], &evidence->space.rule, age),
        .local = evidence->pinned ? pasts->local[source] : NULL,
        .past = {&evidence->pins, generation, evidence->delta, age, .variant = SMOOTH_VARIANT},
        .sweeps = generation == 1 ? FIRST_SWEEPS : SWEEPS,
        .deadline = deadline_in(INFINITY, NULL),
        .generation = generation,
        .policy = &POLICY_DEFAULTS,
    };
}

/* Takes every past one generation further back. The oldest generation needs no draws. */
static bool step_back(Pasts *pasts, const Evidence *evidence, int generation, Deadline deadline,
                      Averages *averages) {
    LOCAL_BOARD(free_cells);
    pin_map_fixed(&evidence->pins, generation, &free_cells);
    board_invert(&free_cells);
    LOCAL_BOARD(held);
    board_init(&held, free_cells.box);
    pin_map_impose(&evidence->pins, generation, &held);
    BeliefTask task = task_for(pasts, evidence, generation);
    task.free = &free_cells;

    Chances *mean = &averages->mean[generation];
    chances_init(mean, held.box);
    int children = generation == 1 ? 1 : PAST_COUNT;
    LOCAL_CHANCES(beliefs);
    Sites *sites = sampler_sites(pasts->sampler);
    for (int i = 0; i < PAST_COUNT; i++) {
        if (deadline_passed(deadline))
            return false;
        if (i < children) {
            task.child = generation == 1 ? &evidence->target : &pasts->drawn[i];
            sites_build(sites, &task, &held);
            if (rule_is_life(&evidence->space.rule))
                context_apply(pasts->context, evidence, generation, task.child, sites);
            sampler_settle(pasts->sampler, &task, &held, &beliefs);
            meter_add(deadline.meter, COUNT_UPDATES, (int64_t)sites->count * task.sweeps);
            for (int k = 0; k < box_area(mean->box); k++)
                mean->alive[k] += beliefs.alive[k] / (float)children;
        }
        if (generation < averages->depth) {
            Random random =
                random_new(evidence->seed * DRAWN_DEPTH + (uint64_t)generation, (uint64_t)i);
            board_copy(&pasts->drawn[i], &held);
            sampler_draw(pasts->sampler, &random, &pasts->drawn[i]);
        }
    }
    return true;
}

bool pasts_average(Pasts *pasts, const Evidence *evidence, int generation, Deadline deadline,
                   Averages *averages) {
    averages->depth = int_min(generation, DRAWN_DEPTH);
    chances_init(&averages->mean[0], evidence->target.box);
    BOARD_EACH (cell, &evidence->target)
        *chances_at(&averages->mean[0], cell) = 1;
    for (int g = 1; g <= averages->depth; g++)
        if (!step_back(pasts, evidence, g, deadline, averages))
            return false;
    return true;
}
