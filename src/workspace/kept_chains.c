#include "workspace/kept_chains.h"

void kept_free(KeptChains *kept) {
    for (int i = 0; i < KEPT_MOST; i++)
        board_free(&kept->items[i].start);
    kept->count = 0;
}

void kept_copy(KeptChains *to, const KeptChains *from) {
    for (to->count = 0; to->count < from->count;)
        kept_add(to, from->items[to->count].delta, &from->items[to->count].start);
}

int kept_find(const KeptChains *kept, int delta, const Board *start) {
    for (int i = 0; i < kept->count; i++)
        if (kept->items[i].delta == delta &&
            board_distance_anywhere(&kept->items[i].start, start) == 0)
            return i;
    return -1;
}

void kept_add(KeptChains *kept, int delta, const Board *start) {
    kept->items[kept->count].delta = delta;
    board_copy(&kept->items[kept->count++].start, start);
}

void kept_remove(KeptChains *kept, int place) {
    for (kept->count--; place < kept->count; place++) {
        kept->items[place].delta = kept->items[place + 1].delta;
        board_copy(&kept->items[place].start, &kept->items[place + 1].start);
    }
}
