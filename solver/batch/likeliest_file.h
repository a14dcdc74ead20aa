/* A submission of likeliest starts, and its journal. Opening it takes up whatever earlier runs
 * left. A likeliest start seldom replays, so a row counts as done only if the journal says that it
 * was estimated for the same question. It belongs to one thread at a time. */
#ifndef RETROLIFE_SOLVER_BATCH_LIKELIEST_FILE_H
#define RETROLIFE_SOLVER_BATCH_LIKELIEST_FILE_H

#include "files/destination.h"
#include "solver/batch/batch.h"

typedef struct LikeliestFile LikeliestFile;

/* Borrows the batch and the destination. Each of the batch's rows gets some start at once, so that
 * the file is always whole. */
LikeliestFile *likeliest_file_open(const Batch *batch, Destination *destination, Edition edition,
                                   Error *error);
/* Takes NULL too. */
void likeliest_file_close(LikeliestFile *file);

bool likeliest_file_has(const LikeliestFile *file, size_t index);
void likeliest_file_put(LikeliestFile *file, size_t index, const Board *start, double cpu_seconds);
void likeliest_file_get(const LikeliestFile *file, size_t index, Board *start);

/* Makes the journal safe from a power cut. */
bool likeliest_file_sync(LikeliestFile *file, Error *error);
/* `complete` says that the run came to its end, so deleting the file should start afresh. */
bool likeliest_file_write(LikeliestFile *file, bool complete, Error *error);

#endif
