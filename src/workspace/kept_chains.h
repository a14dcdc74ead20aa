/* Chains that the user has kept, each as its start. Zeroed, there are none; it owns its boards. */
#ifndef RETROLIFE_WORKSPACE_KEPT_CHAINS_H
#define RETROLIFE_WORKSPACE_KEPT_CHAINS_H

#include "life/board.h"

enum { KEPT_MOST = 24 };

typedef struct {
    int delta;
    Board start;
} KeptChain;

typedef struct {
    KeptChain items[KEPT_MOST];
    int count;
} KeptChains;

void kept_free(KeptChains *kept);
void kept_copy(KeptChains *to, const KeptChains *from);
/* Its place, or -1. */
int kept_find(const KeptChains *kept, int delta, const Board *start);
/* There must be room. */
void kept_add(KeptChains *kept, int delta, const Board *start);
void kept_remove(KeptChains *kept, int place);

#endif
