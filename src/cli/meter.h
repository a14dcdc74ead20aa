/* A batch's progress on standard error: one changing line on a terminal, and in a log a new line
 * now and then. */
#ifndef RETROLIFE_CLI_METER_H
#define RETROLIFE_CLI_METER_H

#include "batch/pool.h"

typedef struct {
    int cells; /* a board */
    bool terminal;
    bool shown;
    double began, due, interval;
    double first_progress;
} Meter;

Meter meter_start(Pool *pool, Space space);
/* Shows the progress if that is due. */
void meter_tick(Meter *meter, Pool *pool);
void meter_finish(const Meter *meter, Tally tally);

#endif
