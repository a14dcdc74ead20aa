/* Which row of a batch is searched next, to what end, and for how long. It belongs to one thread at
 * a time.
 *
 * Under a limit on each row, each row has one attempt. Otherwise the unfinished rows wait in a
 * queue, and each in turn gets a slice of its search: 1 guided round, then 2, then 4 and so on. A
 * slice carries on from the furthest chain of the slices before it. Solving times have a heavy
 * tail, so this order finishes the most rows wherever the time runs out. Once there are fewer rows
 * than threads, each row gets several threads.
 *
 * A budget bounds the time. Without one, each row may take BATCH_USUAL_SECONDS, which makes up the
 * first pass, and the rows that are left then share as much time again as the first pass took. The
 * last of the time goes to the closest chains of the rows that are still inexact. */
#ifndef RETROLIFE_SOLVER_BATCH_SCHEDULE_H
#define RETROLIFE_SOLVER_BATCH_SCHEDULE_H

#include "solver/batch/attempt.h"

typedef struct Schedule Schedule;

typedef struct {
    size_t total, exact;
    size_t done;       /* have had an attempt, or needed none */
    size_t unfinished; /* may get another attempt in this run */
    size_t impossible; /* proved, with or without pins */
    size_t pinless;    /* rows for which no start was found that obeys the pins */
    size_t warmed;     /* rows whose start has the whole warm-up behind it */
    size_t wrong_cells;
    Preferences preferences;
    /* The share of this run that is finished, from 0 to 1. Until every row is done, a run without a
     * budget counts only the first attempts. */
    double progress;
} BatchTotals;

Schedule *schedule_new(const Batch *batch, int threads);
void schedule_free(Schedule *schedule);

/* False if no attempt can begin now. Ask again once a running attempt has finished. */
bool schedule_next(Schedule *schedule, Attempt *attempt);
/* Call once the results have what the attempt found. */
void schedule_finish(Schedule *schedule, const Attempt *attempt, double cpu_seconds);
/* Whether some attempt has begun and not finished. */
bool schedule_busy(const Schedule *schedule);

typedef enum {
    TOTAL_DONE_ROWS,
    TOTAL_ALL_ROWS, /* rows that are not done count too, in every total but `done` */
} TotalScope;

BatchTotals schedule_totals(const Schedule *schedule, TotalScope scope);

#endif
