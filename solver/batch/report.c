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
    if (row_result_breaks_pins(result))
        return "breaks pins";
    if (result.impossible)
        return "impossible";
    return result.attempts > 0 ? "closest" : "untried";
}

bool report_write(Destination *destination, const PuzzleSet *puzzles, Results *results,
                  Error *error) {
    FILE *stream = destination_begin(destination, error);
    if (!stream)
        return false;
    fputs("id,delta,wrong_cells,cpu_seconds,outcome\n", stream);
    for (size_t i = 0; i < puzzles->count; i++) {
        RowResult result = results_row(results, i);
        if (result.has_start && !row_result_is_exact(result))
            fprintf(stream, "%" PRId64 ",%d,%d,%.2f,%s\n", puzzles->rows[i].id,
                    puzzles->rows[i].delta, result.verdict.wrong, result.seconds,
                    standing_of(result));
    }
    return destination_commit(destination, error);
}
