/* The one place where a question becomes a formula. It applies every term of the puzzle: the rule,
 * the edges, the symmetry, the don't-care cells and the limit on the start's population. */
#ifndef RETROLIFE_SOLVER_SAT_FORMULA_BUILDER_H
#define RETROLIFE_SOLVER_SAT_FORMULA_BUILDER_H

#include "life/puzzle.h"
#include "solver/sat/formula.h"

/* Past these sizes, a formula takes hundreds of megabytes. Cells are counted over all generations.
 */
enum { FORMULA_MOST_CELLS = 50000, COUNTER_MOST_CLAUSES = 1000000 };

/* What to build. A plan borrows all that it points to, and every pointer may be NULL. */
typedef struct {
    Space space;
    int delta;         /* the generation of the start, to which the limit on population applies */
    int child, oldest; /* each generation after `child`, up to `oldest`, must produce the next */

    /* The cells of generation `child` are these constants, apart from the don't-care cells.
     * Without a board they are all variables. */
    const Board *board, *dont_care;
    /* The pinned cells are constants, which makes the formula much easier than assumptions would.
     * The formula then cannot tell which pins a refutation used. */
    const PinMap *constant_pins;

    /* Only some cells have to be produced by their parents. `window` gives the same cells for every
     * generation, and `produced` gives each generation its own. Such a formula asks less than the
     * puzzle does. So a refutation is still a proof, but a model may not be a chain. */
    const Board *window;
    const Marks *produced;

    /* Only the `free` cells may differ from the chain `around`, and they are tried with its values
     * first. Such a formula proves nothing, and does not count the population. */
    const Chain *around;
    const Marks *free;

    SatSetup setup;
    Deadline deadline;
    bool numbered; /* the cells get the first variables, row by row from the oldest generation */
    bool any_size; /* build it even if it has more than FORMULA_MOST_CELLS */
} FormulaPlan;

/* The plan for the whole board, from `board` as generation `child` back to `oldest`. It borrows
 * from the puzzle and the board. */
static inline FormulaPlan formula_plan(const Puzzle *puzzle, int child, const Board *board,
                                       int oldest, Deadline deadline) {
    return (FormulaPlan){puzzle->space,   puzzle->delta,
                         child,           oldest,
                         board,           target_dont_care_in(&puzzle->target, child),
                         .setup.seed = 1, .deadline = deadline};
}

/* Whether the formula is small enough to build. */
bool formula_plan_fits(const FormulaPlan *plan);

/* NULL if the formula is too large, or if the deadline passes first. */
Formula *formula_build(const FormulaPlan *plan);

#endif
