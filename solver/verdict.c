#include "solver/verdict.h"

#include "life/rule_name.h"
#include "life/symmetry.h"
#include "life/verify.h"

#include <stdio.h>
#include <stdlib.h>

Verdict verdict_of_start(const Puzzle *puzzle, const PinMap *pins, const Board *start,
                         Chain *chain) {
    chain_from_start(chain, puzzle->space, puzzle->delta, start);
    Verdict verdict = {.wrong = target_misses(&puzzle->target, &chain->board[0], NULL)};
    const Board *framed = &chain->board[puzzle->delta];
    if (pin_map_broken(pins, chain) > 0 || !symmetry_holds(&puzzle->space, framed) ||
        space_excess(&puzzle->space, framed) > 0)
        return verdict;
    if (verdict.wrong == 0 && !verify_chain(puzzle, pins, chain))
        abort(); /* the two forms of the rule disagree: no answer can be trusted */
    verdict.outcome = verdict.wrong == 0 ? OUTCOME_SOLVED : OUTCOME_CLOSEST;
    return verdict;
}

Verdict verdict_of_chain(const Puzzle *puzzle, const PinMap *pins, const Chain *chain) {
    Verdict undecided = {.wrong = target_misses(&puzzle->target, &chain->board[0], NULL)};
    if (chain->depth != puzzle->delta)
        return undecided;
    LOCAL_CHAIN(replayed);
    Verdict verdict = verdict_of_start(puzzle, pins, &chain->board[chain->depth], &replayed);
    for (int g = 1; g < chain->depth; g++)
        if (!board_equal(&replayed.board[g], &chain->board[g]))
            return undecided;
    board_xor(&replayed.board[0], &chain->board[0]);
    target_excuse(&puzzle->target, &replayed.board[0]);
    return board_is_empty(&replayed.board[0]) ? verdict : undecided;
}

enum { TERMS_TEXT = VERDICT_TEXT - 48 };

static void describe_terms(const Space *space, char terms[TERMS_TEXT]) {
    char rule[RULE_TEXT];
    rule_name(&space->rule, rule);
    int used =
        snprintf(terms, TERMS_TEXT, rule_is_life(&space->rule) ? "%.0s" : " in rule %s", rule);
    bool symmetric = space->symmetry != SYMMETRY_C1;
    if (symmetric)
        used += snprintf(terms + used, (size_t)(TERMS_TEXT - used), " with symmetry %s",
                         symmetry_name(space->symmetry));
    if (space->max_population)
        used += snprintf(terms + used, (size_t)(TERMS_TEXT - used), " %s at most %d live cell%s",
                         symmetric ? "and" : "with", space->max_population,
                         space->max_population == 1 ? "" : "s");
    if (space->edges == EDGES_PLANE)
        snprintf(terms + used, (size_t)(TERMS_TEXT - used), " within margin %d", space->margin);
}

const char *outcome_name(Outcome outcome) {
    static const char *const NAMES[] = {[OUTCOME_UNDECIDED] = "undecided",
                                        [OUTCOME_SOLVED] = "solved",
                                        [OUTCOME_CLOSEST] = "closest",
                                        [OUTCOME_IMPOSSIBLE] = "impossible under pins",
                                        [OUTCOME_NO_PREDECESSOR] = "no predecessor"};
    return NAMES[outcome];
}

void verdict_describe(Verdict verdict, Space space, char text[VERDICT_TEXT]) {
    char terms[TERMS_TEXT];
    describe_terms(&space, terms);
    const char *name = outcome_name(verdict.outcome);
    if (verdict.outcome == OUTCOME_CLOSEST)
        snprintf(text, VERDICT_TEXT, "%s: %d wrong", name, verdict.wrong);
    else if (verdict.outcome == OUTCOME_NO_PREDECESSOR)
        snprintf(text, VERDICT_TEXT, "%s at delta %d%s", name, verdict.proof_delta, terms);
    else
        snprintf(text, VERDICT_TEXT, "%s%s", name,
                 verdict.outcome == OUTCOME_IMPOSSIBLE ? terms : "");
}
