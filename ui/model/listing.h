/* The list of a document's puzzles: which rows it shows, and in what order. Zeroed, it shows all.
 */
#ifndef RETROLIFE_UI_MODEL_LISTING_H
#define RETROLIFE_UI_MODEL_LISTING_H

#include "io/error.h"
#include "solver/question.h"

typedef enum { COLUMN_ID, COLUMN_DELTA, COLUMN_POPULATION, COLUMN_OUTCOME, COLUMN_COUNT } Column;

enum { FILTER_TEXT = 128 };

typedef struct {
    int64_t least[COLUMN_OUTCOME], most[COLUMN_OUTCOME];
    unsigned outcomes;      /* a bit for each Outcome, and one more for rows not tried */
    bool edited;            /* only rows with unsaved edits */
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
    bool outcomes_stale; /* solve all has moved on since */
} Listing;

struct Model;

void listing_free(Listing *listing);
const char *column_name(Column column);

/* Brings the rows up to date, keeping the same puzzle selected if it is still there. */
void listing_refresh(struct Model *model);

/* Terms such as "delta=5 population>100 id=7-9 solved", all of which must hold. */
bool listing_filter(struct Model *model, const char *text, Error *error);

/* Actions' handlers. Sorting by the same column again reverses the order. */
void listing_open(struct Model *model, int argument);
void listing_sort(struct Model *model, int column);
void listing_sort_next(struct Model *model, int argument);
void listing_reverse(struct Model *model, int argument);
void listing_move(struct Model *model, int lines);
void listing_move_pages(struct Model *model, int pages);
void listing_choose(struct Model *model, int argument);

#endif
