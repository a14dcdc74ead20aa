#include "ui/command/progress_line.h"

#include "solver/batch/score.h"

#include <inttypes.h>
#include <math.h>
#include <unistd.h>

/* Seconds between lines. In a log they start at the second figure, and double up to the third. */
static const double TERMINAL_INTERVAL = 0.2;
static const double FIRST_LOG_INTERVAL = 2;
static const double LAST_LOG_INTERVAL = 60;

static ProgressLine start_line(void) {
    ProgressLine line = {.terminal = isatty(STDERR_FILENO), .began = deadline_clock()};
    line.interval = line.terminal ? TERMINAL_INTERVAL : FIRST_LOG_INTERVAL;
    line.due = line.terminal ? 0 : line.began + line.interval;
    return line;
}

ProgressLine progress_line_start(const Batch *batch) {
    ProgressLine line = start_line();
    line.cells = box_area(space_target_box(batch->puzzles->space));
    line.warm_up = batch->warm_up;
    return line;
}

static void print_tally(const ProgressLine *line, BatchTotals totals, size_t counted) {
    fprintf(stderr, "%zu of %zu done, %zu exact (%.1f%%), error %.6f", totals.done, totals.total,
            totals.exact, counted ? 100.0 * (double)totals.exact / (double)counted : 0.0,
            score_error(totals.wrong_cells, counted, line->cells));
}

/* Begins a line that is due. False if it would say nothing new. */
static bool begin_line(ProgressLine *line, size_t done) {
    if (line->terminal && done == 0 && line->shown)
        return false;
    line->shown = true;
    line->interval = line->terminal ? line->interval : fmin(2 * line->interval, LAST_LOG_INTERVAL);
    line->due = line->terminal && done == 0 ? 0 : deadline_clock() + line->interval;
    fputs(line->terminal ? "\r" : "", stderr);
    return true;
}

static void end_line(const ProgressLine *line, size_t done, double progress, bool at_most) {
    if (progress > 0 && done > 0) {
        long left = lround(fmax(0, (deadline_clock() - line->began) / progress * (1 - progress)));
        fprintf(stderr, ", %s%ld:%02ld:%02ld left", at_most ? "up to " : "", left / 3600,
                left / 60 % 60, left % 60);
    }
    fputs(line->terminal ? "\033[K" : "\n", stderr);
}

void progress_line_tick(ProgressLine *line, Pool *pool) {
    if (deadline_clock() < line->due)
        return;
    BatchTotals totals = pool_totals(pool);
    if (!begin_line(line, totals.done))
        return;
    bool going_on = totals.done == totals.total && totals.unfinished > 0;
    if (going_on)
        fprintf(stderr, "%zu of %zu exact, error %.6f, going on with %zu", totals.exact,
                totals.total, score_error(totals.wrong_cells, totals.total, line->cells),
                totals.unfinished);
    else
        print_tally(line, totals, totals.done);
    end_line(line, totals.done, totals.progress, going_on);
}

void progress_line_finish(const ProgressLine *line, BatchTotals totals) {
    fputs(line->terminal ? "\r\033[K" : "", stderr);
    print_tally(line, totals, totals.total);
    fprintf(stderr, ", in %.1f s\n", deadline_clock() - line->began);
    if (line->warm_up > 0)
        fprintf(stderr, "%zu of %zu starts have the whole warm-up of %d behind them\n",
                totals.warmed, totals.total, line->warm_up);
    if (totals.preferences.cells > 0)
        fprintf(stderr, "%s\n", preferences_describe(totals.preferences).text);
    if (totals.impossible)
        fprintf(stderr, "%zu proved impossible; to see why, solve one of those rows with --id\n",
                totals.impossible);
    if (totals.pinless)
        fprintf(stderr, "for %zu of the rows, no start was found that obeys the pins\n",
                totals.pinless);
}

EstimateLine estimate_line_start(const Batch *batch, size_t done_before) {
    return (EstimateLine){progress_line_start(batch), batch->rows.count, done_before};
}

static void print_estimates(const EstimateLine *line, EstimateTotals totals) {
    fprintf(stderr, "%zu of %zu likeliest pasts done", line->done_before + totals.done,
            line->total);
    if (totals.done > 0)
        fprintf(stderr, ", expected error %.4f",
                totals.expected_wrong / (double)totals.done / line->line.cells);
}

void estimate_line_tick(EstimateLine *line, EstimateTotals totals) {
    if (deadline_clock() < line->line.due || line->done_before == line->total ||
        !begin_line(&line->line, totals.done))
        return;
    print_estimates(line, totals);
    end_line(&line->line, totals.done,
             (double)totals.done / (double)(line->total - line->done_before), false);
}

void estimate_line_finish(const EstimateLine *line, EstimateTotals totals) {
    fputs(line->line.terminal ? "\r\033[K" : "", stderr);
    print_estimates(line, totals);
    fprintf(stderr, ", in %.1f s\n", deadline_clock() - line->line.began);
}

DiscoveryLine discovery_line_start(void) {
    return (DiscoveryLine){.line = start_line()};
}

void discovery_line_tick(DiscoveryLine *line, const Discovery *discovery) {
    const Orphan *best = &discovery->orphans.items[0];
    int size = discovery_size(discovery);
    double seconds = deadline_clock() - line->line.began;
    if (size > 0 && (line->size == 0 || (best->minimal && (size < line->size || !line->minimal)))) {
        discovery_line_finish(line);
        fprintf(stderr, "%.1f s: %s orphan of %d cells, in %dx%d\n", seconds,
                best->minimal ? "a minimal" : "an", size, best->shape.fixed.box.width,
                best->shape.fixed.box.height);
        line->size = size;
        line->minimal = best->minimal;
    } else if (deadline_clock() >= line->line.due && begin_line(&line->line, 1)) {
        Box box = discovery->latest.fixed.box;
        fprintf(stderr, "%.1f s: trying pattern %" PRId64 ", of %dx%d; ", seconds, discovery->tried,
                box.width, box.height);
        if (size > 0)
            fprintf(stderr, "the smallest orphan so far has %d cells", size);
        else
            fputs("no orphan yet", stderr);
        end_line(&line->line, 0, 0, false);
    }
}

void discovery_line_finish(const DiscoveryLine *line) {
    fputs(line->line.terminal ? "\r\033[K" : "", stderr);
}
