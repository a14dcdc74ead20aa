/* The two ways of solving, which `solve` and `export` share. */
#ifndef RETROLIFE_CLI_SOLVE_H
#define RETROLIFE_CLI_SOLVE_H

#include "cli/command.h"
#include "cli/subject.h"

typedef enum { START_ANY, START_NATURAL } StartKind;

/* Searches, leaving the answer and any conflict in the subject, and the chain in its workspace. */
void solve_search(Subject *subject, StartKind kind);

/* Says how the search ended, with the conflict if there is one, and returns the status for that. */
Status solve_report(const Subject *subject);

/* Writes one puzzle's export. Its row joins any submission that a batch keeps there. A search that
 * a signal stopped short of an exact chain replaces no file. */
bool solve_write(Subject *subject, const Export *export, Error *error);

/* Solves the chosen rows and writes their submission. */
Status solve_batch(Subject *subject, Error *error);
/* Adds the start of the subject's chain to the submission of an earlier batch, if it is better. */
bool solve_batch_add_row(Subject *subject, Error *error);

#endif
