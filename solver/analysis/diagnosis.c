#include "solver/analysis/diagnosis.h"

#include "solver/analysis/margin.h"

void diagnosis_free(Diagnosis *diagnosis) {
    conflict_free(&diagnosis->conflict);
    stuck_free(&diagnosis->stuck);
    lift_free(&diagnosis->lift);
}

Deadline diagnosis_leave_time(const Question *question, const Pins *pins) {
    const Puzzle *puzzle = question->problem.puzzle;
    int hard = pins_active(pins, puzzle->delta) - pins_soft(pins, puzzle->delta);
    const Chain *hint = question->problem.hint;
    /* Without its only pin, the chain that is being mended is exact as it is. */
    bool lifts_at_once = hard == 1 && hint && hint->depth == puzzle->delta &&
                         target_misses(&puzzle->target, &hint->board[0], NULL) == 0;
    bool has_remedies = (hard > 0 && hard <= question->policy.most_lifts && !lifts_at_once) ||
                        margin_can_grow(puzzle);
    return deadline_share(question->run.deadline,
                          has_remedies ? 1 - question->policy.lift_share : 1);
}

static void try_wider_margin(SolverCache *cache, const Question *question, const Pins *pins,
                             Answer *answer, Diagnosis *diagnosis) {
    const Problem *problem = &question->problem;
    LOCAL_CHAIN(chain);
    int margin = margin_needed(cache, question, pins, &chain);
    if (margin > problem->puzzle->space.margin) {
        diagnosis->wider_margin = margin;
    } else if (margin >= 0) {
        answer->verdict = verdict_of_chain(problem->puzzle, problem->pins, &chain);
        chain_copy(&answer->chain, &chain);
    }
}

void diagnose(SolverCache *cache, const Question *question, DiagnosisRequest request,
              Answer *answer, Diagnosis *diagnosis) {
    const Problem *problem = &question->problem;
    diagnosis->wider_margin = 0;
    diagnosis->lift.found = false;
    if (request.parts & DIAGNOSE_CAUSE && answer->verdict.outcome == OUTCOME_IMPOSSIBLE)
        conflict_explain(cache, question, request.pins, answer, &diagnosis->conflict,
                         request.rough);
    if (!(request.parts & DIAGNOSE_REMEDIES) || answer->verdict.outcome == OUTCOME_SOLVED)
        return;
    if (answer->verdict.outcome == OUTCOME_CLOSEST) {
        stuck_locate(problem->puzzle, request.pins, problem->pins, &answer->chain,
                     &diagnosis->stuck);
        Question lifting = *question;
        lifting.problem.hint = &answer->chain;
        stuck_try_lifting(cache, &lifting, request.pins, &diagnosis->stuck, request.earlier,
                          &diagnosis->lift);
    }
    if (margin_can_grow(problem->puzzle))
        try_wider_margin(cache, question, request.pins, answer, diagnosis);
}
