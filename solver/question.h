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
    int threads; /* for one puzzle; 0 is the same as 1. The answer does not depend on the number */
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
    /* The hint's generations 1 to `kept` are exact, and must stay as they are. */
    int kept;
    /* The soft pins, of which an exact chain meets as many as it can; or NULL. */
    const PinMap *soft;
    int tolerated; /* a closest chain with at most this many wrong cells ends the search */
} Problem;

/* Prepares a problem for a search that goes on from `chain`. The preferred cells that `chain` meets
 * become hard pins, which are stored in `held`. A proof under those extra pins says nothing about
 * the puzzle itself. */
void problem_hold_preferences(Problem *problem, const Chain *chain, PinMap *held);

/* This attempt at a problem. It borrows all that it points to. */
typedef struct {
    Deadline deadline; /* in time or in work; its meter gets the statistics */
    uint64_t seed;
    /* How many rounds earlier slices have had, so that this run does not repeat them. */
    int first_round;
    int threads;                /* 0 is the same as 1. The answer does not depend on the number */
    const Catalogue *catalogue; /* of orphans that need no proving again; or NULL */

    /* If set, called on a searching thread with each chain worth showing on the way. */
    void (*progress)(void *context, const Chain *chain);
    /* If set, called with belief propagation's odds as they settle. */
    void (*believed)(void *context, const struct BeliefSnapshot *snapshot);
    /* If set, called when the stepwise method finds that these cells of a generation have no
     * parent. */
    void (*retreated)(void *context, int generation, const Board *dead_end_cells);
    /* If set, called whenever the SearchProgress changes. Of these four callbacks, only `believed`
     * may be called while another is running. */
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

/* A question for a side search, which helps to answer `question`. A side search looks only for an
 * exact chain or a proof. It uses the guided strategy, and has no callbacks. */
Question question_aside(const Question *question, Problem problem, Deadline deadline);

typedef struct {
    Verdict verdict;
    Chain chain;  /* obeys the pins; its depth is 0 if there is none */
    Marks blamed; /* under OUTCOME_IMPOSSIBLE, the pinned cells that the proof used */
    /* It is proved that the oldest kept generation does not lead back to a start. The target may
     * still have other chains, so the verdict is undecided. */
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
