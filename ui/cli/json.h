/* What --json prints for solve, count and orphan: one object, on one line. */
#ifndef RETROLIFE_UI_CLI_JSON_H
#define RETROLIFE_UI_CLI_JSON_H

#include "solver/analysis/count.h"
#include "solver/batch/schedule.h"
#include "solver/orphan/orphan.h"
#include "ui/cli/command_input.h"

void json_print_solve(const CommandInput *input);
void json_print_batch(BatchTotals totals);
void json_print_count(Claim claim, StartCount counted);
void json_print_orphans(Claim claim, const Orphans *orphans);

#endif
