#include "solver/batch/schedule.h"

#include "life/memory.h"

#include <math.h>
#include <stdlib.h>

/* The shortest round worth starting, in CPU seconds. */
static const double SHORTEST_ROUND = 0.02;

typedef struct {
    bool done; /* the first pass is through with it */
    int busy;  /* threads that are on it */
    int attempts;
    double seconds; /* in this run */
} Row;

struct Schedule {
    const Batch *batch;
    Policy policy;
    int threads;
    double cpu_used; /* of the budget, when a job was last asked for */
    Row *rows;
    size_t *first_pass;
    size_t first_pass_count, next;
    size_t *unsure; /* the places that later rounds may go to */
    size_t unsure_count;
    size_t first_pass_done;
    double overrun; /* how many times its fair part of the budget a row's first attempt may take */
};

static RowResult row_result_of(const Schedule *schedule, size_t place) {
    return results_row(schedule->batch->results, schedule->batch->rows.items[place]);
}

static void pass_on(Schedule *schedule, size_t place) {
    schedule->rows[place].done = true;
    if (schedule->batch->budget > 0 && batch_wants(schedule->batch, row_result_of(schedule, place)))
        schedule->unsure[schedule->unsure_count++] = place;
}

/* So that the rows done so far show how long the rest will take, whatever the file's order. */
static void shuffle(size_t *places, size_t count) {
    Random random = random_new(0, 0);
    for (size_t i = count; i > 1; i--) {
        size_t *other = &places[random_below(&random, (int)i)];
        size_t place = *other;
        *other = places[i - 1];
        places[i - 1] = place;
    }
}

Schedule *schedule_new(const Batch *batch, int threads) {
    Schedule *schedule = memory_new(1, sizeof *schedule);
    schedule->batch = batch;
    schedule->policy = policy_new(batch->method.changes);
    schedule->threads = threads;
    schedule->overrun = schedule->policy.ample_overrun;
    schedule->rows = memory_new(batch->rows.count, sizeof(Row));
    schedule->first_pass = memory_new(batch->rows.count, sizeof(size_t));
    schedule->unsure = memory_new(batch->rows.count, sizeof(size_t));
    for (size_t place = 0; place < batch->rows.count; place++) {
        RowResult result = row_result_of(schedule, place);
        schedule->rows[place].attempts = result.attempts;
        if (batch_wants(batch, result) && (batch->budget == 0 || result.attempts == 0))
            schedule->first_pass[schedule->first_pass_count++] = place;
        else
            pass_on(schedule, place);
    }
    if (batch->budget > 0)
        shuffle(schedule->first_pass, schedule->first_pass_count);
    return schedule;
}

void schedule_free(Schedule *schedule) {
    free(schedule->rows);
    free(schedule->first_pass);
    free(schedule->unsure);
    free(schedule);
}

static double budget_left(const Schedule *schedule) {
    return schedule->batch->budget - schedule->cpu_used;
}

/* An attempt ends with work on its closest chain. That work is wasted if a later attempt is exact,
 * so attempts grow longer. */
static int rounds_of(const Schedule *schedule, int attempt) {
    return schedule->policy.first_pass_rounds
           << int_min(attempt, schedule->policy.attempt_doublings);
}

static Job begin_job(Schedule *schedule, size_t place) {
    Row *row = &schedule->rows[place];
    row->busy++;
    Job job = {place, schedule->batch->rows.items[place],
               .seconds = schedule->batch->seconds - row->seconds};
    for (int attempt = 0; attempt < row->attempts; attempt++)
        job.first_round += rounds_of(schedule, attempt);
    /* Every thread may be starting a job as long as this one. */
    if (schedule->batch->budget > 0) {
        job.seconds = fmin(job.seconds, budget_left(schedule) / schedule->threads);
        job.most_rounds = rounds_of(schedule, row->attempts);
    }
    row->attempts++;
    return job;
}

/* Only the guided strategy has rounds, and an effort to cut; the others use all the time that they
 * get. */
static void fit_to_budget(const Schedule *schedule, Job *job) {
    bool has_rounds =
        schedule->batch->method.strategy == STRATEGY_GUIDED && !schedule->batch->minimise;
    double rows_left = (double)(schedule->first_pass_count - schedule->next);
    /* Even the last few rows must leave time for each other. */
    double overrun = has_rounds ? fmin(schedule->overrun, (rows_left + 1) / 2) : 1;
    job->fair_seconds = schedule->policy.first_pass_share * budget_left(schedule) / rows_left;
    job->seconds = fmin(job->seconds, overrun * job->fair_seconds);
    job->percent_cut = (int)(schedule->policy.most_percent_cut *
                             fmax(0, (schedule->policy.ample_overrun - schedule->overrun) /
                                         (schedule->policy.ample_overrun - 1)));
}

/* Most rows end early, so the others can be given more than their part. This steers that limit to
 * where the mean is fair. */
static void steer_overrun(Schedule *schedule, double share_of_fair) {
    double overrun = schedule->overrun * exp(schedule->policy.overrun_gain * (1 - share_of_fair));
    schedule->overrun = fmin(fmax(overrun, 1), schedule->policy.most_overrun);
}

static bool next_of_first_pass(Schedule *schedule, Job *job) {
    if (schedule->next == schedule->first_pass_count)
        return false;
    *job = begin_job(schedule, schedule->first_pass[schedule->next]);
    job->first_pass = true;
    if (schedule->batch->budget > 0)
        fit_to_budget(schedule, job);
    schedule->next++;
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
        double gain = result.verdict.wrong +
                      row_result_breaks_pins(result) * batch->puzzles->space.width +
                      schedule->policy.exact_row_worth;
        /* A whole row's soft pins are worth less than making another row exact. */
        if (row_result_is_exact(result) && result.preferences.unmet > 0)
            gain *= (double)result.preferences.unmet / (double)result.preferences.cells;
        double worth = gain / (result.seconds + SHORTEST_ROUND) / (1 + row->busy);
        chosen = worth > best ? place : chosen;
        best = fmax(best, worth);
    }
    schedule->unsure_count = kept;
    if (kept == 0)
        return false;
    *job = begin_job(schedule, chosen);
    job->seconds = fmin(job->seconds, schedule->policy.attempt_seconds +
                                          2 * row_result_of(schedule, chosen).seconds);
    /* Soft pins use all the time that they get, and gain the most at first. */
    if (row_result_is_exact(row_result_of(schedule, chosen)) && !batch->minimise)
        job->seconds = fmin(job->seconds, SHORTEST_ROUND + budget_left(schedule) / (double)kept);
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
    schedule->first_pass_done++;
    if (job->fair_seconds > 0)
        steer_overrun(schedule, cpu_seconds / job->fair_seconds);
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
        preferences_add(&totals.preferences, result.preferences);
        totals.wrong_cells += (size_t)result.verdict.wrong;
    }
    totals.progress = batch->budget > 0 ? schedule->cpu_used / batch->budget
                      : schedule->first_pass_count > 0
                          ? (double)schedule->first_pass_done / (double)schedule->first_pass_count
                          : 1;
    return totals;
}
