/* Priors for windows that depend on an older generation's pins, or lie near an edge. Each prior is
 * counted from soups with those pins imposed. It depends only on the pins and on the window's
 * place, so it is cached. LocalPriors belong to one thread at a time. */
#ifndef RETROLIFE_SOLVER_BELIEF_LOCAL_PRIOR_H
#define RETROLIFE_SOLVER_BELIEF_LOCAL_PRIOR_H

#include "pins/pin_map.h"
#include "solver/belief/prior.h"

typedef struct LocalPriors LocalPriors;

/* Borrows the priors. */
LocalPriors *local_priors_new(Priors *priors);
void local_priors_free(LocalPriors *local);

/* The pins of the generations older than `generation`, and how to count priors under them. */
typedef struct {
    const PinMap *pins;
    int generation, delta;
    int age;            /* of the soups that the generation should resemble */
    int variant;        /* from 0: no one way of counting suits all pins, so attempts vary this */
    const PinMap *soft; /* or NULL */
    int soft_halvings;  /* see solver/belief/soups.h */
} PinnedPast;

/* The cells of the generation's box whose windows may need a local prior. */
void local_priors_reach(const PinnedPast *past, Board *cells);

/* Fills in the weights, as in a Prior, for the window round this cell. False if the usual prior
 * serves for that window. */
bool local_priors_get(LocalPriors *local, const PinnedPast *past, Cell centre, ChildKind child,
                      LogWeight weights[WINDOW_STATES]);

#endif
