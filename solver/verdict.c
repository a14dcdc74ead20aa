#include "solver/verdict.h"

#include "life/verify.h"

#include <stdio.h>
#include <stdlib.h>

Verdict verdict_of_start(const Puzzle *puzzle, const PinMap *pins, const Board *start,
                         Chain *chain) {
    chain_from_start(chain, puzzle->space, puzzle->delta, start);
    Verdict verdict = {.wrong = target_misses(&puzzle->target, &chain->board[0], NULL)};
    if (pin_map_broken(pins, chain) > 0)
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
    for (int g = 0; g < chain->depth; g++)
        if (!board_equal(&replayed.board[g], &chain->board[g]))
            return undecided;
    return verdict;
}

void verdict_describe(Verdict verdict, Space space, char text[VERDICT_TEXT]) {
    char terms[32] = "";
    if (space.edges == EDGES_PLANE)
        snprintf(terms, sizeof terms, " within margin %d", space.margin);
    switch (verdict.outcome) {
    case OUTCOME_UNDECIDED:
        snprintf(text, VERDICT_TEXT, "undecided");
        break;
    case OUTCOME_SOLVED:
        snprintf(text, VERDICT_TEXT, "solved");
        break;
    case OUTCOME_CLOSEST:
        snprintf(text, VERDICT_TEXT, "closest: %d wrong", verdict.wrong);
        break;
    case OUTCOME_IMPOSSIBLE:
        snprintf(text, VERDICT_TEXT, "impossible under pins%s", terms);
        break;
    case OUTCOME_NO_PREDECESSOR:
        snprintf(text, VERDICT_TEXT, "no predecessor at delta %d%s", verdict.proof_delta, terms);
        break;
    }
}
