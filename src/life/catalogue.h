/* Published patterns that have no parent, or no grandparent. Read-only once built. */
#ifndef RETROLIFE_LIFE_CATALOGUE_H
#define RETROLIFE_LIFE_CATALOGUE_H

#include "life/shape.h"

enum { CATALOGUE_MOST = 16, CATALOGUE_TEXT = 96 };

typedef struct {
    char name[CATALOGUE_TEXT];
    char finder[CATALOGUE_TEXT];
    int year;
    bool orphan; /* if not, it is there only to be stamped */
    Shape shape;
} CatalogueEntry;

typedef struct {
    int count;
    CatalogueEntry entries[CATALOGUE_MOST];
} Catalogue;

/* Accepts NULL. */
void catalogue_free(Catalogue *catalogue);

#endif
