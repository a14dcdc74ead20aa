/* Many puzzles' searches, and their progress. */
#include "cli/solve.h"

#include "batch/export.h"
#include "batch/pool.h"
#include "batch/score.h"

#include <stdlib.h>
#include <unistd.h>

typedef struct {
    size_t total;
    int cells;
    double began, last_shown;
} Meter;

static void print_tally(const Meter *meter, const Tally *tally) {
    fprintf(stderr, "%zu of %zu done, %zu exact (%.1f%%), error %.6f", tally->done, meter->total,
            tally->exact, tally->done ? 100.0 * (double)tally->exact / (double)tally->done : 0.0,
            score_error(tally->wrong_cells, tally->done, meter->cells));
}

static void show_progress(void *context, const Tally *tally) {
    Meter *meter = context;
    double now = deadline_clock();
    if (now - meter->last_shown < 0.1)
        return;
    meter->last_shown = now;
    long left =
        (long)((now - meter->began) / (double)tally->done * (double)(meter->total - tally->done));
    fputc('\r', stderr);
    print_tally(meter, tally);
    fprintf(stderr, ", %ld:%02ld:%02ld left\033[K", left / 3600, left / 60 % 60, left % 60);
}

static Tally run_with_meter(Batch *batch, PuzzleSet *starts) {
    Meter meter = {batch->rows.count, box_area(space_target_box(batch->puzzles->space)),
                   deadline_clock(), 0};
    batch->progress = isatty(STDERR_FILENO) ? show_progress : NULL;
    batch->context = &meter;
    Tally tally = pool_solve(batch, starts);
    fputs(batch->progress ? "\r\033[K" : "", stderr);
    print_tally(&meter, &tally);
    fprintf(stderr, ", in %.1f s\n", deadline_clock() - meter.began);
    batch->context = NULL;
    return tally;
}

Status solve_batch(const Subject *subject, Error *error) {
    const Options *options = subject->options;
    const Document *document = subject->document;
    const char *path = options->text[OPTION_OUTPUT];
    if (format_of(path) != FORMAT_CSV && format_of(path) != FORMAT_UNKNOWN)
        return USAGE_ERROR(error, "several puzzles make a .csv submission; --id picks one");
    if (!kaggle_can_hold(document->set.space))
        return USAGE_ERROR(error, "a submission needs square boards with torus or dead edges; --id "
                                  "picks one puzzle, for RLE");
    Batch batch = {
        .puzzles = &document->set,
        .pins = &subject->workspace.pins,
        .method = options->method,
        .seconds = subject_seconds(options, true),
        .minimise = options_have(options, OPTION(MINIMISE)),
        .jobs = (int)options->number[OPTION_JOBS],
    };
    PuzzleSet starts = {0};
    bool good = selection_rows(options->selection, document, &batch.rows, error);
    if (good) {
        Tally tally = run_with_meter(&batch, &starts);
        if (tally.impossible)
            fprintf(stderr, "%zu proved impossible; solve --id says why\n", tally.impossible);
        if (tally.pinless)
            fprintf(stderr, "%zu break the pins: no start was found that obeys them\n",
                    tally.pinless);
        good = export_submission(path, document->from.edition, &starts, error);
    }
    puzzle_set_free(&starts);
    free(batch.rows.items);
    return good ? STATUS_DONE : STATUS_BAD_INPUT;
}
