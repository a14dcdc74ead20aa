/* The two ways of solving, which `solve` and `export` share. */
#ifndef RETROLIFE_CLI_SOLVE_H
#define RETROLIFE_CLI_SOLVE_H

#include "cli/command.h"
#include "cli/subject.h"

/* Searches, leaving the answer in the subject and its chain in the workspace. */
void solve_search(Subject *subject, bool natural);

/* Says how the search ended, with the conflict if there is one, and returns the status for that. */
Status solve_report(Subject *subject);

/* Solves the chosen rows and writes their submission. */
Status solve_batch(const Subject *subject, Error *error);

#endif
