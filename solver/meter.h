/* Counts the work that a search does, and where it goes. Any thread may add to a meter.
 *
 * One unit of work is one update of a window by belief propagation, which takes some tens of
 * nanoseconds. The same search always counts the same work, on any machine. */
#ifndef RETROLIFE_SOLVER_METER_H
#define RETROLIFE_SOLVER_METER_H

#include <stdatomic.h>
#include <stdint.h>
#include <stdio.h>

/* The table of statistics. A row has a name, the units of work that one event costs, and a
 * description of the event. */
#define STATISTICS(X)                                                                              \
    X(UPDATES, 1, "updates of a window by belief propagation")                                     \
    X(LOCAL_PRIORS, 100, "windows given a prior that knows the pins")                              \
    X(DECISIONS, 60, "decisions of a SAT engine")                                                  \
    X(LINKS, 150, "cells tied to their parents in a formula")                                      \
    X(REPLAYS, 1, "small boards replayed to judge a changed start")                                \
    X(FLIPS, 10, "flips of a cell tried in the search for a new orphan")                           \
    X(DIAGRAMS, 300, "windows prepared for the frontier method")                                   \
    X(LINES, 1, "fours of lines tried in the parents of a small board")                            \
    X(STATES, 2, "states of the frontier method")                                                  \
    X(ROUNDS, 30000, "guided rounds")                                                              \
    X(REWORKS, 0, "reworks")                                                                       \
    X(FAILED_REWORKS, 0, "reworks that gained nothing")                                            \
    X(REPAIRS, 0, "repairs")                                                                       \
    X(FAILED_REPAIRS, 0, "repairs that failed")                                                    \
    X(BEAM_TRIES, 500, "tries at a parent in a beam search")                                       \
    X(CROSSINGS, 50, "regions that one chain was offered by another")                              \
    X(IMPROVEMENTS, 1000, "tries at improving a whole chain")                                      \
    X(TILES, 0, "tiles")                                                                           \
    X(SAT_TURNS, 0, "turns of a SAT method")                                                       \
    X(SEARCHES, 0, "searches")

#define STATISTIC_CONSTANT(NAME, work, text) COUNT_##NAME,
typedef enum { STATISTICS(STATISTIC_CONSTANT) STATISTIC_COUNT } Statistic;

/* Zeroed, it has counted nothing. */
typedef struct Meter {
    struct Meter *whole; /* the meter of an enclosing search, which gets every count too; or NULL */
    _Atomic int64_t work;
    _Atomic int64_t counts[STATISTIC_COUNT];
} Meter;

/* `meter` may be NULL. */
void meter_add(Meter *meter, Statistic statistic, int64_t count);
int64_t meter_work_of(Statistic statistic);

/* Each statistic on a line, with its share of the work. */
void meter_print(FILE *stream, const Meter *meter);

#endif
