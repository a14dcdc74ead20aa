/* A table of probabilities: a submission's columns, each holding a start cell's chance of having
 * been alive. Zeroed, it has no size and no rows. */
#ifndef RETROLIFE_KAGGLE_CHANCE_TABLE_H
#define RETROLIFE_KAGGLE_CHANCE_TABLE_H

#include "io/error.h"
#include "kaggle/kaggle.h"

typedef struct {
    PuzzleSet rows;     /* the size of a board, and the ids; it holds no boards */
    Thousandths *cells; /* for each row, its board row by row */
    size_t capacity;
} ChanceTable;

void chance_table_free(ChanceTable *table);

/* The cells of this id, which are added as zeros if the id is new. Good until the next addition. */
Thousandths *chance_table_add(ChanceTable *table, int64_t id);
/* NULL if there is no such id. */
const Thousandths *chance_table_find(const ChanceTable *table, int64_t id);

/* Into a zeroed table. Free it whether or not this succeeds. */
bool chance_table_read(ChanceTable *table, const char *path, Error *error);
/* Whether the file begins as such a table, and not as a submission: its first row has a fraction.
 * Only a regular file is looked at, since a pipe cannot be read twice. */
bool chance_table_recognise(const char *path);
/* The ids that `order` has come first, in its order. */
void chance_table_write(FILE *stream, const ChanceTable *table, Edition edition,
                        const PuzzleSet *order);

enum { CHANCE_TEXT = 5 };

/* Such as "0.025", without a NUL. */
void chance_table_format(Thousandths chance, char text[CHANCE_TEXT]);

#endif
