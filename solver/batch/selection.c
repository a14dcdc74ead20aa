#include "solver/batch/selection.h"

#include "life/memory.h"

#include <inttypes.h>
#include <stdlib.h>

static bool scan_id_range(const char **at, int64_t *first, int64_t *last) {
    if (!scan_number(at, first))
        return false;
    *last = *first;
    return (!scan_literal(at, "-") || scan_number(at, last)) && *first <= *last &&
           (scan_literal(at, ",") || scan_end(at));
}

bool selection_valid_ids(const char *ids) {
    int64_t first;
    int64_t last;
    while (scan_id_range(&ids, &first, &last))
        if (scan_end(&ids))
            return true;
    return false;
}

bool selection_parse_shard(const char *text, Selection *selection) {
    return scan_int(&text, 0, INT32_MAX - 1, &selection->shard) && scan_literal(&text, "/") &&
           scan_int(&text, selection->shard + 1, INT32_MAX, &selection->shards) && scan_end(&text);
}

static bool mark_range(const PuzzleSet *set, int64_t first, int64_t last, bool *wanted) {
    size_t index = 0;
    if (first == last)
        return puzzle_set_find(set, first, &index) && (wanted[index] = true);
    bool any = false;
    for (size_t i = 0; i < set->count; i++)
        if (set->rows[i].id >= first && set->rows[i].id <= last)
            any = wanted[i] = true;
    return any;
}

static bool mark_ids(const char *ids, const Document *document, bool *wanted, Error *error) {
    int64_t first;
    int64_t last;
    while (scan_id_range(&ids, &first, &last)) {
        if (mark_range(&document->set, first, last, wanted))
            continue;
        if (first == last)
            return ERROR_AT(error, document->name, 0, "no puzzle has id %" PRId64, first);
        return ERROR_AT(error, document->name, 0,
                        "no puzzle has an id from %" PRId64 " to %" PRId64, first, last);
    }
    return true;
}

bool selection_rows(Selection selection, const Document *document, Rows *rows, Error *error) {
    const PuzzleSet *set = &document->set;
    bool *wanted = memory_new(set->count, sizeof *wanted);
    bool good = !selection.ids || mark_ids(selection.ids, document, wanted, error);
    *rows = (Rows){memory_new(set->count, sizeof *rows->items), 0};
    int shards = int_max(selection.shards, 1);
    for (size_t i = 0; good && i < set->count; i++)
        if ((wanted[i] || !selection.ids) &&
            int_wrap((int)(set->rows[i].id % shards), shards) == selection.shard)
            rows->items[rows->count++] = i;
    free(wanted);
    return good;
}
