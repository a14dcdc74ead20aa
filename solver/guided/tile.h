/* A part of a large board, cut out as a small search of its own, and the threads that work through
 * many such tiles.
 *
 * From the inside out, a tile has a core, a band of `reach` cells and a band of `frame` cells. The
 * core and the reach may change, and the frame is held still. A tile starts only when all earlier
 * tiles that overlap it are done, so the result is the same on any number of threads. */
#ifndef RETROLIFE_SOLVER_GUIDED_TILE_H
#define RETROLIFE_SOLVER_GUIDED_TILE_H

#include "solver/state/search_state.h"

#include <stdlib.h>

/* All of a tile's boards have their top left at row 0, column 0. */
typedef struct {
    SearchState *search; /* its work is the tile's part of the chain */
    Board core;
    Board pending; /* the cores of later tiles */
    Marks held, unchecked;
    Puzzle puzzle;
    PinMap soft;
    Chain before;
    size_t index;
    int newest_changed; /* what the tiling's `work` returned */
} Tile;

typedef struct {
    Box *cores; /* on a torus they may lie across its seams */
    size_t count, capacity;
    int reach, frame;
    /* Works on a tile, on any thread. Returns a generation: the tile's changes to that generation
     * and all older ones are copied back into the chain. Returns 0 to copy nothing back. */
    int (*work)(const void *context, Tile *tile);
    const void *context;
} Tiling;

static inline void tiling_free(Tiling *tiling) {
    free(tiling->cores);
}

/* Whether the search should work in tiles. Under a symmetry it never does, since tiles would not be
 * independent. */
bool tiles_suit(const SearchState *search);

/* Makes a tile a problem of its own, whose chain is whatever its start leads to. Errors spread in
 * from the tile's cut sides, one cell in each generation, so the frame must be twice the delta.
 * Pins that no change of the start can reach are dropped. */
void tile_stand_alone(Tile *tile);

void tiling_add(Tiling *tiling, Box core);
/* Covers a box with cores of about this side. Neighbouring cores come far apart in the order, so
 * that threads seldom wait for each other. */
void tiling_add_grid(Tiling *tiling, Box box, int side);
void tiling_run(const Tiling *tiling, SearchState *search, Chain *chain);

#endif
