/* One board for each generation from the target back. It owns its boards, as life/board.h says. */
#ifndef RETROLIFE_LIFE_CHAIN_H
#define RETROLIFE_LIFE_CHAIN_H

#include "life/space.h"

typedef struct {
    int depth; /* the oldest generation that has a board; it may be lowered freely */
    Board board[MAX_DELTA + 1]; /* by generations back; [0] is where the start leads */
} Chain;

void chain_free(Chain *chain);
#define LOCAL_CHAIN(name) LOCAL(Chain, name, chain_free)

/* Empty boards for generations 0 to `depth`. */
void chain_init(Chain *chain, Space space, int depth);
/* Adds empty boards, if need be, to reach `depth`. */
void chain_deepen(Chain *chain, Space space, int depth);
void chain_copy(Chain *to, const Chain *from);

/* Recomputes every generation newer than `generation` from it. */
void chain_replay(Chain *chain, Space space, int generation);
void chain_from_start(Chain *chain, Space space, int delta, const Board *start);

/* The cells of generation - 1 that `generation` does not produce. Returns how many. */
int chain_misses(const Chain *chain, Space space, int generation, Board *misses);

/* False past the chain's depth. */
static inline bool chain_get(const Chain *chain, int generation, Cell cell) {
    return generation <= chain->depth && board_get(&chain->board[generation], cell);
}

/* How many generations, from the newest, two chains have in common. */
int chain_shared_generations(const Chain *a, const Chain *b);

/* Cuts or pads every board to its box in another space. */
void chain_reframe(Chain *chain, Space space);

#endif
