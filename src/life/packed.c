#include "life/packed.h"

#include "life/memory.h"

#include <string.h>

/* Each board is its box, and then its words. */
struct PackedBoards {
    int depth;
    unsigned char bytes[];
};

static size_t word_bytes(const Board *board) {
    return (size_t)board_word_count(board) * sizeof *board->words;
}

PackedBoards *boards_pack(const Board *boards, int depth) {
    size_t size = sizeof(PackedBoards);
    for (int g = 0; g <= depth; g++)
        size += sizeof(Box) + word_bytes(&boards[g]);
    PackedBoards *packed = memory_new(1, size);
    packed->depth = depth;
    unsigned char *at = packed->bytes;
    for (const Board *board = boards; board <= boards + depth; board++) {
        memcpy(at, &board->box, sizeof(Box));
        if (board->words)
            memcpy(at + sizeof(Box), board->words, word_bytes(board));
        at += sizeof(Box) + word_bytes(board);
    }
    return packed;
}

int boards_unpack(Board *boards, const PackedBoards *packed) {
    const unsigned char *at = packed->bytes;
    for (Board *board = boards; board <= boards + packed->depth; board++) {
        Box box;
        memcpy(&box, at, sizeof box);
        board_resize(board, box);
        memcpy(board->words, at + sizeof box, word_bytes(board));
        at += sizeof box + word_bytes(board);
    }
    return packed->depth;
}
