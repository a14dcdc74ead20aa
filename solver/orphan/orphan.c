#include "solver/orphan/orphan.h"

const char *ancestry_name(Ancestry ancestry) {
    static const char *const NAMES[] = {
        [ANCESTRY_UNDECIDED] = "undecided",
        [ANCESTRY_HAS_PARENT] = "has a parent",
        [ANCESTRY_GARDEN_OF_EDEN] = "garden of eden",
        [ANCESTRY_ORPHAN] = "orphan",
    };
    return NAMES[ancestry];
}

void orphans_free(Orphans *orphans) {
    for (int i = 0; i < ORPHANS_MOST; i++)
        shape_free(&orphans->items[i].shape);
    orphans->count = 0;
    board_free(&orphans->parent);
}

void orphans_copy(Orphans *to, const Orphans *from) {
    to->ancestry = from->ancestry;
    to->edges_to_blame = from->edges_to_blame;
    board_copy(&to->parent, &from->parent);
    to->count = from->count;
    for (int i = 0; i < from->count; i++) {
        shape_copy(&to->items[i].shape, &from->items[i].shape);
        to->items[i].known = from->items[i].known;
        to->items[i].minimal = from->items[i].minimal;
    }
}

void orphans_mark(const Orphans *orphans, Space space, Board *marks) {
    for (int i = 0; i < orphans->count; i++)
        shape_mark(&orphans->items[i].shape, space, marks);
}

static void add_match(void *context, const CatalogueEntry *entry, const Shape *placed) {
    Orphans *orphans = context;
    orphans->ancestry = ANCESTRY_ORPHAN;
    if (orphans->count == ORPHANS_MOST)
        return;
    Orphan *orphan = &orphans->items[orphans->count++];
    shape_copy(&orphan->shape, placed);
    orphan->known = entry;
    orphan->minimal = false;
}

void orphans_match(const Catalogue *catalogue, Space space, const Board *board,
                   const Board *dont_care, Orphans *orphans) {
    orphans->ancestry = ANCESTRY_UNDECIDED;
    orphans->edges_to_blame = false;
    orphans->count = 0;
    catalogue_find_orphans(catalogue, space, board, dont_care, add_match, orphans);
}
