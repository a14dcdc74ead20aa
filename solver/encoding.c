#include "solver/encoding.h"

#include "life/box.h"
#include "life/memory.h"

#include <stdlib.h>

/* Defines `any` as the disjunction of the literals. Negated throughout, that is a conjunction. */
static int define_any(Sat *sat, int a, int b, int c) {
    int any = sat_variable(sat);
    SAT_CLAUSE(sat, -any, a, b, c);
    SAT_CLAUSE(sat, any, -a);
    SAT_CLAUSE(sat, any, -b);
    SAT_CLAUSE(sat, any, -c);
    return any;
}

static int define_majority(Sat *sat, const int cells[3]) {
    int most = sat_variable(sat);
    for (int i = 0; i < 3; i++) {
        SAT_CLAUSE(sat, most, -cells[i], -cells[(i + 1) % 3]);
        SAT_CLAUSE(sat, -most, cells[i], cells[(i + 1) % 3]);
    }
    return most;
}

RowCount encoding_count_row(Sat *sat, const int cells[3]) {
    RowCount count = {{SAT_TRUE, SAT_FALSE, SAT_FALSE, SAT_FALSE, SAT_FALSE}};
    int unknown[3];
    int unknowns = 0;
    int *next = &count.at_least[1];
    for (int i = 0; i < 3; i++)
        if (cells[i] == SAT_TRUE)
            *next++ = SAT_TRUE;
        else if (cells[i] != SAT_FALSE)
            unknown[unknowns++] = cells[i];
    if (unknowns == 1) {
        next[0] = unknown[0];
    } else if (unknowns == 2) {
        next[0] = define_any(sat, unknown[0], unknown[1], SAT_FALSE);
        next[1] = -define_any(sat, -unknown[0], -unknown[1], SAT_FALSE);
    } else if (unknowns == 3) {
        next[0] = define_any(sat, cells[0], cells[1], cells[2]);
        next[1] = define_majority(sat, cells);
        next[2] = -define_any(sat, -cells[0], -cells[1], -cells[2]);
        SAT_CLAUSE(sat, next[0], -next[1]);
        SAT_CLAUSE(sat, next[1], -next[2]);
    }
    return count;
}

/* The clauses for rows that hold `top`, `middle` and `bottom` live cells. */
static void encode_split(Sat *sat, const RowCount rows[3], const int split[3], int centre,
                         int child) {
    int fewer[3];
    int more[3];
    for (int i = 0; i < 3; i++) {
        fewer[i] = -rows[i].at_least[split[i]];
        more[i] = rows[i].at_least[split[i] + 1];
    }
    int total = split[0] + split[1] + split[2];
    if (total == 2)
        SAT_CLAUSE(sat, -child, more[0], more[1], more[2]);
    if (total == 3)
        SAT_CLAUSE(sat, child, fewer[0], fewer[1], fewer[2], more[0], more[1], more[2]);
    if (total == 4 && split[1] < 3)
        SAT_CLAUSE(sat, -child, centre, fewer[0], fewer[1], fewer[2]);
    if (total == 4 && split[1] > 0)
        SAT_CLAUSE(sat, child, -centre, fewer[0], fewer[1], fewer[2], more[0], more[1], more[2]);
    if (total == 5)
        SAT_CLAUSE(sat, -child, fewer[0], fewer[1], fewer[2]);
}

void encoding_rule(Sat *sat, const RowCount rows[3], int centre, int child) {
    for (int i = 0; i < 64; i++) {
        int split[3] = {i & 3, i >> 2 & 3, i >> 4};
        int total = split[0] + split[1] + split[2];
        if (total >= 2 && total <= 5)
            encode_split(sat, rows, split, centre, child);
    }
}

/* Adds two unary counts, each a list whose item k means "more than k". Frees both. */
static Literals add_counts(Sat *sat, Literals a, Literals b, size_t most) {
    Literals sum = {0};
    while (sum.count < a.count + b.count && sum.count < most)
        literals_add(&sum, sat_variable(sat));
    for (size_t i = 0; i <= a.count; i++)
        for (size_t j = i == 0; j <= b.count && i + j <= sum.count; j++)
            SAT_CLAUSE(sat, i ? -a.items[i - 1] : SAT_FALSE, j ? -b.items[j - 1] : SAT_FALSE,
                       sum.items[i + j - 1]);
    free(a.items);
    free(b.items);
    return sum;
}

void encoding_tally(Sat *sat, const Literals *literals, int most, int *at_least) {
    size_t count = literals->count;
    Literals *counts = memory_new(count, sizeof *counts);
    for (size_t i = 0; i < count; i++)
        literals_add(&counts[i], literals->items[i]);
    for (size_t span = 1; span < count; span *= 2)
        for (size_t i = 0; i + span < count; i += 2 * span)
            counts[i] = add_counts(sat, counts[i], counts[i + span], (size_t)most);
    at_least[0] = SAT_TRUE;
    for (int k = 1; k <= most; k++)
        at_least[k] = (size_t)k <= counts[0].count ? counts[0].items[k - 1] : SAT_FALSE;
    free(counts[0].items);
    free(counts);
}
