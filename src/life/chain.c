#include "life/chain.h"

void chain_free(Chain *chain) {
    for (int g = 0; g <= MAX_DELTA; g++)
        if (chain->board[g].words)
            board_free(&chain->board[g]);
    chain->depth = 0;
}

void chain_init(Chain *chain, Space space, int depth) {
    chain->depth = -1;
    chain_deepen(chain, space, depth);
}

void chain_deepen(Chain *chain, Space space, int depth) {
    while (chain->depth < depth) {
        chain->depth++;
        board_init(&chain->board[chain->depth], space_box(space, chain->depth));
    }
}

void chain_copy(Chain *to, const Chain *from) {
    to->depth = from->depth;
    for (int g = 0; g <= from->depth; g++)
        board_copy(&to->board[g], &from->board[g]);
}

void chain_replay(Chain *chain, Space space, int generation) {
    for (int g = generation; g > 0; g--)
        space_step(space, &chain->board[g], &chain->board[g - 1]);
}

void chain_from_start(Chain *chain, Space space, int delta, const Board *start) {
    chain->depth = delta;
    board_reframe(&chain->board[delta], space_box(space, delta), start);
    chain_replay(chain, space, delta);
}

int chain_misses(const Chain *chain, Space space, int generation, Board *misses) {
    space_step(space, &chain->board[generation], misses);
    board_xor(misses, &chain->board[generation - 1]);
    return board_population(misses);
}

int chain_shared_generations(const Chain *a, const Chain *b) {
    int shared = 0;
    while (shared < int_min(a->depth, b->depth) &&
           board_equal(&a->board[shared + 1], &b->board[shared + 1]))
        shared++;
    return shared;
}

void chain_reframe(Chain *chain, Space space) {
    for (int g = 0; g <= chain->depth; g++)
        board_reframe(&chain->board[g], space_box(space, g), &chain->board[g]);
}
