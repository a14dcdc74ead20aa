#include "solver/meter.h"

#include <inttypes.h>

#define STATISTIC_ROW(NAME, work, text) {work, text},
static const struct {
    int64_t work;
    const char *text;
} ROWS[] = {STATISTICS(STATISTIC_ROW)};

int64_t meter_work_of(Statistic statistic) {
    return ROWS[statistic].work;
}

void meter_add(Meter *meter, Statistic statistic, int64_t count) {
    for (; meter; meter = meter->whole) {
        atomic_fetch_add_explicit(&meter->counts[statistic], count, memory_order_relaxed);
        atomic_fetch_add_explicit(&meter->work, count * ROWS[statistic].work, memory_order_relaxed);
    }
}

void meter_print(FILE *stream, const Meter *meter) {
    int64_t work = meter->work;
    fprintf(stream, "%14" PRId64 "  100%%  units of work\n", work);
    for (Statistic statistic = 0; statistic < STATISTIC_COUNT; statistic++) {
        int64_t count = meter->counts[statistic];
        char share[16] = "";
        if (ROWS[statistic].work > 0 && work > 0)
            snprintf(share, sizeof share, "%.0f%%",
                     100 * (double)(count * ROWS[statistic].work) / (double)work);
        fprintf(stream, "%14" PRId64 " %5s  %s\n", count, share, ROWS[statistic].text);
    }
}
