/* A batch's files: its output, and beside that its journal and its report. Opening them takes up
 * whatever earlier runs left. Any thread may call resume_deliver. The other functions are for the
 * thread that runs the batch. */
#ifndef RETROLIFE_SOLVER_BATCH_RESUME_H
#define RETROLIFE_SOLVER_BATCH_RESUME_H

#include "files/destination.h"
#include "solver/batch/batch.h"

typedef struct Resume Resume;

/* Offers the rows of the output and its journal to the batch's results, and sets the batch's
 * journal. A stream has no files beside it. Borrows the batch and the destination. */
Resume *resume_open(Batch *batch, Destination *destination, Edition edition, Error *error);
void resume_close(Resume *resume);

/* The name of the report file; NULL for a stream. */
const char *resume_report_path(const Resume *resume);

/* Call often: it syncs the journal, and now and then brings the output up to date. */
bool resume_tick(Resume *resume, Error *error);

typedef enum {
    RUN_COMPLETE,
    RUN_CUT_SHORT, /* the next run carries it on */
} RunEnding;

/* Writes the output and the report. */
bool resume_deliver(Resume *resume, RunEnding ending, Error *error);

#endif
