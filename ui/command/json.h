/* What --json prints for solve, count, forced and orphan: one object, on one line. */
#ifndef RETROLIFE_UI_COMMAND_JSON_H
#define RETROLIFE_UI_COMMAND_JSON_H

#include "solver/analysis/count.h"
#include "solver/analysis/forcing.h"
#include "solver/batch/schedule.h"
#include "solver/orphan/discovery.h"
#include "ui/command/command_input.h"

void json_print_solve(const CommandInput *input);
/* When --force-change is proved to leave no chain. */
void json_print_only_cycle(const CommandInput *input, Outcome outcome, const char *message);
/* In place of json_print_solve: adds the start of the input's chain to a list, and ends the list.
 */
void json_list_start(const CommandInput *input, int place);
void json_end_starts(bool complete);
/* `report` is the name of the report file, or NULL. */
void json_print_batch(const Batch *batch, BatchTotals totals, const char *report);

/* As command_input_each. With --json, and with puzzles that are chosen by --ids or --shard, it
 * wraps what `handle` prints in an object with the list "rows". */
Status json_each(CommandInput *input, Rows rows, PuzzleHandler *handle, void *context);
/* For such a handler, which passes on its `place`. */
void json_print_count(const CommandInput *input, size_t place, Claim claim, StartCount counted);
void json_print_orphans(const CommandInput *input, size_t place, Claim claim,
                        const Orphans *orphans, bool whole_parent);
void json_print_discovery(const Discovery *discovery, Claim claim);
void json_print_forcing(const CommandInput *input, size_t place, const Forcing *forcing);

#endif
