#include "solver/orphan.h"

#include <string.h>

const char *ancestry_name(Ancestry ancestry) {
    static const char *const NAMES[] = {
        [ANCESTRY_UNDECIDED] = "undecided",
        [ANCESTRY_HAS_PARENT] = "has a parent",
        [ANCESTRY_GARDEN_OF_EDEN] = "garden of eden",
        [ANCESTRY_ORPHAN] = "orphan",
    };
    return NAMES[ancestry];
}

void orphans_copy(Orphans *to, const Orphans *from) {
    memcpy(to, from, offsetof(Orphans, items) + (size_t)from->count * sizeof(Orphan));
}

typedef struct {
    const CatalogueEntry *entry;
    Orphans *orphans;
} Matching;

static void add_match(void *context, const Shape *placed) {
    Matching *matching = context;
    Orphans *orphans = matching->orphans;
    orphans->ancestry = ANCESTRY_ORPHAN;
    if (orphans->count < ORPHANS_MOST)
        orphans->items[orphans->count++] = (Orphan){*placed, matching->entry, false};
}

void orphans_match(const Catalogue *catalogue, Space space, const Board *board, Orphans *orphans) {
    orphans->ancestry = ANCESTRY_UNDECIDED;
    orphans->edges_to_blame = false;
    orphans->count = 0;
    for (int i = 0; catalogue && i < catalogue->count; i++) {
        Matching matching = {&catalogue->entries[i], orphans};
        if (matching.entry->orphan)
            shape_find(&matching.entry->shape, space, board, add_match, &matching);
    }
}
