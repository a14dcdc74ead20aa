/* Belief propagation, used to draw parents at random. The search wants one good parent; this wants
 * every parent as often as it really occurs. A Sampler is scratch space for one thread. */
#ifndef RETROLIFE_SOLVER_LIKELIEST_SAMPLER_H
#define RETROLIFE_SOLVER_LIKELIEST_SAMPLER_H

#include "life/random.h"
#include "solver/belief/sites.h"
#include "solver/likeliest/chances.h"

typedef struct Sampler Sampler;

Sampler *sampler_new(Kernel kernel);
void sampler_free(Sampler *sampler);

/* The sampler's windows. Build them with sites_build before calling sampler_settle. */
Sites *sampler_sites(Sampler *sampler);

/* Lets the beliefs about a parent settle, in the task's number of sweeps. `held` gives the cells
 * that are not free. `beliefs` gets the probability of each cell. */
void sampler_settle(Sampler *sampler, const BeliefTask *task, const Board *held, Chances *beliefs);

/* Sets the free cells of `parent` to a random draw from the beliefs that last settled. Each call
 * makes another draw. A draw may miss a few cells of the child. */
void sampler_draw(Sampler *sampler, Random *random, Board *parent);

#endif
