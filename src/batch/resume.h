/* A batch's files: its output, and beside that its journal and its report. Opening them takes up
 * whatever earlier runs left. For the thread that runs the batch. */
#ifndef RETROLIFE_BATCH_RESUME_H
#define RETROLIFE_BATCH_RESUME_H

#include "batch/batch.h"

typedef struct Resume Resume;

/* What the user should hear of, as a line without its end. */
typedef void ResumeNotice(const char *text);

/* Locks the files, waiting for any other run, offers their rows to the batch's ledger, and sets the
 * batch's journal. Standard output, a pipe or a device has no files beside it. Borrows all. */
Resume *resume_open(Batch *batch, const char *path, Edition edition, ResumeNotice *notice,
                    Error *error);
void resume_close(Resume *resume);

/* Call often: it syncs the journal, and now and then brings the output up to date. */
bool resume_tick(Resume *resume, Error *error);
/* Writes the output and the report. Unless the run is `complete`, the next one carries it on. */
bool resume_deliver(Resume *resume, bool complete, Error *error);

/* The names of the files beside an output, which the caller frees. NULL if it has none. */
typedef enum { BESIDE_JOURNAL, BESIDE_REPORT, BESIDE_COUNT } Beside;
char *resume_name_beside(const char *path, Beside which);

#endif
