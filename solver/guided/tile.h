/* A part of a large board, cut out as a small search of its own, and the threads that work through
 * many of them.
 *
 * A tile has a core, the cells within some reach of that, which may change, and a frame, which is
 * held still. A tile starts only when all earlier ones that overlap it are done, so the result is
 * the same on any number of threads. */
#ifndef RETROLIFE_SOLVER_GUIDED_TILE_H
#define RETROLIFE_SOLVER_GUIDED_TILE_H

#include "solver/state/search_state.h"

#include <stdlib.h>

/* All its boards have their top left at row 0, column 0. */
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
    /* Called on any thread. Returns the newest generation of the tile's work that goes back into
     * the chain, with all older ones; or 0 for none. */
    int (*work)(const void *context, Tile *tile);
    const void *context;
} Tiling;

static inline void tiling_free(Tiling *tiling) {
    free(tiling->cores);
}

/* Under a symmetry, tiles would not be independent. */
bool tiles_suit(const SearchState *search);

/* Makes a tile a problem of its own, whose chain is whatever its start leads to. That chain goes
 * wrong from the cuts inwards, so the frame must be twice the delta. Only the demands that a change
 * of the start can reach are left. */
void tile_stand_alone(Tile *tile);

void tiling_add(Tiling *tiling, Box core);
/* Covers a box with cores of about this side, neighbours far apart in the order. */
void tiling_add_grid(Tiling *tiling, Box box, int side);
void tiling_run(const Tiling *tiling, SearchState *search, Chain *chain);

#endif
