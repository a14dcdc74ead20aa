#include "solver/sat/encoding.h"

#include "life/memory.h"

#include <stdlib.h>

static int define_either(Sat *sat, int a, int b) {
    if (a == SAT_TRUE || b == SAT_FALSE)
        return a;
    if (b == SAT_TRUE || a == SAT_FALSE)
        return b;
    int either = sat_variable(sat);
    SAT_CLAUSE(sat, -either, a, b);
    SAT_CLAUSE(sat, either, -a);
    SAT_CLAUSE(sat, either, -b);
    return either;
}

PairCount encoding_count_pair(Sat *sat, int a, int b) {
    int either = define_either(sat, a, b);
    int both = -define_either(sat, -a, -b);
    SAT_CLAUSE(sat, either, -both);
    return (PairCount){{SAT_TRUE, either, both, SAT_FALSE}};
}

/* Adds the clauses for one way of splitting `total` live neighbours among the parts, such as
 * 2+0+1+0+0. The literals in the first half of `escape` say that a part has fewer live cells than
 * its share. Those in the second half say that it has more. */
static void encode_split(Sat *sat, const int escape[2 * NEIGHBOUR_PARTS], int total, int centre,
                         int child) {
    enum { FEWER = 0, MORE = NEIGHBOUR_PARTS, END = 2 * NEIGHBOUR_PARTS };
    const struct {
        int total, child, centre, from, to;
    } cases[] = {
        {1, -child, SAT_FALSE, MORE, END},   /* a live child has more than one neighbour, */
        {2, -child, centre, MORE, END},      /* more than two unless it survives, */
        {4, -child, SAT_FALSE, FEWER, MORE}, /* and fewer than four */
        {3, child, SAT_FALSE, FEWER, END},   /* a dead child has not three, */
        {2, child, -centre, FEWER, END},     /* nor two round a live centre */
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        if (cases[i].total != total || cases[i].child == SAT_TRUE)
            continue;
        int clause[2 + END] = {cases[i].child, cases[i].centre};
        size_t count = 2;
        for (int k = cases[i].from; k < cases[i].to; k++)
            clause[count++] = escape[k];
        sat_clause(sat, clause, count);
    }
}

void encoding_life(Sat *sat, const PairCount parts[NEIGHBOUR_PARTS], int centre, int child) {
    /* A live child has some live neighbour. The clauses for a total of 1 imply that, but they are
     * missing if no split gives a total of 1. */
    int lonely[1 + NEIGHBOUR_PARTS] = {-child};
    for (int i = 0; i < NEIGHBOUR_PARTS; i++)
        lonely[1 + i] = parts[i].at_least[1];
    sat_clause(sat, lonely, 1 + NEIGHBOUR_PARTS);

    int shares[NEIGHBOUR_PARTS] = {0};
    for (int total = 0, moved = 0; moved < NEIGHBOUR_PARTS;) {
        int escape[2 * NEIGHBOUR_PARTS];
        for (int i = 0; i < NEIGHBOUR_PARTS; i++) {
            escape[i] = -parts[i].at_least[shares[i]];
            escape[NEIGHBOUR_PARTS + i] = parts[i].at_least[shares[i] + 1];
        }
        encode_split(sat, escape, total, centre, child);
        /* On to the next split, as an odometer counts. Totals above four are skipped. */
        for (moved = 0; moved < NEIGHBOUR_PARTS; moved++) {
            if (total < 4 && parts[moved].at_least[shares[moved] + 1] != SAT_FALSE) {
                shares[moved]++;
                total++;
                break;
            }
            total -= shares[moved];
            shares[moved] = 0;
        }
    }
}

/* Whether the cells outside `cells` make no difference to this window's child. */
static bool decided_by(const Rule *rule, unsigned window, unsigned cells) {
    unsigned rest = ~cells & (WINDOW_STATES - 1);
    for (unsigned flipped = rest; flipped; flipped = (flipped - 1) & rest)
        if (rule_lives(rule, window ^ flipped) != rule_lives(rule, window))
            return false;
    return true;
}

void encoding_cover(const Rule *rule, RuleCover *cover) {
    cover->count = 0;
    bool covered[WINDOW_STATES] = {0};
    for (unsigned window = 0; window < WINDOW_STATES; window++) {
        if (covered[window])
            continue;
        unsigned cells = WINDOW_STATES - 1;
        for (int i = 0; i < WINDOW_CELLS; i++)
            if (decided_by(rule, window, cells & ~(1U << i)))
                cells &= ~(1U << i);
        unsigned rest = ~cells & (WINDOW_STATES - 1);
        for (unsigned flipped = rest; flipped; flipped = (flipped - 1) & rest)
            covered[window ^ flipped] = true;
        cover->sets[cover->count].cells = (uint16_t)cells;
        cover->sets[cover->count].values = (uint16_t)(window & cells);
        cover->sets[cover->count++].lives = rule_lives(rule, window);
    }
}

void encoding_any_rule(Sat *sat, const RuleCover *cover, const int window[WINDOW_CELLS],
                       int child) {
    for (int set = 0; set < cover->count; set++) {
        int clause[1 + WINDOW_CELLS] = {cover->sets[set].lives ? child : -child};
        size_t count = 1;
        for (int i = 0; i < WINDOW_CELLS; i++)
            if (cover->sets[set].cells >> i & 1)
                clause[count++] = cover->sets[set].values >> i & 1 ? -window[i] : window[i];
        sat_clause(sat, clause, count);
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

void encoding_totalizer(Sat *sat, const Literals *literals, int most, int *at_least) {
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
