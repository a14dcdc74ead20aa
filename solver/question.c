#include "solver/question.h"

#include "life/memory.h"
#include "life/verify.h"

#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

static const char *const STRATEGY_NAMES[STRATEGY_COUNT] = {"guided", "stepwise", "whole"};

const char *strategy_name(Strategy strategy) {
    return STRATEGY_NAMES[strategy];
}

bool strategy_parse(const char *name, Strategy *strategy) {
    for (*strategy = 0; *strategy < STRATEGY_COUNT; ++*strategy)
        if (strcasecmp(name, STRATEGY_NAMES[*strategy]) == 0)
            return true;
    return false;
}

Verdict verdict_of_chain(const Puzzle *puzzle, const Pins *pins, const Chain *chain) {
    Verdict verdict = {OUTCOME_UNDECIDED, board_distance(&chain->board[0], &puzzle->target), 0};
    PinMap *map = memory_new(1, sizeof *map);
    pin_map_init(map, pins, puzzle->space, puzzle->delta);
    Puzzle reached = *puzzle;
    board_copy(&reached.target, &chain->board[0]);
    if (verify_chain(&reached, map, chain))
        verdict.outcome = verdict.wrong == 0 ? OUTCOME_SOLVED : OUTCOME_CLOSEST;
    free(map);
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
