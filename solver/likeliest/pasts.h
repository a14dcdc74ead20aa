/* A first estimate of the past: beliefs, averaged over many pasts that are drawn at random. Beyond
 * the first step back, its probabilities are too near 0 and 1. */
#ifndef RETROLIFE_SOLVER_LIKELIEST_PASTS_H
#define RETROLIFE_SOLVER_LIKELIEST_PASTS_H

#include "solver/deadline.h"
#include "solver/likeliest/chances.h"
#include "solver/likeliest/context.h"

/* Pasts that are drawn further back than this say nothing more. */
enum { DRAWN_DEPTH = 5 };

typedef struct {
    int depth;
    Chances mean[DRAWN_DEPTH + 1]; /* by generations back; [0] is the target */
} Averages;

void averages_free(Averages *averages);
#define LOCAL_AVERAGES(name) LOCAL(Averages, name, averages_free)

/* Scratch space and priors, for one thread at a time. */
typedef struct Pasts Pasts;

Pasts *pasts_new(Kernel kernel);
void pasts_free(Pasts *pasts);

/* Averages back to `generation`, or to DRAWN_DEPTH if that is nearer. The numbers depend on the
 * evidence alone. False if the deadline passed first. */
bool pasts_average(Pasts *pasts, const Evidence *evidence, int generation, Deadline deadline,
                   Averages *averages);

/* For fitting: the context weights in use, and the windows as the last beliefs left them. */
Context *pasts_context(Pasts *pasts);
const Sites *pasts_sites(Pasts *pasts);

#endif
