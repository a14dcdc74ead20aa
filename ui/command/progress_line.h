/* The progress of a batch or of a search for a new orphan, on standard error: one changing line on
 * a terminal, and in a log a new line now and then. */
#ifndef RETROLIFE_UI_COMMAND_PROGRESS_LINE_H
#define RETROLIFE_UI_COMMAND_PROGRESS_LINE_H

#include "solver/batch/estimate_pool.h"
#include "solver/batch/pool.h"
#include "solver/orphan/discovery.h"

typedef struct {
    int cells; /* a board */
    int warm_up;
    bool terminal;
    bool shown;
    double began, due, interval;
} ProgressLine;

ProgressLine progress_line_start(const Batch *batch);
/* Shows the progress if that is due. */
void progress_line_tick(ProgressLine *line, Pool *pool);
void progress_line_finish(const ProgressLine *line, BatchTotals totals);

/* The same for a batch of estimates. */
typedef struct {
    ProgressLine line;
    size_t total, done_before; /* rows; earlier runs did those */
} EstimateLine;

EstimateLine estimate_line_start(const Batch *batch, size_t done_before);
void estimate_line_tick(EstimateLine *line, EstimateTotals totals);
void estimate_line_finish(const EstimateLine *line, EstimateTotals totals);

/* The same for a search for a new orphan. The first orphan, and each smaller one that is minimal,
 * get a line at once, which stays. */
typedef struct {
    ProgressLine line;
    int size; /* of the last orphan that had such a line */
    bool minimal;
} DiscoveryLine;

DiscoveryLine discovery_line_start(void);
void discovery_line_tick(DiscoveryLine *line, const Discovery *discovery);
void discovery_line_finish(const DiscoveryLine *line);

#endif
