/* The program that fits the weights in solver/likeliest, from boards that it generates. `make
 * weights` runs it. Everything is seeded, and runs on one thread. */
#ifndef RETROLIFE_BUILD_AUX_FIT_FIT_H
#define RETROLIFE_BUILD_AUX_FIT_FIT_H

#include "solver/likeliest/pasts.h"

/* The boards of the 2014 competition. */
#define FIT_SPACE ((Space){.edges = EDGES_DEAD, .height = 20, .width = 20})

/* A board by Kaggle's recipe, and its true past. A delta of 0 is drawn from 1 to 5.
 */
void fit_draw(Space space, int delta, Random *random, Puzzle *puzzle, Chain *past);

/* Prints numbers as the body of a C array. */
void fit_print(const int16_t *numbers, size_t count);

/* Each prints a file of weights. The network is fitted to the context weights that are built in. */
void fit_context(void);
void fit_network(void);

#endif
