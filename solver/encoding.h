/* The rule of Life as clauses.
 *
 * Each row of three cells is counted once, in unary, and serves the three windows that hold it.
 * The rule is then stated over a window's three counts: about 60 clauses a cell where the direct
 * form takes 190, and far fewer where cells are constants. */
#ifndef RETROLIFE_SOLVER_ENCODING_H
#define RETROLIFE_SOLVER_ENCODING_H

#include "solver/sat.h"

typedef struct {
    int at_least[5]; /* [0] is SAT_TRUE and [4] SAT_FALSE */
} RowCount;

RowCount encoding_count_row(Sat *sat, const int cells[3]);

/* `child` is what the rule makes of a window with these rows and this centre. */
void encoding_rule(Sat *sat, const RowCount rows[3], int centre, int child);

/* Fills at_least[k], for k from 0 to `most`, with a literal that is true if k or more of `literals`
 * are. Assume its negation to demand fewer. */
void encoding_tally(Sat *sat, const Literals *literals, int most, int *at_least);

#endif
