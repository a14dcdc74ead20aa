#include "solver/batch/schedule.h"

#include "life/memory.h"

#include <math.h>
#include <stdlib.h>

/* The shortest slice worth starting on a row that has had one, in CPU seconds. */
static const double SHORTEST_SLICE = 0.02;

typedef struct {
    Aim aim;
    bool done;          /* as in BatchTotals */
    int slices;         /* towards that aim, in this run and earlier ones */
    double seconds;     /* in this run */
    Handover *handover; /* NULL before its first attempt, and after its last */
} Row;

struct Schedule {
    const Batch *batch;
    Policy policy;
    Row *rows;
    size_t *queue; /* a ring of places, with room for every row */
    size_t head, waiting;
    int threads, idle_threads;
    bool closing; /* only closest chains are left to do */

    size_t first_attempts, first_attempts_done;
    double size_done, size_left; /* of the rows with and without a first attempt; see size_of */
    double size_solved, seconds_solved; /* of the first attempts that made their rows exact */
    size_t inexact;                     /* rows with AIM_EXACT */

    /* In CPU seconds. */
    double spent;         /* in this run */
    double granted;       /* to the attempts that are running */
    double first_pass;    /* each row's time up to BATCH_USUAL_SECONDS, with that of earlier runs */
    double spent_later;   /* each row's time in this run beyond BATCH_USUAL_SECONDS */
    double kept_to_close; /* the sum of closing_seconds */
};

static RowResult result_of(const Schedule *schedule, size_t place) {
    return results_row(schedule->batch->results, schedule->batch->rows.items[place]);
}

static void enqueue(Schedule *schedule, size_t place) {
    schedule->queue[(schedule->head + schedule->waiting++) % schedule->batch->rows.count] = place;
}

static size_t dequeue(Schedule *schedule) {
    size_t place = schedule->queue[schedule->head];
    schedule->head = (schedule->head + 1) % schedule->batch->rows.count;
    schedule->waiting--;
    return place;
}

static Aim aim_for(const Schedule *schedule, size_t place) {
    const Batch *batch = schedule->batch;
    const Handover *handover = schedule->rows[place].handover;
    RowResult result = result_of(schedule, place);
    if (result.impossible || result.allowed >= batch->seconds || (handover && handover->settled))
        return AIM_NONE;
    if (!row_result_is_exact(result))
        return AIM_EXACT;
    if (result.warm_up < (handover ? handover->warm_up : batch->warm_up))
        return AIM_WARM_UP;
    return batch->minimise || result.preferences.unmet > 0 ? AIM_BETTER : AIM_NONE;
}

/* The time for a row's closest chain, in proportion to the time that failed to make it exact. */
static double closing_seconds(const Schedule *schedule, const Row *row) {
    double seconds = schedule->policy.closing_share * row->seconds;
    return row->aim == AIM_EXACT && seconds >= SHORTEST_SLICE ? seconds : 0;
}

/* Adds a row to the schedule's sums, or with a `sign` of -1 takes it out of them. */
static void count_row(Schedule *schedule, const Row *row, int sign) {
    schedule->inexact += (size_t)(sign * (row->aim == AIM_EXACT));
    schedule->spent_later += sign * fmax(0, row->seconds - BATCH_USUAL_SECONDS);
    schedule->kept_to_close += sign * closing_seconds(schedule, row);
}

/* The time of a row's first round is roughly in proportion to this. */
static double size_of(const Schedule *schedule, size_t place) {
    const PuzzleRow *row = &schedule->batch->puzzles->rows[schedule->batch->rows.items[place]];
    return (double)row->delta * row->population;
}

typedef struct {
    int attempts;
    double size;
    size_t place;
} Ranked;

static int compare_ranks(const void *a, const void *b) {
    const Ranked *one = a;
    const Ranked *other = b;
    if (one->attempts != other->attempts)
        return one->attempts - other->attempts;
    if (one->size != other->size)
        return one->size < other->size ? -1 : 1;
    return one->place < other->place ? -1 : 1;
}

/* A budget may end before every row has had a slice, so the quickest rows go first. A run that
 * carries on from another begins with the rows that the other did not reach. */
