/* A batch's progress on standard error: one changing line on a terminal, and in a log a new line
 * now and then. */
#ifndef RETROLIFE_UI_CLI_PROGRESS_LINE_H
#define RETROLIFE_UI_CLI_PROGRESS_LINE_H

#include "solver/batch/pool.h"

typedef struct {
    int cells; /* a board */
    bool terminal;
    bool shown;
    double began, due, interval;
    double first_progress;
} ProgressLine;

ProgressLine progress_line_start(Pool *pool, Space space);
/* Shows the progress if that is due. */
void progress_line_tick(ProgressLine *line, Pool *pool);
void progress_line_finish(const ProgressLine *line, BatchTotals totals);

#endif
