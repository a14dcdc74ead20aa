/* Estimates the likeliest past of a batch's rows on several threads, in the background. The results
 * do not depend on the number of threads. Only the thread that starts the pool may call these
 * functions. */
#ifndef RETROLIFE_SOLVER_BATCH_ESTIMATE_POOL_H
#define RETROLIFE_SOLVER_BATCH_ESTIMATE_POOL_H

#include "solver/batch/batch.h"
#include "solver/likeliest/chances.h"

typedef struct EstimatePool EstimatePool;

/* Gets the probabilities of one row's start, on the thread that made them. Calls do not overlap. */
typedef void EstimateTaker(void *context, size_t index, const Chances *start, double cpu_seconds);

typedef struct {
    size_t done;
    double expected_wrong; /* cells, in the likeliest starts of those rows */
    /* Every thread has ended, so a row that is not done has run past a limit. */
    bool over;
} EstimateTotals;

/* Borrows the batch, and uses neither its results nor its journal. Returns NULL if no thread can be
 * started. */
EstimatePool *estimate_pool_start(const Batch *batch, EstimateTaker *take, void *context,
                                  Error *error);
EstimateTotals estimate_pool_totals(EstimatePool *pool);
/* Between these two calls the taker does not run, so what it has stored can be read. A thread may
 * call estimate_pool_hold again while it holds the pool. */
void estimate_pool_hold(EstimatePool *pool);
void estimate_pool_release(EstimatePool *pool);
/* Cuts short whatever is running and frees the pool. */
EstimateTotals estimate_pool_finish(EstimatePool *pool);

#endif