static void put_quick_rows_first(Schedule *schedule) {
    Ranked *ranked = memory_new(schedule->batch->rows.count, sizeof *ranked);
    for (size_t i = 0; i < schedule->waiting; i++) {
        size_t place = schedule->queue[i];
        ranked[i] = (Ranked){schedule->rows[place].slices, size_of(schedule, place), place};
    }
    qsort(ranked, schedule->waiting, sizeof *ranked, compare_ranks);
    for (size_t i = 0; i < schedule->waiting; i++)
        schedule->queue[i] = ranked[i].place;
    free(ranked);
}

Schedule *schedule_new(const Batch *batch, int threads) {
    Schedule *schedule = memory_new(1, sizeof *schedule);
    *schedule = (Schedule){batch,
                           policy_new(batch->method.changes),
                           memory_new(batch->rows.count, sizeof(Row)),
                           memory_new(batch->rows.count, sizeof(size_t)),
                           .threads = threads,
                           .idle_threads = threads};
    for (size_t place = 0; place < batch->rows.count; place++) {
        RowResult result = result_of(schedule, place);
        Row *row = &schedule->rows[place];
        row->aim = aim_for(schedule, place);
        row->slices = result.attempts;
        row->done = row->aim == AIM_NONE || (batch_is_sliced(batch) && result.attempts > 0);
        schedule->first_attempts += !row->done;
        schedule->size_left += row->done ? 0 : size_of(schedule, place);
        schedule->first_pass += fmin(result.seconds, BATCH_USUAL_SECONDS);
        count_row(schedule, row, 1);
        if (row->aim != AIM_NONE)
            enqueue(schedule, place);
    }
    if (batch->budget > 0)
        put_quick_rows_first(schedule);
    return schedule;
}

static void drop_handover(Row *row) {
    if (row->handover)
        chain_free(&row->handover->lead);
    free(row->handover);
    row->handover = NULL;
}

void schedule_free(Schedule *schedule) {
    for (size_t place = 0; place < schedule->batch->rows.count; place++)
        drop_handover(&schedule->rows[place]);
    free(schedule->rows);
    free(schedule->queue);
    free(schedule);
}

/* What is left of the budget. Without a budget, what is left of the time after the first pass. */
static double time_left(const Schedule *schedule) {
    const Policy *policy = &schedule->policy;
    if (schedule->batch->budget > 0)
        return schedule->batch->budget - schedule->spent;
    return fmax(policy->least_later_seconds, policy->later_share * schedule->first_pass) -
           schedule->spent_later;
}

/* The seconds that the row is still owed in the first pass. */
static double first_pass_left(const Schedule *schedule, const Row *row) {
    return schedule->batch->budget > 0 ? 0 : fmax(0, BATCH_USUAL_SECONDS - row->seconds);
}

/* Only the guided strategy has rounds. The others use all the time that they get. */
static bool has_rounds(const Schedule *schedule, const Row *row) {
    return schedule->batch->method.strategy == STRATEGY_GUIDED &&
           (row->aim == AIM_EXACT || row->aim == AIM_WARM_UP);
}

static int rounds_of(const Schedule *schedule, int slice) {
    return 1 << int_min(slice, schedule->policy.slice_doublings);
}

/* The idle threads are shared among this row and the rows that are still waiting. */
static int threads_for(const Schedule *schedule, const Row *row) {
    const Batch *batch = schedule->batch;
    if (!has_rounds(schedule, row) || batch->wall_time || batch->work > 0)
        return 1;
    size_t threads = ((size_t)schedule->idle_threads + schedule->waiting) / (schedule->waiting + 1);
    return int_min((int)threads, rounds_of(schedule, row->slices));
}

/* The seconds that a row would like, if `equal_part` is the time left for each row. A slice with
 * rounds nearly always ends sooner. Its time limit is only there to stop rounds that are far longer
 * than usual. */
