#include "solver/question.h"

#include "life/ascii.h"
#include "pins/preferences.h"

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

void problem_hold_preferences(Problem *problem, const Chain *chain, PinMap *held) {
    if (!problem->soft)
        return;
    pin_map_copy(held, problem->pins, problem->puzzle->delta);
    preferences_hold(held, problem->soft, chain);
    problem->pins = held;
    problem->soft = NULL;
}

Question question_new(Problem problem, Method method, Deadline deadline) {
    Question question = {
        problem, policy_new(method.changes), {deadline, method.seed, .threads = method.threads}};
    policy_apply(&question.policy, (Preset)method.strategy);
    if (method.no_quiet_space)
        policy_apply(&question.policy, PRESET_NOISY);
    if (method.seed)
        policy_apply(&question.policy, PRESET_SEEDED);
    if (method.natural)
        policy_apply(&question.policy, PRESET_NATURAL);
    return question;
}

Question question_aside(const Question *question, Problem problem, Deadline deadline) {
    Method method = {.no_quiet_space = !question->policy.quiet_space,
                     .seed = question->run.seed,
                     .threads = question->run.threads,
                     .changes = question->policy.changes};
    Question aside = question_new(problem, method, deadline);
    policy_apply(&aside.policy, PRESET_ASIDE);
    aside.run.catalogue = question->run.catalogue;
    return aside;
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
