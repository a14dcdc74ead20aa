/* Estimates the likeliest past of a batch's rows on several threads, in the background. The numbers
 * do not depend on how many. These functions are for the thread that starts it. */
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
    bool over;             /* a row that is still not done then ran past a limit */
} EstimateTotals;

/* Borrows the batch, and uses neither its results nor its journal. Returns NULL if no thread can be
 * started. */
EstimatePool *estimate_pool_start(const Batch *batch, EstimateTaker *take, void *context,
                                  Error *error);
EstimateTotals estimate_pool_totals(EstimatePool *pool);
/* Between these two, the taker is not called, so its work can be read. A thread may hold twice. */
void estimate_pool_hold(EstimatePool *pool);
void estimate_pool_release(EstimatePool *pool);
/* Cuts short whatever is running and frees the pool. */
EstimateTotals estimate_pool_finish(EstimatePool *pool);

#endif