static double seconds_wanted(const Schedule *schedule, const Row *row, double equal_part) {
    const Batch *batch = schedule->batch;
    if (row->aim == AIM_BETTER && batch->budget == 0)
        return 0;
    if (row->aim == AIM_BETTER)
        return fmax(SHORTEST_SLICE, schedule->inexact > 0 ? equal_part / 2 : equal_part);
    if (!has_rounds(schedule, row))
        return fmax(equal_part, 2 * row->seconds);
    double longest_round = BATCH_USUAL_SECONDS;
    if (batch->budget > 0)
        longest_round = fmin(longest_round, schedule->policy.most_overrun * batch->budget /
                                                (double)batch->rows.count);
    return fmax(equal_part, longest_round);
}

/* 0 if there is no time for the row. Call it with the row out of the queue. */
static double seconds_for(const Schedule *schedule, const Row *row, int threads) {
    const Batch *batch = schedule->batch;
    double left = time_left(schedule) - schedule->granted;
    if (schedule->closing)
        return fmin(schedule->policy.closing_share * row->seconds, fmax(0, left));
    /* Each second that fails adds to the time that is kept for closest chains. */
    double growth = row->aim == AIM_EXACT ? 1 + schedule->policy.closing_share : 1;
    left = (left - schedule->kept_to_close) / growth;
    double equal_part = left / (double)(schedule->waiting + 1);
    /* The other idle threads may each be about to begin as long a slice. */
    double seconds = fmin(seconds_wanted(schedule, row, equal_part),
                          fmax(equal_part, left * threads / schedule->idle_threads));
    seconds = fmax(seconds, row->aim == AIM_BETTER && batch->budget == 0
                                ? BATCH_USUAL_SECONDS
                                : first_pass_left(schedule, row));
    seconds = fmin(seconds, batch->seconds / growth - row->seconds);
    return seconds >= (row->done ? SHORTEST_SLICE : 0) ? seconds : 0;
}

/* Judged by the pace so far. A hurried round fails more often, so it pays only if time is short. */
static bool budget_is_short(const Schedule *schedule) {
    return schedule->batch->budget > 0 &&
           schedule->policy.ample_budget * schedule->spent * schedule->size_left >
               time_left(schedule) * schedule->size_done;
}

/* A row that runs into trouble is stopped early, and leaves its time to the untried rows. */
static double hurried_seconds(const Schedule *schedule, size_t place) {
    double equal_part = time_left(schedule) / (double)(schedule->waiting + 1);
    double usual =
        schedule->seconds_solved * size_of(schedule, place) / fmax(1, schedule->size_solved);
    return fmax(schedule->policy.short_overrun * equal_part, schedule->policy.short_pace * usual);
}

/* Gives the row at the head of the queue an attempt, or else sends it to the back. */
static bool try_next_row(Schedule *schedule, Attempt *attempt) {
    const Batch *batch = schedule->batch;
    size_t place = dequeue(schedule);
    Row *row = &schedule->rows[place];
    *attempt =
        (Attempt){place, batch->rows.items[place], batch->seconds, .aim = AIM_ALL, .threads = 1};
    if (batch_is_sliced(batch)) {
        attempt->aim = row->aim;
        attempt->hurried = !row->done && has_rounds(schedule, row) && budget_is_short(schedule);
        attempt->threads = threads_for(schedule, row);
        attempt->seconds = seconds_for(schedule, row, attempt->threads);
        attempt->most_rounds = has_rounds(schedule, row) ? rounds_of(schedule, row->slices) : 0;
    }
    if (attempt->hurried && attempt->seconds > 0)
        attempt->seconds = fmin(attempt->seconds, hurried_seconds(schedule, place));
    if (attempt->seconds == 0) {
        enqueue(schedule, place);
        return false;
    }
    for (int slice = 0; slice < row->slices; slice++)
        attempt->first_round += rounds_of(schedule, slice);
    if (!row->handover)
        row->handover = memory_clone(&(Handover){.warm_up = batch->warm_up}, sizeof(Handover));
    attempt->handover = row->handover;
    schedule->idle_threads -= attempt->threads;
    schedule->granted += batch_is_sliced(batch) ? attempt->seconds : 0;
    return true;
}

static void begin_closing(Schedule *schedule) {
    schedule->closing = true;
    for (size_t count = schedule->waiting; count > 0; count--) {
        size_t place = dequeue(schedule);
        Row *row = &schedule->rows[place];
        count_row(schedule, row, -1);
        row->aim = closing_seconds(schedule, row) > 0 ? AIM_CLOSEST : AIM_NONE;
        count_row(schedule, row, 1);
        if (row->aim == AIM_CLOSEST)
            enqueue(schedule, place);
    }
}

