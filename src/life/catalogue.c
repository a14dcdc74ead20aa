#include "life/catalogue.h"

#include <stdlib.h>

void catalogue_free(Catalogue *catalogue) {
    for (int i = 0; catalogue && i < catalogue->count; i++)
        shape_free(&catalogue->entries[i].shape);
    free(catalogue);
}

typedef struct {
    const CatalogueEntry *entry;
    CatalogueFound *found;
    void *context;
    Space space;
    const Board *dont_care;
} Matching;

static void pass_on(void *context, const Shape *placed) {
    const Matching *matching = context;
    BOARD_EACH (cell, &placed->fixed)
        if (matching->dont_care &&
            board_get(matching->dont_care, space_wrap(matching->space, cell)))
            return;
    matching->found(matching->context, matching->entry, placed);
}

void catalogue_find_orphans(const Catalogue *catalogue, Space space, const Board *board,
                            const Board *dont_care, CatalogueFound *found, void *context) {
    for (int i = 0; catalogue && rule_is_life(&space.rule) && i < catalogue->count; i++) {
        Matching matching = {&catalogue->entries[i], found, context, space, dont_care};
        if (matching.entry->orphan)
            shape_find(&matching.entry->shape, space, board, pass_on, &matching);
    }
}

static void note_found(void *any, const CatalogueEntry *entry, const Shape *placed) {
    (void)entry, (void)placed;
    *(bool *)any = true;
}

bool catalogue_holds_orphan(const Catalogue *catalogue, Space space, const Board *board,
                            const Board *dont_care) {
    bool any = false;
    catalogue_find_orphans(catalogue, space, board, dont_care, note_found, &any);
    return any;
}

typedef struct {
    const Board *fixed;
    bool found;
} Covering;

static void note_if_covered(void *context, const Shape *placed) {
    Covering *covering = context;
    BOARD_EACH (cell, &placed->fixed)
        if (!board_get(covering->fixed, cell))
            return;
    covering->found = true;
}

static bool is_part_of(const Shape *part, const Shape *whole) {
    Covering covering = {&whole->fixed, false};
    shape_find(part, (Space){.edges = EDGES_OPEN}, &whole->live, note_if_covered, &covering);
    return covering.found;
}

const CatalogueEntry *catalogue_identify(const Catalogue *catalogue, Space space,
                                         const Shape *orphan) {
    for (int i = 0; catalogue && rule_is_life(&space.rule) && i < catalogue->count; i++) {
        const CatalogueEntry *entry = &catalogue->entries[i];
        if (entry->orphan &&
            (is_part_of(orphan, &entry->shape) || is_part_of(&entry->shape, orphan)))
            return entry;
    }
    return NULL;
}
