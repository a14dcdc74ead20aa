#include "life/chain.h"

#include "life/memory.h"

#include <string.h>

struct PackedChain {
    int depth;
    unsigned char bytes[];
};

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

int chain_population(const Chain *chain, int from) {
    int count = 0;
    for (int g = from; g <= chain->depth; g++)
        count += board_population(&chain->board[g]);
    return count;
}

PackedChain *chain_pack(const Chain *chain) {
    size_t size = sizeof(PackedChain);
    for (int g = 0; g <= chain->depth; g++)
        size += board_bytes(&chain->board[g]);
    PackedChain *packed = memory_new(1, size);
    packed->depth = chain->depth;
    unsigned char *at = packed->bytes;
    for (int g = 0; g <= chain->depth; g++) {
        memcpy(at, &chain->board[g], board_bytes(&chain->board[g]));
        at += board_bytes(&chain->board[g]);
    }
    return packed;
}

void chain_unpack(Chain *chain, const PackedChain *packed) {
    chain->depth = packed->depth;
    const unsigned char *at = packed->bytes;
    for (int g = 0; g <= chain->depth; g++) {
        Board *board = &chain->board[g];
        memcpy(board, at, offsetof(Board, words));
        memcpy(board, at, board_bytes(board));
        at += board_bytes(board);
    }
}