bool schedule_busy(const Schedule *schedule) {
    return schedule->idle_threads < schedule->threads;
}

static bool try_each_row(Schedule *schedule, Attempt *attempt) {
    for (size_t count = schedule->waiting; count > 0 && schedule->idle_threads > 0; count--)
        if (try_next_row(schedule, attempt))
            return true;
    return false;
}

bool schedule_next(Schedule *schedule, Attempt *attempt) {
    if (try_each_row(schedule, attempt))
        return true;
    if (schedule->closing || schedule_busy(schedule))
        return false;
    begin_closing(schedule);
    return try_each_row(schedule, attempt);
}

void schedule_finish(Schedule *schedule, const Attempt *attempt, double cpu_seconds) {
    const Batch *batch = schedule->batch;
    Row *row = &schedule->rows[attempt->place];
    double in_all = result_of(schedule, attempt->place).seconds;
    schedule->idle_threads += attempt->threads;
    schedule->granted -= batch_is_sliced(batch) ? attempt->seconds : 0;
    schedule->spent += cpu_seconds;
    schedule->first_pass +=
        fmax(0, fmin(in_all, BATCH_USUAL_SECONDS) - fmax(0, in_all - cpu_seconds));
    if (!row->done) {
        schedule->first_attempts_done++;
        schedule->size_done += size_of(schedule, attempt->place);
        schedule->size_left -= size_of(schedule, attempt->place);
    }
    if (!row->done && row_result_is_exact(result_of(schedule, attempt->place))) {
        schedule->size_solved += size_of(schedule, attempt->place);
        schedule->seconds_solved += cpu_seconds;
    }

    bool last = attempt->aim == AIM_ALL || attempt->aim == AIM_CLOSEST ||
                (attempt->aim == AIM_BETTER && batch->budget == 0);
    Aim aim = last ? AIM_NONE : aim_for(schedule, attempt->place);
    count_row(schedule, row, -1);
    *row = (Row){aim, true, aim == row->aim ? row->slices + 1 : 0, row->seconds + cpu_seconds,
                 row->handover};
    count_row(schedule, row, 1);
    if (aim != attempt->aim)
        drop_handover(row);
    if (aim != AIM_NONE)
        enqueue(schedule, attempt->place);
}

static double progress_of(const Schedule *schedule) {
    if (schedule->batch->budget > 0)
        return schedule->spent / schedule->batch->budget;
    if (schedule->first_attempts_done < schedule->first_attempts)
        return (double)schedule->first_attempts_done / (double)schedule->first_attempts;
    /* The rest of the first pass adds to the time after it, too. */
    double first_pass = 0;
    for (size_t place = 0; place < schedule->batch->rows.count; place++)
        if (schedule->rows[place].aim != AIM_NONE)
            first_pass += first_pass_left(schedule, &schedule->rows[place]);
    Schedule then = *schedule;
    then.first_pass += first_pass;
    double most = schedule->spent + first_pass + fmax(0, time_left(&then));
    return most > 0 ? schedule->spent / most : 1;
}

BatchTotals schedule_totals(const Schedule *schedule, TotalScope scope) {
    const Batch *batch = schedule->batch;
    BatchTotals totals = {.total = batch->rows.count, .progress = progress_of(schedule)};
    for (size_t place = 0; place < batch->rows.count; place++) {
        totals.done += schedule->rows[place].done;
        totals.unfinished += schedule->rows[place].aim != AIM_NONE;
        if (scope == TOTAL_DONE_ROWS && !schedule->rows[place].done)
            continue;
        RowResult result = result_of(schedule, place);
        totals.exact += row_result_is_exact(result);
        totals.impossible += result.impossible;
        totals.pinless += row_result_breaks_pins(result);
        totals.warmed += batch->warm_up > 0 && result.warm_up >= batch->warm_up;
        preferences_add(&totals.preferences, result.preferences);
        totals.wrong_cells += (size_t)result.verdict.wrong;
    }
    return totals;
}
