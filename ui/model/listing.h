/* The list of a document's puzzles: which rows it shows, and in what order. Zeroed, it shows all.
 */
#ifndef RETROLIFE_UI_MODEL_LISTING_H
#define RETROLIFE_UI_MODEL_LISTING_H

#include "io/error.h"
#include "solver/question.h"

typedef enum {
    COLUMN_ID,
    COLUMN_DELTA,
    COLUMN_POPULATION,
    COLUMN_OUTCOME,
    COLUMN_WRONG,
    COLUMN_TIME,
    COLUMN_COUNT
} Column;

enum { FILTER_TEXT = 128, UNTRIED = OUTCOME_NO_PREDECESSOR + 1 };

typedef struct {
    int64_t least[COLUMN_OUTCOME], most[COLUMN_OUTCOME];
    unsigned outcomes;      /* a bit for each Outcome, and bit UNTRIED */
    bool edited;            /* only rows with edits */
    char text[FILTER_TEXT]; /* as typed; empty if there is no filter */
} Filter;

typedef struct {
    size_t index; /* in the document */
    int64_t key;
} ListedRow;

typedef struct {
    Filter filter;
    bool sorted; /* otherwise in the file's order */
    Column column;
    bool descending;
    ListedRow *rows;
    size_t count, capacity;
    size_t selected, first_shown;
    size_t built_from;   /* rows of the document, */
    int built_at;        /* and the model's revision */
    bool outcomes_stale; /* stored results have changed since */
} Listing;

void listing_free(Listing *listing);
const char *column_name(Column column);

/* Terms such as "delta=5 population>100 id=7-9 solved", all of which must hold. */
bool listing_set_filter(Listing *listing, const char *text, Error *error);

#endif
