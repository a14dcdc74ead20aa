/* Which puzzle of a table was last in view, in "places" in the state folder. A table is known by
 * its first target, so the place follows a file that is moved. */
#ifndef RETROLIFE_UI_JOBS_LAST_PUZZLE_H
#define RETROLIFE_UI_JOBS_LAST_PUZZLE_H

#include "life/puzzle_set.h"

uint64_t last_puzzle_table(const PuzzleSet *set);
/* False if none is recorded. */
bool last_puzzle_read(uint64_t table, int64_t *id);
/* A failure is not reported, since it costs no work. */
void last_puzzle_write(uint64_t table, int64_t id);

#endif
