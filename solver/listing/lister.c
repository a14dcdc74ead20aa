#include "solver/listing/lister.h"

#include "life/memory.h"
#include "solver/analysis/alternatives.h"
#include "solver/listing/distinct.h"
#include "solver/state/periodic.h"

#include <stdlib.h>

/* Exactly one of the two pointers is set. */
struct Lister {
    Alternatives *alternatives;
    Distinct *distinct;
};

/* Some presets set longest_period to 0, so the value is taken from a policy without presets. */
static bool previous_phase(const Question *question, Board *phase) {
    const Puzzle *puzzle = question->problem.puzzle;
    return periodic_start(puzzle->space, &puzzle->target.live, 1,
                          policy_new(question->policy.changes).longest_period, phase);
}

bool lister_is_own_cycle(const Question *question, const Chain *chain) {
    LOCAL_BOARD(phase);
    return chain->depth > 0 && previous_phase(question, &phase) &&
           board_equal(&phase, &chain->board[1]);
}

static SatResult change_parent(SolverCache *cache, const Question *question, Chain *chain) {
    OWNED(Distinct, distinct) = distinct_new(question);
    distinct_exclude(distinct, &chain->board[1]);
    return distinct_next(distinct, cache, chain, question->run.deadline);
}

SatResult lister_force_change(SolverCache *cache, const Question *question, Chain *chain) {
    if (!lister_is_own_cycle(question, chain))
        return SAT_YES;
    LOCAL_PIN_MAP(held);
    Question preferring = *question;
    problem_hold_preferences(&preferring.problem, chain, &held);
    preferring.run.deadline = deadline_share(question->run.deadline, 0.5);
    if (question->problem.soft && change_parent(cache, &preferring, chain) == SAT_YES)
        return SAT_YES;
    return change_parent(cache, question, chain);
}

Outcome lister_only_cycle(const Question *question, char text[VERDICT_TEXT]) {
    Claim claim = claim_of_starts(question->problem.puzzle, question->problem.pins);
    Outcome outcome = claim.pinned ? OUTCOME_IMPOSSIBLE : OUTCOME_NO_PREDECESSOR;
    snprintf(text, VERDICT_TEXT, "%s %.230s, except through the pattern's own cycle",
             outcome_name(outcome), claim_delta_and_terms(&claim).text);
    return outcome;
}

Lister *lister_new(const Question *question, const Chain *first, Variety variety) {
    LOCAL_PIN_MAP(held);
    LOCAL_BOARD(phase);
    Question preferring = *question;
    problem_hold_preferences(&preferring.problem, first, &held);
    bool excludes = variety.force_change && previous_phase(question, &phase);
    Lister *lister = memory_new(1, sizeof *lister);
    if (variety.distinct)
        lister->distinct = distinct_new(&preferring);
    else
        lister->alternatives = alternatives_new(&preferring);
    if (excludes && variety.distinct)
        distinct_exclude(lister->distinct, &phase);
    else if (excludes)
        alternatives_exclude_parent(lister->alternatives, &phase);
    return lister;
}

void lister_free(Lister *lister) {
    if (!lister)
        return;
    alternatives_free(lister->alternatives);
    distinct_free(lister->distinct);
    free(lister);
}

SatResult lister_next(Lister *lister, SolverCache *cache, Chain *chain, Deadline deadline) {
    if (lister->distinct) {
        distinct_seen(lister->distinct, &chain->board[1]);
        return distinct_next(lister->distinct, cache, chain, deadline);
    }
    alternatives_seen(lister->alternatives, chain);
    return alternatives_next(lister->alternatives, chain, chain->depth, deadline);
}
