/* Builds a chain as solver/guided/chain_builder.h does, but tile by tile, for a large board. A
 * chain may have misses in any generation, so that one hard spot does not hold up the rest of the
 * board. */
#ifndef RETROLIFE_SOLVER_GUIDED_TILED_BUILDER_H
#define RETROLIFE_SOLVER_GUIDED_TILED_BUILDER_H

#include "solver/guided/chain_builder.h"

/* Adds one generation, and mends it until several passes gain nothing. Returns how many misses the
 * chain has. */
int tiled_add_generation(const ChainBuilder *builder, Chain *chain);

/* Tries once more at every spot that has misses. From pass 1 on, the generations round a spot are
 * chosen anew. Returns how many cells the chain then misses, in all its generations. */
int tiled_mend(const ChainBuilder *builder, Chain *chain, int pass);

/* The newest generation that misses any cell, or 0. */
int tiled_first_inexact(const SearchState *search, const Chain *chain);

#endif
