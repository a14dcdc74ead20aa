#include "solver/batch/report.h"

#include <inttypes.h>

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
