/* Works through a batch on several threads, in the background. Given time enough, the answers do
 * not depend on the number of threads. Only the thread that starts the pool may call these
 * functions. */
#ifndef RETROLIFE_SOLVER_BATCH_POOL_H
#define RETROLIFE_SOLVER_BATCH_POOL_H

#include "solver/batch/schedule.h"

typedef struct Pool Pool;

/* Called after each attempt, on the thread that made it. batch_journal_row is such a function. */
typedef void RowRecorder(const Batch *batch, size_t index, RowResult work, bool found);

/* Borrows the batch. `recorder` may be NULL. Returns NULL if no thread can be started. */
Pool *pool_start(const Batch *batch, RowRecorder *recorder, Error *error);
/* True once the work is over. Until then it returns after `seconds`, or when an attempt ends. */
bool pool_wait(Pool *pool, double seconds);
/* The totals of the rows done so far. */
BatchTotals pool_totals(Pool *pool);
/* Cuts short whatever is running and frees the pool. Returns the totals of all the rows. */
BatchTotals pool_finish(Pool *pool);

#endif
