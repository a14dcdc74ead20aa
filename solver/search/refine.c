#include "solver/search/refine.h"

#include "solver/guided/guided_round.h"
#include "solver/guided/simplify.h"
#include "solver/guided/tile.h"
#include "solver/improve/improve.h"

static const Board *start_of(const Chain *chain) {
    return &chain->board[chain->depth];
}

static void publish(const Improver *improver) {
    SearchState *search = improver->search;
    search_offer(search, start_of(&improver->chain));
    search_show(search, &search->answer->chain, search->delta);
}

/* Two cases are skipped. A large board is mended spot by spot, which already changes little. A hint
 * that was exact needed no mending.
 *
 * The soft pins are hidden during this search, or the improver would work on them first. */
void refine_mend(SearchState *search) {
    const Chain *hint = search->problem.hint;
    const Policy *policy = &search->policy;
    LOCAL_CHAIN(old);
    if (!hint || hint->depth != search->delta || search->kept > 0 || tiles_suit(search) ||
        policy->mend_tries == 0)
        return;
    chain_from_start(&old, search->space, search->delta, start_of(hint));
    if (score_worst(score_chain(search, &old)) > FAULT_WRONG)
        return;
    const PinMap *soft = search->problem.soft;
    search->problem.soft = NULL;
    LOCAL(Improver, improver, improver_free);
    improver_offer(&improver, search, start_of(&search->answer->chain));
    search_show(search, &search->answer->chain, search->delta);
    search->deadline = deadline_share(search->run.deadline, policy->mend_share);
    for (int i = 0; i < policy->mend_tries && improver.fruitless < policy->mend_patience &&
                    improver.score.of[FAULT_CHANGED] > policy->small_mend &&
                    !deadline_passed(search->deadline);
         i++)
        improver_try(&improver);
    search->deadline = search->run.deadline;
    simplify_changes(search, &improver.chain, start_of(hint), policy->mend_passes);
    search_offer(search, start_of(&improver.chain));
    search->problem.soft = soft;
}

/* The hard pins, and all the soft ones as hard pins too, in the generations that may change. */
static void harden(const SearchState *search, PinMap *pins) {
    const PinMap *soft = search->problem.soft;
    pin_map_copy(pins, &search->pins, search->delta);
    for (int g = search->kept + 1; g <= search->delta; g++) {
        board_or(&pins->dead.at[g], &soft->dead.at[g]);
        board_or(&pins->alive.at[g], &soft->alive.at[g]);
    }
    pins->any = true;
}

static void improve_until_fruitless(Improver *improver, int patience) {
    improver->fruitless = 0;
    while (improver->score.of[FAULT_UNMET] > 0 && improver->fruitless < patience &&
           !deadline_passed(improver->search->deadline))
        if (improver_try(improver))
            publish(improver);
}

/* Removes the stray cells that the tries have left. Every preferred cell that is met stays met. */
static void tidy(const Improver *improver) {
    SearchState *search = improver->search;
    LOCAL_PIN_MAP(pins);
    LOCAL_ANSWER(answer);
    Question question = {search->problem, search->policy, .run.deadline = search->deadline};
    problem_hold_preferences(&question.problem, &improver->chain, &pins);
    /* Most of the start has changed, so it should be sparse rather than like the hint. */
    if (search->kept == 0)
        question.problem.hint = NULL;
    OWNED(SearchState, tidying) = search_state_new(search->cache, &question, &answer);
    chain_copy(&tidying->work, &improver->chain);
    guided_round_tidy(tidying);
    search_take_answer(search, &answer);
}

void refine_soft(SearchState *search,
                 void (*solve)(SolverCache *cache, const Question *question, Answer *answer)) {
    const Policy *policy = &search->policy;
    LOCAL(Improver, improver, improver_free);
    improver_offer(&improver, search, start_of(&search->answer->chain));
    if (improver.score.of[FAULT_UNMET] == 0)
        return;
    publish(&improver);
    search->deadline = deadline_share(search->run.deadline, 1 - policy->last_share);
    improve_until_fruitless(&improver, policy->soft_first_patience);
    if (improver.score.of[FAULT_UNMET] > 0) {
        LOCAL_PIN_MAP(pins);
        LOCAL_ANSWER(answer);
        harden(search, &pins);
        Question question = question_aside(
            &(Question){.policy = *policy, .run = search->run},
            (Problem){search->problem.puzzle, &pins, &improver.chain, .kept = search->kept},
            deadline_share(search->deadline, policy->soft_as_hard_share));
        question.policy.mend_tries = 0;
        question.policy.most_rounds = policy->soft_as_hard_rounds;
        solve(search->cache, &question, &answer);
        if (answer.verdict.outcome == OUTCOME_SOLVED) {
            improver_offer(&improver, search, start_of(&answer.chain));
            publish(&improver);
        }
    }
    improve_until_fruitless(&improver, policy->soft_patience);
    search->deadline = search->run.deadline;
    tidy(&improver);
}
