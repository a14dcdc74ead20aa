/* Starts that come from a file: a submission, a pattern, a workspace or a SAT solver's answer. */
#ifndef RETROLIFE_SOLVER_EXCHANGE_SOLUTION_H
#define RETROLIFE_SOLVER_EXCHANGE_SOLUTION_H

#include "files/document.h"

typedef struct Solution Solution;

/* A file that holds one start is taken to be for row `index` of the puzzles. If this program wrote
 * the file, it records the delta, edges, rule and margin. The row takes each of these terms, unless
 * its own file or the command line has set that term. */
Solution *solution_open(const char *path, Document *puzzles, size_t index, Error *error);
void solution_free(Solution *solution);

/* False if the solution has no start for this id. */
bool solution_start(const Solution *solution, int64_t id, Board *start);

/* A whole submission, or a training file, for boards of this size. */
Document *solution_open_submission(const char *path, Space space, Error *error);
/* Whether a document, loaded or not, is a submission or a training file for boards of this size. */
bool solution_check_submission(const Document *document, Space space, Error *error);

#endif
