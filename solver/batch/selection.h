/* Which rows of a file a batch is about: a list of ids, a shard, or both. Zeroed, it takes all. */
#ifndef RETROLIFE_SOLVER_BATCH_SELECTION_H
#define RETROLIFE_SOLVER_BATCH_SELECTION_H

#include "files/document.h"
#include "life/memory.h"

typedef struct {
    const char *ids; /* "5,7-9", or NULL; borrowed */
    int shard, shards;
} Selection;

bool selection_valid_ids(const char *ids);
bool selection_parse_shard(const char *text, Selection *selection);

typedef struct {
    size_t *items; /* places in the set, in the file's order; the owner frees them */
    size_t count;
} Rows;

static inline void rows_free(Rows *rows) {
    free(rows->items);
}

/* Fails if an id, or every id of a range, is missing from the document. */
bool selection_rows(Selection selection, const Document *document, Rows *rows, Error *error);

#endif
