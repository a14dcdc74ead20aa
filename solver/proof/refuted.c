#include "solver/proof/refuted.h"

#include "solver/orphan/orphan_find.h"
#include "solver/sat/formula_builder.h"

/* `pins` may be NULL. The limit on population binds only the puzzle's own start. */
static void take_whole(Certificate *certificate, const Puzzle *puzzle, const PinMap *pins,
                       int delta) {
    puzzle_copy(&certificate->puzzle, puzzle);
    certificate->puzzle.delta = delta;
    if (pins)
        pin_map_copy(&certificate->pins, pins, delta);
    else
        pin_map_init(&certificate->pins, &(Pins){0}, puzzle->space, delta);
    certificate->most_alive = delta == puzzle->delta && puzzle->space.max_population
                                  ? puzzle->space.max_population
                                  : CERTIFICATE_NO_LIMIT;
    board_init_full(&certificate->part, space_box(puzzle->space, delta - 1));
}

/* Keeps the part whole unless the cells near the blamed pins are enough for a refutation. */
static void narrow_to_pins(const Question *question, const Marks *blamed,
                           Certificate *certificate) {
    const Puzzle *puzzle = &certificate->puzzle;
    Box box = certificate->part.box;
    LOCAL_BOARD(pinned);
    LOCAL_BOARD(window);
    board_init(&pinned, space_box(puzzle->space, puzzle->delta));
    for (int g = 1; g <= int_min(blamed->depth, puzzle->delta); g++)
        BOARD_EACH (cell, &blamed->at[g])
            board_set(&pinned, cell, true);
    for (int radius = 1; !board_is_empty(&pinned); radius *= 2) {
        space_near(puzzle->space, puzzle->delta, &pinned, radius, &window);
        if (2 * board_population(&window) > box_area(box))
            return;
        FormulaPlan plan =
            formula_plan(puzzle, 0, &puzzle->target.live, puzzle->delta, question->run.deadline);
        plan.space.max_population = 0;
        plan.window = &window;
        OWNED(Formula, formula) = formula_build(&plan);
        if (!formula)
            return;
        formula_assume_pins(formula, &certificate->pins, 1, puzzle->delta);
        SatResult result =
            sat_solve(formula_sat(formula),
                      (Effort){question->policy.proof_decisions, question->run.deadline});
        if (result == SAT_NO) {
            board_reframe(&certificate->part, box, &window);
            certificate->most_alive = CERTIFICATE_NO_LIMIT;
            return;
        }
    }
}

/* An orphan has no parent under any terms. The hunt is worth its time only on a large board. */
static void narrow_to_orphan(SolverCache *cache, const Question *question,
                             Certificate *certificate) {
    const Puzzle *puzzle = question->problem.puzzle;
    bool large = box_area(certificate->part.box) > question->policy.provable_cells;
    Question hunt = *question;
    hunt.run.deadline = deadline_share(question->run.deadline, 0.5);
    LOCAL_ORPHANS(orphans);
    orphans_find(cache, &hunt, &puzzle->target.live, 0, large ? ORPHANS_ANY : ORPHANS_NAMED,
                 &orphans, NULL);
    if (orphans.count == 0)
        return;
    LOCAL_BOARD(cells);
    board_init(&cells, certificate->part.box);
    shape_mark(&orphans.items[0].shape, puzzle->space, &cells);
    board_copy(&certificate->part, &cells);
    certificate->most_alive = CERTIFICATE_NO_LIMIT;
}

void refuted_by_search(SolverCache *cache, const Question *question, Verdict verdict,
                       const Marks *blamed, Certificate *certificate) {
    bool pinned = verdict.outcome == OUTCOME_IMPOSSIBLE;
    take_whole(certificate, question->problem.puzzle, pinned ? question->problem.pins : NULL,
               verdict.proof_delta);
    if (pinned)
        narrow_to_pins(question, blamed, certificate);
    else if (verdict.proof_delta == 1)
        narrow_to_orphan(cache, question, certificate);
}

void refuted_by_minimum(const Question *question, int least, Certificate *certificate) {
    const Puzzle *puzzle = question->problem.puzzle;
    take_whole(certificate, puzzle, question->problem.pins, puzzle->delta);
    certificate->most_alive = least - 1;
}

bool refuted_by_orphans(const Puzzle *puzzle, const Orphans *orphans, Certificate *certificate) {
    if (orphans->count == 0 && orphans->ancestry != ANCESTRY_GARDEN_OF_EDEN)
        return false;
    LOCAL_PUZZLE(alone);
    alone.delta = 1;
    if (orphans->count == 0) {
        alone.space = claim_of_ancestry(puzzle->space).space;
        target_copy(&alone.target, &puzzle->target);
        take_whole(certificate, &alone, NULL, 1);
        return true;
    }
    const Shape *shape = &orphans->items[0].shape;
    alone.space = space_resized(puzzle->space, EDGES_OPEN, shape->fixed.box);
    board_copy(&alone.target.live, &shape->live);
    alone.target.live.box = space_target_box(alone.space);
    take_whole(certificate, &alone, NULL, 1);
    board_copy(&certificate->part, &shape->fixed);
    certificate->part.box = alone.target.live.box;
    return true;
}
