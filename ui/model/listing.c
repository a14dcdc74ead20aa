#include "ui/model/listing.h"

#include "io/text.h"

#include <stdio.h>
#include <stdlib.h>

enum { SOLVED_BIT = 1U << OUTCOME_SOLVED };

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
    static const char *const NAMES[COLUMN_COUNT] = {"id",      "delta", "population",
                                                    "outcome", "wrong", "time"};
    return NAMES[column];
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

bool listing_set_filter(Listing *listing, const char *text, Error *error) {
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
            return ERROR_AT(
                error, NULL, 0,
                "\"%.20s\" is no filter. Try delta=5, pop>100, id=7-9, solved or untried", term);
    }
    listing->filter = filter;
    return true;
}
