#include "ui/model/listing.h"

#include "life/memory.h"
#include "ui/model/model.h"
#include "ui/model/row.h"

#include <stdlib.h>

enum { UNTRIED = OUTCOME_NO_PREDECESSOR + 1, SOLVED_BIT = 1U << OUTCOME_SOLVED };

static const struct {
    const char *word;
    unsigned outcomes;
} OUTCOME_WORDS[] = {
    {"solved", SOLVED_BIT},
    {"unsolved", ~(unsigned)SOLVED_BIT},
    {"closest", 1U << OUTCOME_CLOSEST},
    {"impossible", 1U << OUTCOME_IMPOSSIBLE},
    {"no predecessor", 1U << OUTCOME_NO_PREDECESSOR},
    {"undecided", 1U << OUTCOME_UNDECIDED},
    {"untried", 1U << UNTRIED},
};

void listing_free(Listing *listing) {
    free(listing->rows);
    *listing = (Listing){0};
}

const char *column_name(Column column) {
    static const char *const NAMES[COLUMN_COUNT] = {"id", "delta", "population", "outcome"};
    return NAMES[column];
}

static int64_t value_of(const PuzzleRow *row, Column column) {
    return column == COLUMN_ID ? row->id : column == COLUMN_DELTA ? row->delta : row->population;
}

/* Solved rows first, then the closest by how close, then the others, and the untried last. */
static int64_t outcome_rank(bool tried, Verdict verdict) {
    if (!tried)
        return INT32_MAX;
    if (verdict.outcome == OUTCOME_SOLVED || verdict.outcome == OUTCOME_CLOSEST)
        return verdict.wrong;
    return INT32_MAX / 2 + (int)verdict.outcome;
}

/* False if the filter hides the row. */
static bool place_row(const Model *model, size_t index, ListedRow *listed) {
    const Listing *listing = &model->listing;
    const Filter *filter = &listing->filter;
    const PuzzleRow *row = &model_set(model)->rows[index];
    for (Column column = 0; *filter->text && column < COLUMN_OUTCOME; column++)
        if (value_of(row, column) < filter->least[column] ||
            value_of(row, column) > filter->most[column])
            return false;
    const History *history = model_history(model, index);
    if (filter->edited && !(history && history_unsaved(history)))
        return false;
    Verdict verdict = {0};
    bool by_outcome = listing->sorted && listing->column == COLUMN_OUTCOME;
    bool tried = (by_outcome || filter->outcomes) && row_verdict(model, index, &verdict);
    if (filter->outcomes && !(filter->outcomes >> (tried ? verdict.outcome : UNTRIED) & 1))
        return false;
    int64_t key = by_outcome ? outcome_rank(tried, verdict) : value_of(row, listing->column);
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

/* Selects `wanted` if it is listed, and otherwise the top. */
static void rebuild(Model *model, size_t wanted) {
    Listing *listing = &model->listing;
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

void listing_refresh(Model *model) {
    Listing *listing = &model->listing;
    bool by_outcome = listing->filter.outcomes || listing->column == COLUMN_OUTCOME;
    if (listing->built_from != model_set(model)->count || listing->built_at != model->revision ||
        (by_outcome && listing->outcomes_stale))
        rebuild(model, listing->count ? listing->rows[listing->selected].index : SIZE_MAX);
    size_t page = (size_t)int_max(model->page, 1);
    if (listing->selected < listing->first_shown)
        listing->first_shown = listing->selected;
    if (listing->selected >= listing->first_shown + page)
        listing->first_shown = listing->selected + 1 - page;
}

static bool scan_column(const char **at, Column *column) {
    for (*column = 0; *column < COLUMN_OUTCOME; ++*column)
        if (scan_literal(at, column_name(*column)))
            return true;
    *column = COLUMN_POPULATION;
    return scan_literal(at, "pop") || scan_literal(at, "live");
}

static bool scan_comparison(const char **at, Filter *filter) {
    Column column;
    if (!scan_column(at, &column))
        return false;
    bool below = scan_literal(at, "<");
    bool above = !below && scan_literal(at, ">");
    bool equal = scan_literal(at, "=") || scan_literal(at, ":");
    int64_t least;
    if (!scan_number(at, &least) || least == INT64_MIN || least == INT64_MAX)
        return false;
    int64_t most = least;
    if (!below && !above && scan_literal(at, "-") && !scan_number(at, &most))
        return false;
    if (!below)
        filter->least[column] = least + (above && !equal);
    if (!above)
        filter->most[column] = most - (below && !equal);
    return true;
}

static bool scan_outcome(const char **at, Filter *filter) {
    if (scan_word(at, "outcome"))
        scan_literal(at, "=");
    for (size_t i = 0; i < sizeof OUTCOME_WORDS / sizeof *OUTCOME_WORDS; i++)
        if (scan_word(at, OUTCOME_WORDS[i].word)) {
            filter->outcomes |= OUTCOME_WORDS[i].outcomes;
            return true;
        }
    return false;
}

bool listing_filter(Model *model, const char *text, Error *error) {
    Filter filter = {
        {INT64_MIN, INT64_MIN, INT64_MIN}, {INT64_MAX, INT64_MAX, INT64_MAX}, 0, false, ""};
    scan_spaces(&text);
    snprintf(filter.text, sizeof filter.text, "%s", text);
    for (const char *at = text; !scan_end(&at); scan_literal(&at, ",")) {
        const char *term = at;
        while (term > text && term[-1] != ' ' && term[-1] != ',')
            term--;
        if (scan_word(&at, "edited"))
            filter.edited = true;
        else if (!scan_outcome(&at, &filter) && !scan_comparison(&at, &filter))
            return ERROR_AT(error, NULL, 0,
                            "\"%.20s\"? Try delta=5, pop>100, id=7-9, solved or untried", term);
    }
    model->listing.filter = filter;
    rebuild(model, SIZE_MAX);
    return true;
}

void listing_open(Model *model, int argument) {
    (void)argument;
    model->mode = MODE_LIST;
    rebuild(model, model->index);
}

void listing_sort(Model *model, int column) {
    Listing *listing = &model->listing;
    listing->descending =
        listing->sorted && listing->column == (Column)column && !listing->descending;
    listing->sorted = true;
    listing->column = (Column)column;
    rebuild(model, SIZE_MAX);
}

void listing_sort_next(Model *model, int argument) {
    (void)argument;
    listing_sort(model, (int)(model->listing.column + 1) % COLUMN_COUNT);
}

void listing_reverse(Model *model, int argument) {
    (void)argument;
    model->listing.descending = !model->listing.descending;
    rebuild(model, SIZE_MAX);
}

void listing_move(Model *model, int lines) {
    Listing *listing = &model->listing;
    listing->selected =
        (size_t)int_clamp((int)listing->selected + lines, 0, (int)listing->count - 1);
}

void listing_move_pages(Model *model, int pages) {
    listing_move(model, pages * model->page);
}

void listing_choose(Model *model, int argument) {
    (void)argument;
    const Listing *listing = &model->listing;
    if (listing->count == 0)
        return;
    model->mode = MODE_BOARDS;
    if (listing->rows[listing->selected].index != model->index)
        model_open_puzzle(model, listing->rows[listing->selected].index);
}
