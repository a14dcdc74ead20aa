/* The parts of an answer as JSON values, which the commands and the explorer write alike. The
 * caller owns each value that is returned. */
#ifndef RETROLIFE_UI_JOBS_JSON_VALUES_H
#define RETROLIFE_UI_JOBS_JSON_VALUES_H

#include "solver/verdict.h"
#include "workspace/workspace.h"

#include <jansson.h>

void json_put_number(json_t *object, const char *name, json_int_t number);

json_t *json_of_terms(Claim claim);
/* The start of the workspace's chain, as a string of RLE. */
json_t *json_of_start(const Workspace *work, Verdict verdict);
/* A board's place, and its rows in O, . and ?. `fixed` may be NULL. */
json_t *json_of_cells(const Board *live, const Board *fixed);

#endif
