#include "cli/meter.h"

#include "batch/score.h"

#include <math.h>
#include <unistd.h>

/* Seconds between lines. In a log they start at the second figure, and double up to the third. */
static const double TERMINAL_INTERVAL = 0.2;
static const double FIRST_LOG_INTERVAL = 2;
static const double LAST_LOG_INTERVAL = 60;

Meter meter_start(Pool *pool, Space space) {
    Meter meter = {box_area(space_target_box(space)), isatty(STDERR_FILENO),
                   .began = deadline_clock(), .first_progress = pool_tally(pool).progress};
    meter.interval = meter.terminal ? TERMINAL_INTERVAL : FIRST_LOG_INTERVAL;
    meter.due = meter.terminal ? 0 : meter.began + meter.interval;
    return meter;
}

static void print_tally(const Meter *meter, Tally tally, size_t counted) {
    fprintf(stderr, "%zu of %zu done, %zu exact (%.1f%%), error %.6f", tally.done, tally.total,
            tally.exact, counted ? 100.0 * (double)tally.exact / (double)counted : 0.0,
            score_error(tally.wrong_cells, counted, meter->cells));
}

void meter_tick(Meter *meter, Pool *pool) {
    double now = deadline_clock();
    if (now < meter->due)
        return;
    Tally tally = pool_tally(pool);
    double made = tally.progress - meter->first_progress;
    if (meter->terminal && tally.done == 0 && meter->shown)
        return;
    meter->shown = true;
    meter->interval =
        meter->terminal ? meter->interval : fmin(2 * meter->interval, LAST_LOG_INTERVAL);
    meter->due = meter->terminal && tally.done == 0 ? 0 : now + meter->interval;
    fputs(meter->terminal ? "\r" : "", stderr);
    print_tally(meter, tally, tally.done);
    if (made > 0 && tally.done > 0) {
        long left = lround(fmax(0, (now - meter->began) / made * (1 - tally.progress)));
        fprintf(stderr, ", %ld:%02ld:%02ld left", left / 3600, left / 60 % 60, left % 60);
    }
    fputs(meter->terminal ? "\033[K" : "\n", stderr);
}

void meter_finish(const Meter *meter, Tally tally) {
    fputs(meter->terminal ? "\r\033[K" : "", stderr);
    print_tally(meter, tally, tally.total);
    fprintf(stderr, ", in %.1f s\n", deadline_clock() - meter->began);
    if (tally.impossible)
        fprintf(stderr, "%zu proved impossible; solve --id says why\n", tally.impossible);
    if (tally.pinless)
        fprintf(stderr, "%zu break the pins: no start was found that obeys them\n", tally.pinless);
}
