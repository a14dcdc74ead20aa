#include "ui/cli/progress_line.h"

#include "solver/batch/score.h"

#include <math.h>
#include <unistd.h>

/* Seconds between lines. In a log they start at the second figure, and double up to the third. */
static const double TERMINAL_INTERVAL = 0.2;
static const double FIRST_LOG_INTERVAL = 2;
static const double LAST_LOG_INTERVAL = 60;

ProgressLine progress_line_start(Pool *pool, Space space) {
    ProgressLine line = {box_area(space_target_box(space)), isatty(STDERR_FILENO),
                         .began = deadline_clock(), .first_progress = pool_totals(pool).progress};
    line.interval = line.terminal ? TERMINAL_INTERVAL : FIRST_LOG_INTERVAL;
    line.due = line.terminal ? 0 : line.began + line.interval;
    return line;
}

static void print_tally(const ProgressLine *line, BatchTotals totals, size_t counted) {
    fprintf(stderr, "%zu of %zu done, %zu exact (%.1f%%), error %.6f", totals.done, totals.total,
            totals.exact, counted ? 100.0 * (double)totals.exact / (double)counted : 0.0,
            score_error(totals.wrong_cells, counted, line->cells));
}

void progress_line_tick(ProgressLine *line, Pool *pool) {
    double now = deadline_clock();
    if (now < line->due)
        return;
    BatchTotals totals = pool_totals(pool);
    double made = totals.progress - line->first_progress;
    if (line->terminal && totals.done == 0 && line->shown)
        return;
    line->shown = true;
    line->interval = line->terminal ? line->interval : fmin(2 * line->interval, LAST_LOG_INTERVAL);
    line->due = line->terminal && totals.done == 0 ? 0 : now + line->interval;
    fputs(line->terminal ? "\r" : "", stderr);
    print_tally(line, totals, totals.done);
    if (made > 0 && totals.done > 0) {
        long left = lround(fmax(0, (now - line->began) / made * (1 - totals.progress)));
        fprintf(stderr, ", %ld:%02ld:%02ld left", left / 3600, left / 60 % 60, left % 60);
    }
    fputs(line->terminal ? "\033[K" : "\n", stderr);
}

void progress_line_finish(const ProgressLine *line, BatchTotals totals) {
    fputs(line->terminal ? "\r\033[K" : "", stderr);
    print_tally(line, totals, totals.total);
    fprintf(stderr, ", in %.1f s\n", deadline_clock() - line->began);
    if (totals.preferences.cells > 0)
        fprintf(stderr, "%s\n", preferences_describe(totals.preferences).text);
    if (totals.impossible)
        fprintf(stderr, "%zu proved impossible; solve --id says why\n", totals.impossible);
    if (totals.pinless)
        fprintf(stderr, "%zu break the pins: no start was found that obeys them\n", totals.pinless);
}
