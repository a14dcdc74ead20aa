#include "solver/batch/schedule.h"

#include "life/memory.h"
#include "solver/tuning.h"

#include <math.h>
#include <stdlib.h>

/* In CPU seconds: to write one cell of the output and check it, and the shortest round worth
 * starting. */
static const double WRITING_A_CELL = 3e-8;
static const double SHORTEST_ROUND = 0.02;

typedef struct {
    bool done; /* the first pass is through with it */
    int busy;  /* threads that are on it */
    int rounds;
    double seconds; /* in this run */
} Row;

struct Schedule {
    const Batch *batch;
    int threads;
    double cpu_used; /* by the process, when a job was last asked for */
    Row *rows;
    size_t next;    /* of the first pass */
    size_t *unsure; /* the places that later rounds may go to */
    size_t unsure_count;
    double weight, weight_begun, weight_done; /* of the first pass */
    double patient_weight, seconds;           /* of its finished jobs */
};

/* In step with the time that a round takes. */
static double weight_of(const Schedule *schedule, size_t place) {
    const PuzzleSet *puzzles = schedule->batch->puzzles;
    const PuzzleRow *row = &puzzles->rows[schedule->batch->rows.items[place]];
    return row->delta * (row->population + box_area(space_target_box(puzzles->space)) / 64.0);
}

static RowResult row_result_of(const Schedule *schedule, size_t place) {
    return results_row(schedule->batch->results, schedule->batch->rows.items[place]);
}

static void pass_on(Schedule *schedule, size_t place) {
    schedule->rows[place].done = true;
    if (schedule->batch->budget > 0 && batch_wants(schedule->batch, row_result_of(schedule, place)))
        schedule->unsure[schedule->unsure_count++] = place;
}

Schedule *schedule_new(const Batch *batch, int threads) {
    Schedule *schedule = memory_new(1, sizeof *schedule);
    schedule->batch = batch;
    schedule->threads = threads;
    schedule->rows = memory_new(batch->rows.count, sizeof(Row));
    schedule->unsure = memory_new(batch->rows.count, sizeof(size_t));
    for (size_t place = 0; place < batch->rows.count; place++) {
        RowResult result = row_result_of(schedule, place);
        schedule->rows[place].rounds = result.attempts;
        if (batch_wants(batch, result) && (batch->budget == 0 || result.attempts == 0))
            schedule->weight += weight_of(schedule, place);
        else
            pass_on(schedule, place);
    }
    return schedule;
}

void schedule_free(Schedule *schedule) {
    free(schedule->rows);
    free(schedule->unsure);
    free(schedule);
}

static double budget_left(const Schedule *schedule) {
    const PuzzleSet *puzzles = schedule->batch->puzzles;
    double cells = (double)puzzles->count * box_area(space_target_box(puzzles->space));
    return schedule->batch->budget - schedule->cpu_used - WRITING_A_CELL * cells;
}

static Job begin_job(Schedule *schedule, size_t place) {
    Row *row = &schedule->rows[place];
    row->busy++;
    Job job = {place, schedule->batch->rows.items[place], schedule->batch->seconds - row->seconds,
               .first_round = row->rounds++};
    /* Every thread may be starting a job as long as this one. */
    if (schedule->batch->budget > 0) {
        job.seconds = fmin(job.seconds, budget_left(schedule) / schedule->threads);
        job.most_rounds = 1;
    }
    return job;
}

/* Sets the cut in effort at which the rest of the first pass would take its share of what is left,
 * going by the jobs so far. Only the guided strategy has rounds; the others use all the time that
 * they get.
 */
static void hurry(const Schedule *schedule, Job *job) {
    double fair = TUNING.first_pass_share * budget_left(schedule) /
                  (schedule->weight - schedule->weight_begun);
    double patient = (schedule->seconds + TUNING.usual_round_seconds * TUNING.usual_round_trust) /
                     (schedule->patient_weight + TUNING.usual_round_trust);
    job->effort_cut = (float)fmax(0, fmin(TUNING.most_effort_cut, 1 - fair / patient));
    bool has_rounds =
        schedule->batch->method.strategy == STRATEGY_GUIDED && !schedule->batch->minimise;
    job->seconds = fmin(job->seconds, fair * weight_of(schedule, job->place) *
                                          (has_rounds ? TUNING.first_pass_overrun : 1));
}

static bool next_of_first_pass(Schedule *schedule, Job *job) {
    while (schedule->next < schedule->batch->rows.count && schedule->rows[schedule->next].done)
        schedule->next++;
    if (schedule->next == schedule->batch->rows.count)
        return false;
    *job = begin_job(schedule, schedule->next++);
    job->first_pass = true;
    if (schedule->batch->budget > 0)
        hurry(schedule, job);
    schedule->weight_begun += weight_of(schedule, job->place);
    return true;
}

static bool next_that_pays(Schedule *schedule, Job *job) {
    const Batch *batch = schedule->batch;
    double best = 0;
    size_t chosen = 0;
    size_t kept = 0;
    for (size_t i = 0; i < schedule->unsure_count; i++) {
        size_t place = schedule->unsure[i];
        const Row *row = &schedule->rows[place];
        RowResult result = row_result_of(schedule, place);
        if (!batch_wants(batch, result) || row->seconds + SHORTEST_ROUND > batch->seconds)
            continue;
        schedule->unsure[kept++] = place;
        double gain =
            result.verdict.wrong + row_result_breaks_pins(result) * batch->puzzles->space.width + 1;
        double worth = gain / (result.seconds + SHORTEST_ROUND) / (1 + row->busy);
        chosen = worth > best ? place : chosen;
        best = fmax(best, worth);
    }
    schedule->unsure_count = kept;
    if (kept == 0)
        return false;
    *job = begin_job(schedule, chosen);
    job->seconds = fmin(job->seconds,
                        TUNING.later_round_seconds + 2 * row_result_of(schedule, chosen).seconds);
    return true;
}

bool schedule_next(Schedule *schedule, double cpu_used, Job *job) {
    schedule->cpu_used = cpu_used;
    if (schedule->batch->budget == 0)
        return next_of_first_pass(schedule, job);
    return (budget_left(schedule) > 0 && next_of_first_pass(schedule, job)) ||
           (budget_left(schedule) > SHORTEST_ROUND && next_that_pays(schedule, job));
}

void schedule_finish(Schedule *schedule, const Job *job, double cpu_seconds) {
    Row *row = &schedule->rows[job->place];
    row->busy--;
    row->seconds += cpu_seconds;
    if (!job->first_pass)
        return;
    schedule->weight_done += weight_of(schedule, job->place);
    schedule->patient_weight += weight_of(schedule, job->place) * (1 - job->effort_cut);
    schedule->seconds += cpu_seconds;
    pass_on(schedule, job->place);
}

BatchTotals schedule_totals(const Schedule *schedule, TotalScope scope) {
    const Batch *batch = schedule->batch;
    BatchTotals totals = {.total = batch->rows.count};
    for (size_t place = 0; place < batch->rows.count; place++) {
        totals.done += schedule->rows[place].done;
        if (scope == TOTAL_DONE_ROWS && !schedule->rows[place].done)
            continue;
        RowResult result = row_result_of(schedule, place);
        totals.exact += row_result_is_exact(result);
        totals.impossible += result.impossible;
        totals.pinless += row_result_breaks_pins(result);
        totals.wrong_cells += (size_t)result.verdict.wrong;
    }
    totals.progress = batch->budget > 0      ? schedule->cpu_used / batch->budget
                      : schedule->weight > 0 ? schedule->weight_done / schedule->weight
                                             : 1;
    return totals;
}
