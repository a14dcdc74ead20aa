/* Published patterns: orphans, and others that are there to be stamped. Read-only once built. */
#ifndef RETROLIFE_LIFE_CATALOGUE_H
#define RETROLIFE_LIFE_CATALOGUE_H

#include "life/shape.h"

enum { CATALOGUE_MOST = 40, CATALOGUE_TEXT = 96 };

typedef struct {
    char name[CATALOGUE_TEXT];
    char kind[CATALOGUE_TEXT];   /* such as "still life" */
    char finder[CATALOGUE_TEXT]; /* may be empty */
    int year;
    bool orphan; /* if not, it is there only to be stamped */
    Shape shape;
} CatalogueEntry;

typedef struct {
    int count;
    CatalogueEntry entries[CATALOGUE_MOST];
} Catalogue;

/* Calls `found` for each place where one of its orphans lies on the board. They are Life's, so
 * under another rule there are none. `catalogue` and `dont_care` may be NULL. */
typedef void CatalogueFound(void *context, const CatalogueEntry *entry, const Shape *placed);
void catalogue_find_orphans(const Catalogue *catalogue, Space space, const Board *board,
                            const Board *dont_care, CatalogueFound *found, void *context);
bool catalogue_holds_orphan(const Catalogue *catalogue, Space space, const Board *board,
                            const Board *dont_care);
/* An orphan of the catalogue that is a part of this one, or that this one is a part of, in any
 * orientation. NULL if there is none. Of `space`, only the rule counts. */
const CatalogueEntry *catalogue_identify(const Catalogue *catalogue, Space space,
                                         const Shape *orphan);

/* Accepts NULL. */
void catalogue_free(Catalogue *catalogue);

#endif
