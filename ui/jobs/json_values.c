#include "ui/jobs/json_values.h"

#include "formats/board_rows.h"
#include "life/memory.h"
#include "life/rule_name.h"
#include "life/symmetry.h"
#include "solver/exchange/export.h"

#include <stdlib.h>

/* Text that is written to a stream, and then becomes a string. */
typedef struct {
    char *text;
    size_t size;
} Written;

static FILE *begin_string(Written *written) {
    return memory_checked(open_memstream(&written->text, &written->size));
}

static json_t *finish_string(Written *written, FILE *stream) {
    fclose(stream);
    json_t *string = json_string(written->text);
    free(written->text);
    return string;
}

void json_put_number(json_t *object, const char *name, json_int_t number) {
    json_object_set_new(object, name, json_integer(number));
}

json_t *json_of_terms(Claim claim) {
    const Space *space = &claim.space;
    json_t *terms = json_pack("{ss ss ss sb si si}", "edges", edges_name(space->edges), "rule",
                              rule_name(&space->rule).text, "symmetry",
                              symmetry_name(space->symmetry), "pinned", claim.pinned, "first_delta",
                              claim.first_delta, "last_delta", claim.last_delta);
    if (space->edges == EDGES_PLANE)
        json_put_number(terms, "margin", space->margin);
    if (space->max_population)
        json_put_number(terms, "max_population", space->max_population);
    return terms;
}

json_t *json_of_start(const Workspace *work, Verdict verdict) {
    Written written;
    FILE *stream = begin_string(&written);
    export_start(stream, &(Export){work, FORMAT_RLE, .verdict = verdict});
    return finish_string(&written, stream);
}

json_t *json_of_cells(const Board *live, const Board *fixed) {
    Written written;
    FILE *stream = begin_string(&written);
    board_rows_write(stream, live, fixed);
    return json_pack("{si si so}", "row", live->box.top, "column", live->box.left, "cells",
                     finish_string(&written, stream));
}
