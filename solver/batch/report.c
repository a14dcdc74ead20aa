#include "solver/batch/report.h"

#include <inttypes.h>

bool results_write(Results *results, Destination *destination, Edition edition, Error *error) {
    FILE *stream = destination_begin(destination, error);
    if (!stream)
        return false;
    const PuzzleSet *starts = results_rows(results);
    KaggleLayout layout = {edition, starts->space.width, {[LAYER_START] = true}};
    kaggle_write_header(stream, layout);
    for (size_t i = 0; i < starts->count; i++) {
        LOCAL_BOARD(start);
        if (results_start(results, i, &start))
            kaggle_write_row(stream, layout, starts->rows[i], (const Board *[]){NULL, &start});
    }
    return destination_commit(destination, error);
}

static const char *standing_of(RowResult result) {
    if (row_result_is_exact(result))
        return "solved";
    if (row_result_breaks_pins(result))
        return "breaks pins";
    if (result.impossible)
        return "impossible";
    return result.attempts > 0 ? "closest" : "untried";
}

bool report_write(Destination *destination, const Batch *batch, Error *error) {
    FILE *stream = destination_begin(destination, error);
    if (!stream)
        return false;
    fprintf(stream, "id,delta,wrong_cells,cpu_seconds,outcome%s\n",
            batch->warm_up ? ",warm_up" : "");
    for (size_t i = 0; i < batch->puzzles->count; i++) {
        const PuzzleRow *row = &batch->puzzles->rows[i];
        RowResult result = results_row(batch->results, i);
        if (!result.has_start || (row_result_is_exact(result) && result.warm_up >= batch->warm_up))
            continue;
        fprintf(stream, "%" PRId64 ",%d,%d,%.2f,%s", row->id, row->delta, result.verdict.wrong,
                result.seconds, standing_of(result));
        if (batch->warm_up)
            fprintf(stream, ",%d", result.warm_up);
        fputc('\n', stream);
    }
    return destination_commit(destination, error);
}
