#include "life/catalogue.h"

#include <stdlib.h>

void catalogue_free(Catalogue *catalogue) {
    for (int i = 0; catalogue && i < catalogue->count; i++)
        shape_free(&catalogue->entries[i].shape);
    free(catalogue);
}
