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

Query query_of(const Question *q) {
    Query query = {{q->puzzle, q->pins, q->hint, .kept = q->kept},
                   policy_new(NULL),
                   {q->deadline, q->method.seed, q->first_round, q->method.threads, q->catalogue,
                    q->progress, q->believed, q->stuck, q->advanced, q->context}};
    Policy *policy = &query.policy;
    policy_apply(policy, (Preset)q->method.strategy);
    if (q->method.no_quiet_space)
        policy_apply(policy, PRESET_NOISY);
    if (q->method.seed)
        policy_apply(policy, PRESET_SEEDED);
    if (q->method.natural)
        policy_apply(policy, PRESET_NATURAL);
    if (q->in_batch)
        policy_apply(policy, PRESET_BATCH);
    if (q->climbing)
        policy_apply(policy, PRESET_CLIMBING);
    policy->percent_cut = q->percent_cut;
    policy->most_rounds = q->most_rounds;
    policy->closest_after_proof = q->always_chain;
    return query;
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
