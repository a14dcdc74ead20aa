#include "solver/sat/clauses.h"

#include "solver/sat/formula.h"

#include <math.h>
#include <stdlib.h>

typedef struct {
    Formula *formula;
    int generation; /* of the window */
    Box window;
} Naming;

/* If `literal` is `at_least` or its negation, sets `term` to its meaning and returns true.
 * `holding` is the meaning of `at_least`. */
static bool match(int literal, int at_least, Term holding, Term *term) {
    *term = literal == at_least ? holding : (Term){holding.cells, 0, holding.least - 1};
    return abs(literal) == abs(at_least);
}

static Term term_of(const Naming *naming, int literal) {
    Term term = {0};
    for (int i = 0; i < 9; i++) {
        int live =
            formula_literal(naming->formula, naming->generation, box_cell(naming->window, i), true);
        if (match(literal, live, (Term){1U << i, 1, 1}, &term))
            return term;
    }
    for (int i = 0; i < 18; i++) {
        bool down = i >= 9;
        Cell first = box_cell(naming->window, i % 9);
        Cell second = cell_offset(first, down, !down);
        if (!box_holds(naming->window, second))
            continue;
        unsigned cells = 1U << i % 9 | 1U << box_index(naming->window, second);
        PairCount count = formula_domino(naming->formula, naming->generation, first, down);
        for (int least = 1; least <= 2; least++)
            if (match(literal, count.at_least[least], (Term){cells, least, 2}, &term))
                return term;
    }
    abort(); /* the rule's clauses have no other variables */
}

/* Only the clauses that define the count of a pair hold in every window. */
static bool always_holds(const Clause *clause) {
    for (unsigned window = 0; window < 512; window++)
        if (!clause_holds(clause, window))
            return false;
    return true;
}

static void collect(void *literals, int literal) {
    literals_add(literals, literal);
}

void clauses_of_cell(Space space, int generation, Cell cell, bool live, Clauses *clauses) {
    space.symmetry = SYMMETRY_C1;
    Literals literals = {0};
    SatSetup listing = {SAT_ENGINE_LISTING, .emit = collect, .context = &literals};
    Naming naming = {formula_new(space, listing), generation + 1, box_around(cell, 1)};
    LOCAL_BOARD(child);
    board_init(&child, space_box(space, generation));
    board_set(&child, cell, live);

    literals.count = 0;
    formula_fix(naming.formula, generation, &child, NULL);
    board_set(&child, cell, true);
    formula_link(naming.formula, generation + 1, &child, (Deadline){.at = INFINITY});
    clauses->count = 0;
    Clause clause = {0};
    for (size_t i = 0; i < literals.count; i++) {
        if (literals.items[i]) {
            clause.terms[clause.count++] = term_of(&naming, literals.items[i]);
            continue;
        }
        if (!always_holds(&clause))
            clauses->items[clauses->count++] = clause;
        clause.count = 0;
    }
    free(literals.items);
    formula_free(naming.formula);
}

bool term_holds(Term term, unsigned window) {
    int live = __builtin_popcount(window & term.cells);
    return live >= term.least && live <= term.most;
}

bool clause_holds(const Clause *clause, unsigned window) {
    for (int i = 0; i < clause->count; i++)
        if (term_holds(clause->terms[i], window))
            return true;
    return false;
}

void term_describe(Term term, char text[TERM_TEXT]) {
    for (int i = 0; i < 9; i++)
        if (term.cells >> i & 1)
            *text++ = (char)('a' + i);
    *text++ = (char)(term.least == term.most ? '=' : term.least > 0 ? '>' : '<');
    *text++ = (char)(term.least == term.most ? '0' + term.least : term.least > 0 ? '0' : '2');
    *text = '\0';
}
