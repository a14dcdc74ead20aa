/* A file of probabilities, and its journal. Opening it takes up the rows that earlier runs wrote.
 * The journal holds a hash of each row's numbers, and says which question they answer. It belongs
 * to one thread at a time. */
#ifndef RETROLIFE_SOLVER_BATCH_CHANCE_FILE_H
#define RETROLIFE_SOLVER_BATCH_CHANCE_FILE_H

#include "files/destination.h"
#include "solver/batch/batch.h"
#include "solver/likeliest/chances.h"

typedef struct ChanceFile ChanceFile;

/* Borrows the batch and the destination. */
ChanceFile *chance_file_open(const Batch *batch, Destination *destination, Edition edition,
                             Error *error);
/* Takes NULL too. */
void chance_file_close(ChanceFile *file);

/* Whether the file has this row's probabilities for the batch's question. */
bool chance_file_has(const ChanceFile *file, size_t index);
/* The likeliest start of a row. The file must have that row. */
void chance_file_likeliest(const ChanceFile *file, size_t index, Board *start);
void chance_file_put(ChanceFile *file, size_t index, const Chances *start, double cpu_seconds);
/* Takes the rows of another file of probabilities, except for ids that an earlier call took. Adds
 * to `repeated` the number of skipped rows whose probabilities differ. */
bool chance_file_merge(ChanceFile *file, const char *path, size_t *repeated, Error *error);

/* If any row of the old file was given other numbers, or that file was unreadable, it is kept as
 * NAME.old. A table with no rows is not written. */
bool chance_file_write(ChanceFile *file, Error *error);

/* Writes one board's probabilities as a CSV with no header, a line for each row of cells. */
bool chance_file_write_grid(Destination *destination, const Chances *chances, Error *error);

#endif
