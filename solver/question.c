#include "solver/question.h"

#include "life/ascii.h"

#define STRATEGY_NAME(NAME, name) #name,
static const char *const STRATEGY_NAMES[] = {STRATEGIES(STRATEGY_NAME)};

const char *strategy_name(Strategy strategy) {
    return STRATEGY_NAMES[strategy];
}

bool strategy_parse(const char *name, Strategy *strategy) {
    for (*strategy = 0; *strategy < STRATEGY_COUNT; ++*strategy)
        if (ascii_equal(name, STRATEGY_NAMES[*strategy]))
            return true;
    return false;
}

void answer_free(Answer *answer) {
    chain_free(&answer->chain);
    marks_free(&answer->blamed);
}

void answer_copy(Answer *to, const Answer *from) {
    Answer copy = *from;
    copy.chain = to->chain;
    copy.blamed = to->blamed;
    chain_copy(&copy.chain, &from->chain);
    marks_copy(&copy.blamed, &from->blamed);
    *to = copy;
}
