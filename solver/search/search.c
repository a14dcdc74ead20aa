#include "solver/search/search.h"

#include "life/symmetry.h"
#include "solver/guided/guided_round.h"
#include "solver/guided/tile.h"
#include "solver/search/closest.h"
#include "solver/search/portfolio.h"
#include "solver/search/refine.h"
#include "solver/state/periodic.h"
#include "solver/state/prove.h"

#include <math.h>

/* The search for an exact chain ends early, to leave some time for the closest chain. */
static Deadline deadline_for_exact(const SearchState *search) {
    Deadline deadline = search->run.deadline;
    if (!search->policy.closest)
        return deadline;
    double share = search->policy.last_share;
    if (tiles_suit(search))
        return deadline_share(deadline, 1 - search->policy.tiled_last_share);
    double most_share = search->policy.last_most_seconds / fabs(deadline_seconds_left(deadline));
    return deadline_share(deadline, 1 - (deadline.limited ? share : fmin(share, most_share)));
}

/* Some proofs need no search: the symmetry contradicts the target or the pins, or the board holds
 * an orphan from the catalogue. */
static void try_known_proofs(SearchState *search) {
    LOCAL_BOARD(dead);
    target_cells(&search->problem.puzzle->target, false, &dead);
    if (symmetry_find_clash(&search->space, &search->target.live, &dead, (Cell[2]){0}) ||
        catalogue_holds_orphan(search->run.catalogue, search->space,
                               &search->work.board[search->kept],
                               search_dont_care(search, search->kept))) {
        search_refuted(search, search->kept + 1);
        return;
    }
    for (int g = search->kept + 1; search->space.symmetry != SYMMETRY_C1 && g <= search->delta; g++)
        if (pin_map_clashes(&search->pins, g, &search->answer->blamed.at[g]) > 0) {
            search_refuted(search, g);
            return;
        }
}

static void try_periodic_start(SearchState *search) {
    LOCAL_BOARD(start);
    LOCAL_CHAIN(chain);
    if ((search->problem.hint && !search->policy.period_over_hint) ||
        !periodic_start(search->space, &search->problem.puzzle->target.live, search->delta,
                        search->policy.longest_period, &start))
        return;
    Verdict verdict = verdict_of_start(search->problem.puzzle, &search->pins, &start, &chain);
    if (verdict.outcome == OUTCOME_SOLVED)
        search_offer(search, &start);
}

/* Pins often clash by propagation alone, and a tiny board is quicker to solve than to guess at. */
static void try_whole_first(SearchState *search) {
    int cells = box_area(space_room(search->space, search->delta)) * (search->delta - search->kept);
    if (cells <= search->policy.tiny_cells && !search->problem.hint) {
        if (prove_whole(search, search->delta, search->policy.proof_decisions) == SAT_YES)
            guided_round_tidy(search);
    } else if (search->pins.any && cells <= search->policy.pin_check_cells) {
        prove_whole(search, search->delta, 0);
    }
}

void search_run(SolverCache *cache, const Question *question, Answer *answer) {
    search_carry_on(cache, question, NULL, answer);
}

void search_carry_on(SolverCache *cache, const Question *question, Chain *lead, Answer *answer) {
    SearchState *search = search_state_new(cache, question, answer);
    const Chain *hint = search->problem.hint;
    meter_add(search->deadline.meter, COUNT_SEARCHES, 1);
    if (hint && hint->depth >= search->delta)
        search_offer(search, &hint->board[search->delta]);
    if (!search_decided(search))
        try_periodic_start(search);
    if (!search_decided(search))
        try_known_proofs(search);
    search->deadline = deadline_for_exact(search);
    if (!search_decided(search))
        try_whole_first(search);
    if (lead && lead->depth > 0 && !search_decided(search))
        chain_copy(&search->work, lead);
    if (!search_over(search))
        portfolio_run(search);
    if (lead && !search_decided(search))
        chain_copy(lead, &search->work);
    closest_finish(search);
    search->deadline = search->run.deadline;
    if (answer->verdict.outcome == OUTCOME_SOLVED) {
        refine_mend(search);
        if (search->problem.soft)
            refine_soft(search, search_run);
    }
    answer->reached = search->exact_to;
    answer->dead_end = search->kept > 0 && outcome_is_proof(answer->verdict.outcome);
    if (answer->dead_end)
        answer->verdict = (Verdict){.outcome = OUTCOME_UNDECIDED};
    verdict_limit_proof(&answer->verdict, question->problem.puzzle, question->problem.pins);
    search_state_free(search);
}
