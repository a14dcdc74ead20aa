/* What solve_deepest.c takes from solve_report.c. ui/cli/solve.h has the rest of both. */
#ifndef RETROLIFE_UI_CLI_SOLVE_REPORT_H
#define RETROLIFE_UI_CLI_SOLVE_REPORT_H

#include "ui/cli/solve.h"

/* How many wrong cells --max-wrong allows; 0 without it. */
int solve_most_wrong(const CommandInput *input);

/* What solve_search does without --deepest. */
void solve_at_delta(CommandInput *input, StartKind kind);

#endif
