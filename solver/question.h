/* What a search is asked, and what it answers. */
#ifndef RETROLIFE_SOLVER_QUESTION_H
#define RETROLIFE_SOLVER_QUESTION_H

#include "life/catalogue.h"
#include "solver/deadline.h"
#include "solver/policy.h"
#include "solver/verdict.h"

/* The largest values that the command line and the library take. */
enum { MOST_JOBS = 1024, MOST_SECONDS = 1000000000 };
#define LARGEST_NUMBER INT64_C(999999999999999999)

/* The table of strategies. Each is a preset in solver/policy.c. */
#define STRATEGIES(X)                                                                              \
    X(GUIDED, guided)                                                                              \
    X(STEPWISE, stepwise)                                                                          \
    X(WHOLE, whole)                                                                                \
    X(SAT, sat)

#define STRATEGY_CONSTANT(NAME, name) STRATEGY_##NAME,
typedef enum { STRATEGIES(STRATEGY_CONSTANT) STRATEGY_COUNT } Strategy;

const char *strategy_name(Strategy strategy);
bool strategy_parse(const char *name, Strategy *strategy);

/* What a user chooses about a search. Zeroed, it is the guided strategy with quiet space. */
typedef struct {
    Strategy strategy;
    bool no_quiet_space; /* quiet space is off */
    bool natural;        /* spend time on a start that looks like a real past */
    uint64_t seed;
    int threads; /* for one puzzle; 0 is the same as 1. The answer does not depend on it */
    const PolicyChanges *changes; /* borrowed; may be NULL */
} Method;

/* How a search is getting on. */
typedef struct {
    int reached;      /* some chain is exact back to this generation */
    unsigned at_work; /* a bit for each Strategy whose method is sharing the time */
} SearchProgress;

struct BeliefSnapshot;

/* What is asked. It borrows all that it points to. */
typedef struct {
    const Puzzle *puzzle; /* the target and the terms */
    const PinMap *pins;   /* the demands on each generation, at least as far back as the puzzle */
    const Chain *hint;    /* a chain, whole or in part, to change as little as possible; or NULL */
    int kept;             /* generations of the hint, all exact, that must stay as they are */
    const PinMap *soft;   /* cells that cost 1 each if an exact chain does not meet them; or NULL */
    int tolerated;        /* a closest chain with so few wrong cells ends the search */
} Problem;

/* For a search that goes on from `chain`: the soft cells that it meets become hard pins, in `held`.
 * What that search proves is then no claim about the puzzle. */
void problem_hold_preferences(Problem *problem, const Chain *chain, PinMap *held);

/* This attempt at a problem. It borrows all that it points to. */
typedef struct {
    Deadline deadline; /* in time or in work; its meter gets the statistics */
    uint64_t seed;
    int first_round;            /* how many rounds have gone before; each is unlike the last */
    int threads;                /* 0 is the same as 1. The answer does not depend on it */
    const Catalogue *catalogue; /* of orphans that need no proving again; or NULL */

    /* If set, called on a searching thread with each chain worth showing on the way. */
    void (*progress)(void *context, const Chain *chain);
    /* Likewise with belief propagation's odds as they settle, */
    void (*believed)(void *context, const struct BeliefSnapshot *snapshot);
    /* and when the stepwise method finds that these cells of a generation can have no parent. */
    void (*retreated)(void *context, int generation, const Board *dead_end_cells);
    /* And whenever this changes. Only `believed` may be called during another of these. */
    void (*advanced)(void *context, SearchProgress progress);
    void *context;
} Run;

/* Every search takes one of these. A changed copy asks a related question. */
typedef struct {
    Problem problem;
    Policy policy;
    Run run;
} Question;

Question question_new(Problem problem, Method method, Deadline deadline);

/* For a search that helps to answer `question`, and of which only an exact chain or a proof is
 * wanted. It has the guided strategy, and reports to nobody. */
Question question_aside(const Question *question, Problem problem, Deadline deadline);

typedef struct {
    Verdict verdict;
    Chain chain;  /* obeys the pins; its depth is 0 if there is none */
    Marks blamed; /* under OUTCOME_IMPOSSIBLE, the pinned cells that the proof used */
    /* Proved: the kept generations lead no further back. That says nothing of the target, so the
     * verdict is undecided. */
    bool dead_end;
    bool too_large; /* the search gave up at once, since its formula would not fit in memory */
    int reached;    /* some chain was exact back to this generation */
} Answer;

/* Whether the search can end: the answer is exact, a proof, or as close as the problem asks. */
static inline bool answer_suffices(const Answer *answer, const Problem *problem) {
    return outcome_decides(answer->verdict.outcome) ||
           (answer->verdict.outcome == OUTCOME_CLOSEST &&
            answer->verdict.wrong <= problem->tolerated);
}

/* An answer is zeroed before first use. */
void answer_free(Answer *answer);
#define LOCAL_ANSWER(name) LOCAL(Answer, name, answer_free)

#define FORMULA_TOO_LARGE "the formula for the whole chain is too large"

void answer_copy(Answer *to, const Answer *from);

#endif
