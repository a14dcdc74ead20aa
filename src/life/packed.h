/* The boards of a chain or of marks in one small block, for keeping many of them. */
#ifndef RETROLIFE_LIFE_PACKED_H
#define RETROLIFE_LIFE_PACKED_H

#include "life/board.h"

typedef struct PackedBoards PackedBoards;

/* Packs `boards[0]` to `boards[depth]`. The caller frees the result with free(). */
PackedBoards *boards_pack(const Board *boards, int depth);
/* Returns the depth. */
int boards_unpack(Board *boards, const PackedBoards *packed);

#endif
