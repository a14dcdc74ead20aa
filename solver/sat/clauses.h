/* The clauses that one cell of a known board gives PicoSAT, in terms that a person can read. */
#ifndef RETROLIFE_SOLVER_SAT_CLAUSES_H
#define RETROLIFE_SOLVER_SAT_CLAUSES_H

#include "life/space.h"

/* "Of these one or two cells, from `least` to `most` are alive." The cells are bits of the 3x3
 * window a generation earlier, row by row. */
typedef struct {
    unsigned cells;
    int least, most;
} Term;

enum { CLAUSE_MOST_TERMS = 12, CLAUSES_MOST = WINDOW_STATES, TERM_TEXT = 8 };

/* Holds if any of its terms does. */
typedef struct {
    Term terms[CLAUSE_MOST_TERMS];
    int count;
} Clause;

typedef struct {
    Clause items[CLAUSES_MOST];
    int count;
} Clauses;

/* Leaves out the clauses that only define the count of a pair of cells, since neighbouring cells
 * share those clauses. `generation` is the child's, and is below MAX_DELTA. */
void clauses_of_cell(Space space, int generation, Cell cell, bool live, Clauses *clauses);

bool term_holds(Term term, unsigned window);
bool clause_holds(const Clause *clause, unsigned window);
/* With the window's cells called a to i: "e=1", "ab<2". */
void term_describe(Term term, char text[TERM_TEXT]);

#endif
