#include "solver/analysis/forced.h"

#include "life/symmetry.h"
#include "solver/sat/formula_builder.h"

/* A cell is free if some other parent differs there. Such a parent usually differs only nearby, and
 * is then far quicker to find. So changes are allowed within 2 cells, then within 5, and then
 * anywhere. */
static const int RADII[] = {2, 5, BOARD_MAX_SIDE};
enum { STAGES = sizeof RADII / sizeof *RADII };

typedef struct {
    const Question *question;
    int generation;
    Formula *formula;
    const PinMap *pins;
    Board parent; /* one parent; a cell is forced if no other parent differs there */
    Board open;   /* the cells not yet decided */
    Forced *forced;
} Backbone;

void forced_free(Forced *forced) {
    board_free(&forced->alive);
    board_free(&forced->dead);
    board_free(&forced->free);
}

void forced_copy(Forced *to, const Forced *from) {
    board_copy(&to->alive, &from->alive);
    board_copy(&to->dead, &from->dead);
    board_copy(&to->free, &from->free);
}

static SatResult solve(Backbone *backbone, int decisions, Board *parent) {
    int generation = backbone->generation;
    formula_assume_pins(backbone->formula, backbone->pins, generation, generation);
    SatResult result = sat_solve(formula_sat(backbone->formula),
                                 (Effort){decisions, backbone->question->run.deadline});
    if (result == SAT_YES) {
        board_init(parent, backbone->open.box);
        formula_read(backbone->formula, generation, parent);
    }
    return result;
}

/* Looks for a parent that differs at `cell` and only within `radius` of it. True if that decides
 * the cell. */
static bool probe(Backbone *backbone, Cell cell, int radius, int decisions) {
    Formula *formula = backbone->formula;
    int generation = backbone->generation;
    bool live = board_get(&backbone->parent, cell);
    LOCAL_BOARD(held);
    board_init(&held, backbone->open.box);
    space_mark(backbone->pins->space, box_around(cell, radius), &held);
    symmetry_close(&backbone->pins->space, &held);
    board_invert(&held);
    sat_assume(formula_sat(formula), formula_literal(formula, generation, cell, !live));
    formula_assume(formula, generation, &backbone->parent, &held);
    LOCAL_BOARD(other);
    SatResult result = solve(backbone, decisions, &other);
    if (result == SAT_YES) {
        board_xor(&other, &backbone->parent);
        board_or(&backbone->forced->free, &other);
        board_subtract(&backbone->open, &other);
        return true;
    }
    if (result != SAT_NO ||
        formula_blamed(formula, generation, &backbone->parent, &held, &held) > 0)
        return false;
    board_set(live ? &backbone->forced->alive : &backbone->forced->dead, cell, true);
    board_set(&backbone->open, cell, false);
    SAT_CLAUSE(formula_sat(formula), formula_literal(formula, generation, cell, live));
    return true;
}

static SatResult decide_all(Backbone *backbone, void (*progress)(void *, const Forced *)) {
    const Question *question = backbone->question;
    for (int round = 0; !board_is_empty(&backbone->open); round++) {
        int stage = int_min(round, STAGES - 1);
        int decisions = sat_doubled(question->policy.repair_decisions, round);
        BOARD_EACH (cell, &backbone->open) {
            if (deadline_passed(question->run.deadline))
                return SAT_UNKNOWN;
            if (probe(backbone, cell, RADII[stage], decisions) && progress)
                progress(question->run.context, backbone->forced);
        }
    }
    return SAT_YES;
}

SatResult forced_find(const Question *question, const Chain *chain, int generation, Forced *forced,
                      void (*progress)(void *context, const Forced *forced)) {
    Space space = question->problem.puzzle->space;
    Box box = space_box(space, generation);
    board_init(&forced->alive, box);
    board_init(&forced->dead, box);
    board_init(&forced->free, box);
    FormulaPlan plan =
        formula_plan(question->problem.puzzle, generation - 1, &chain->board[generation - 1],
                     generation, question->run.deadline);
    OWNED(Formula, formula) = formula_build(&plan);
    if (!formula)
        return SAT_UNKNOWN;

    Backbone backbone = {question, generation, formula, question->problem.pins, .forced = forced};
    board_init(&backbone.open, box);
    board_fill(&backbone.open, space_room(space, generation), true);
    if (chain->depth >= generation)
        formula_prefer(formula, generation, &chain->board[generation]);
    SatResult result = solve(&backbone, SAT_NO_LIMIT, &backbone.parent);
    if (result == SAT_YES)
        result = decide_all(&backbone, progress);
    board_free(&backbone.parent);
    board_free(&backbone.open);
    return result;
}
