#include "solver/verdict.h"

#include "life/symmetry.h"
#include "pins/verify.h"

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

const char *outcome_name(Outcome outcome) {
    static const char *const NAMES[] = {[OUTCOME_UNDECIDED] = "undecided",
                                        [OUTCOME_SOLVED] = "solved",
                                        [OUTCOME_CLOSEST] = "closest",
                                        [OUTCOME_IMPOSSIBLE] = "impossible under pins",
                                        [OUTCOME_NO_PREDECESSOR] = "no predecessor"};
    return NAMES[outcome];
}

void verdict_limit_proof(Verdict *verdict, const Puzzle *puzzle, const PinMap *pins) {
    verdict->start_pinned = verdict->outcome == OUTCOME_IMPOSSIBLE && pins->binds_start;
    if (verdict->start_pinned)
        verdict->proof_delta = puzzle->delta;
}

Claim verdict_claim(Verdict verdict, Space space) {
    if (verdict.outcome == OUTCOME_IMPOSSIBLE && verdict.start_pinned)
        return claim_of_start_pins(space, verdict.proof_delta);
    return claim_of_proof(space, verdict.proof_delta, verdict.outcome == OUTCOME_IMPOSSIBLE);
}

VerdictText proof_describe(Claim claim) {
    const char *name = outcome_name(claim.pinned ? OUTCOME_IMPOSSIBLE : OUTCOME_NO_PREDECESSOR);
    claim.pinned = false; /* the name says so */
    VerdictText words;
    snprintf(words.text, VERDICT_TEXT, "%s %s", name, claim_delta_and_terms(&claim).text);
    return words;
}

VerdictText verdict_describe(Verdict verdict, Space space) {
    if (outcome_is_proof(verdict.outcome))
        return proof_describe(verdict_claim(verdict, space));
    VerdictText words;
    snprintf(words.text, VERDICT_TEXT, verdict.outcome == OUTCOME_CLOSEST ? "%s: %d wrong" : "%s",
             outcome_name(verdict.outcome), verdict.wrong);
    return words;
}
