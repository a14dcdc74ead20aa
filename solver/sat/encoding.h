/* The rule, and counting, as clauses.
 *
 * For Life, the board is tiled with dominoes, across and down. The live cells of each domino are
 * counted once, by two literals: "at least 1" and "at least 2". A cell's eight neighbours are three
 * dominoes and two single cells. That takes about 40 clauses for a known child, where the direct
 * form takes about 100, and PicoSAT refutes orphans sooner with it. Constants fold away. */
#ifndef RETROLIFE_SOLVER_SAT_ENCODING_H
#define RETROLIFE_SOLVER_SAT_ENCODING_H

#include "life/rule.h"
#include "solver/sat/sat.h"

/* How many of one or two cells are alive. */
typedef struct {
    int at_least[4]; /* [0] is SAT_TRUE and [3] SAT_FALSE */
} PairCount;

enum { NEIGHBOUR_PARTS = 5 };

/* `b` is SAT_FALSE for a single cell. */
PairCount encoding_count_pair(Sat *sat, int a, int b);

/* Adds clauses that make `child` the next state of `centre`, whose neighbours are `parts`. */
void encoding_life(Sat *sat, const PairCount parts[NEIGHBOUR_PARTS], int centre, int child);

/* Any other rule is encoded directly, with one clause for each set of a cover. A set is all the
 * windows that have `values` in `cells`, and they all have the same child. Every window is in some
 * set. */
typedef struct {
    struct {
        uint16_t cells, values;
        bool lives;
    } sets[WINDOW_STATES];
    int count;
} RuleCover;

void encoding_cover(const Rule *rule, RuleCover *cover);
void encoding_any_rule(Sat *sat, const RuleCover *cover, const int window[WINDOW_CELLS], int child);

/* Fills at_least[k], for k from 0 to `most`, with a literal that is true if k or more of `literals`
 * are true. Assume its negation to demand fewer than k. */
void encoding_totalizer(Sat *sat, const Literals *literals, int most, int *at_least);

#endif
