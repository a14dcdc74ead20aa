/* Which row of a batch is tried next, and how hard. It belongs to one thread at a time.
 *
 * Without a budget each row has one attempt. With one, a first pass gives every untried row a few
 * rounds, under a time limit that is steered so that every row gets its turn. Further attempts go
 * where there is most to gain, in wrong cells and exact rows, for the time spent so far. */
#ifndef RETROLIFE_SOLVER_BATCH_SCHEDULE_H
#define RETROLIFE_SOLVER_BATCH_SCHEDULE_H

#include "solver/batch/batch.h"

typedef struct Schedule Schedule;

typedef struct {
    size_t place; /* among the batch's rows */
    size_t index; /* among the puzzles */
    double seconds;
    int first_round, most_rounds;
    int percent_cut; /* see solver/policy.def */
    bool first_pass;
    double fair_seconds; /* in a first pass under a budget: its equal part of what is left */
} Job;

typedef struct {
    size_t total, done, exact;
    size_t impossible; /* proved, with or without pins */
    size_t pinless;    /* rows for which no start was found that obeys the pins */
    size_t wrong_cells;
    Preferences preferences;
    double progress; /* the share of this run's work that is behind it */
} BatchTotals;

Schedule *schedule_new(const Batch *batch, int threads);
void schedule_free(Schedule *schedule);

/* `cpu_used` is the seconds that count against the budget so far. False if there is nothing more to
 * do. */
bool schedule_next(Schedule *schedule, double cpu_used, Job *job);
/* Call once the results have the job's result. */
void schedule_finish(Schedule *schedule, const Job *job, double cpu_seconds);

typedef enum {
    TOTAL_DONE_ROWS,
    TOTAL_ALL_ROWS, /* the others count too, apart from in `done` */
} TotalScope;

BatchTotals schedule_totals(const Schedule *schedule, TotalScope scope);

#endif
