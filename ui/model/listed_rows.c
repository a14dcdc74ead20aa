#include "ui/model/listed_rows.h"

#include "life/memory.h"
#include "ui/model/remembered.h"
#include "ui/model/row.h"

#include <stdlib.h>

static int64_t value_of(const PuzzleRow *row, Column column) {
    return column == COLUMN_ID ? row->id : column == COLUMN_DELTA ? row->delta : row->population;
}

/* Solved rows first, then the closest by how close, then the others, and the untried last. */
static int64_t rank_of(RowStanding standing, Column column) {
    if (!standing.tried)
        return INT64_MAX;
    if (column == COLUMN_TIME)
        return (int64_t)(1e6 * standing.seconds);
    return row_has_wrong_count(standing) ? standing.verdict.wrong
                                         : INT32_MAX / 2 + (int)standing.verdict.outcome;
}

/* False if the filter hides the row. */
static bool place_row(const Model *model, size_t index, ListedRow *listed) {
    const Listing *listing = &model->view.listing;
    const Filter *filter = &listing->filter;
    const PuzzleRow *row = &model_set(model)->rows[index];
    for (Column column = 0; *filter->text && column < COLUMN_OUTCOME; column++)
        if (value_of(row, column) < filter->least[column] ||
            value_of(row, column) > filter->most[column])
            return false;
    const History *history = model_history_of(model, index);
    if (filter->edited && !(history && history_edited(history)))
        return false;
    bool by_result = listing->sorted && listing->column >= COLUMN_OUTCOME;
    RowStanding standing =
        by_result || filter->outcomes ? row_standing(model, index) : (RowStanding){0};
    if (filter->outcomes &&
        !(filter->outcomes >> (standing.tried ? standing.verdict.outcome : UNTRIED) & 1))
        return false;
    int64_t key = by_result ? rank_of(standing, listing->column) : value_of(row, listing->column);
    key = listing->sorted ? key : (int64_t)index;
    *listed = (ListedRow){index, listing->descending ? -key : key};
    return true;
}

static int compare_rows(const void *left, const void *right) {
    const ListedRow *a = left;
    const ListedRow *b = right;
    if (a->key != b->key)
        return a->key < b->key ? -1 : 1;
    return a->index < b->index ? -1 : 1;
}

void listed_rows_rebuild(Model *model, size_t wanted) {
    Listing *listing = &model->view.listing;
    if (model->view.mode == MODE_LIST || *listing->filter.text)
        remembered_recall_all(model);
    listing->built_from = model_set(model)->count;
    listing->built_at = model->revision;
    listing->outcomes_stale = false;
    listing->rows =
        memory_reserve(listing->rows, &listing->capacity, listing->built_from, sizeof(ListedRow));
    listing->count = 0;
    for (size_t i = 0; i < listing->built_from; i++)
        listing->count += place_row(model, i, &listing->rows[listing->count]);
    if (listing->sorted || listing->descending)
        qsort(listing->rows, listing->count, sizeof(ListedRow), compare_rows);
    listing->selected = 0;
    for (size_t i = 0; i < listing->count; i++)
        if (listing->rows[i].index == wanted)
            listing->selected = i;
}

void listed_rows_refresh(Model *model) {
    Listing *listing = &model->view.listing;
    bool by_outcome = listing->filter.outcomes || listing->column >= COLUMN_OUTCOME;
    if (listing->built_from != model_set(model)->count || listing->built_at != model->revision ||
        (by_outcome && listing->outcomes_stale))
        listed_rows_rebuild(model,
                            listing->count ? listing->rows[listing->selected].index : SIZE_MAX);
    size_t page = (size_t)int_max(model->view.page, 1);
    if (listing->selected < listing->first_shown)
        listing->first_shown = listing->selected;
    if (listing->selected >= listing->first_shown + page)
        listing->first_shown = listing->selected + 1 - page;
}

/* The list stays as it was last seen, so that solving a row does not move it or its neighbours. */
bool listed_rows_neighbour(Model *model, int by, size_t *index) {
    Listing *listing = &model->view.listing;
    if (listing->built_from != model_set(model)->count)
        listed_rows_rebuild(model, model->document.index);
    size_t line = 0;
    while (line < listing->count && listing->rows[line].index != model->document.index)
        line++;
    line = line < listing->count ? line + (size_t)by : by > 0 ? 0 : listing->count - 1;
    if (line < listing->count)
        *index = listing->rows[line].index;
    return line < listing->count;
}
