/* What a search is asked, and what it answers. */
#ifndef RETROLIFE_SOLVER_QUESTION_H
#define RETROLIFE_SOLVER_QUESTION_H

#include "life/catalogue.h"
#include "solver/deadline.h"
#include "solver/policy.h"
#include "solver/verdict.h"

/* The table of strategies. Each is a function strategy_NAME, in a file of that name. */
#define STRATEGIES(X)                                                                              \
    X(GUIDED, guided)                                                                              \
    X(STEPWISE, stepwise)                                                                          \
    X(WHOLE, whole)

#define STRATEGY_CONSTANT(NAME, name) STRATEGY_##NAME,
typedef enum { STRATEGIES(STRATEGY_CONSTANT) STRATEGY_COUNT } Strategy;

const char *strategy_name(Strategy strategy);
bool strategy_parse(const char *name, Strategy *strategy);

/* How to search. Zeroed, it is the guided strategy with quiet space. */
typedef struct {
    Strategy strategy;
    bool no_quiet_space; /* quiet space is off */
    bool natural;        /* spend time on a start that looks like a real past */
    uint64_t seed;
    int threads; /* for one puzzle; 0 is the same as 1. The answer does not depend on it */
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

typedef struct {
    Problem problem;
    Policy policy;
    Run run;
} Query;

/* Borrows all that it points to. */
typedef struct {
    const Puzzle *puzzle;
    const PinMap *pins; /* at least as far back as the puzzle */
    Method method;
    Deadline deadline;
    const Catalogue *catalogue; /* of orphans that need no proving again; or NULL */

    const Chain *hint; /* a chain, whole or in part, to change as little as possible; or NULL */
    int kept;          /* generations of the hint, all exact, that must stay as they are */
    int first_round;   /* how many searches have gone before; each is unlike the last */
    int percent_cut;   /* of the usual sweeps and reworks, when time is short */
    int most_rounds;   /* of the guided strategy; 0 for as many as time allows */
    bool in_batch;     /* only the wrong cells count, and not how the start looks */
    bool climbing; /* an older generation will be asked for next, so the start should have a parent
                    */
    bool always_chain; /* find a closest chain even for a puzzle that is proved impossible */

    /* If set, called on a searching thread with each chain worth showing on the way. */
    void (*progress)(void *context, const Chain *chain);
    /* Likewise with belief propagation's odds as they settle, */
    void (*believed)(void *context, const struct BeliefSnapshot *snapshot);
    /* and when the stepwise strategy finds that these cells of a generation can have no parent. */
    void (*stuck)(void *context, int generation, const Board *dead_end_cells);
    /* And whenever this changes. Only `believed` may be called during another of these. */
    void (*advanced)(void *context, SearchProgress progress);
    void *context;
} Question;

Query query_of(const Question *question);

typedef struct {
    Verdict verdict;
    Chain chain;    /* obeys the pins; its depth is 0 if there is none */
    Marks blamed;   /* under OUTCOME_IMPOSSIBLE, the pinned cells that the proof used */
    bool dead_end;  /* proved: the kept generations lead no further back. That says nothing of the
                       target */
    bool too_large; /* the search gave up at once, since its formula would not fit in memory */
    int reached;    /* some chain was exact back to this generation */
} Answer;

/* An answer is zeroed before first use. */
void answer_free(Answer *answer);
#define LOCAL_ANSWER(name) LOCAL(Answer, name, answer_free)

#define FORMULA_TOO_LARGE "the formula for the whole chain is too large"

void answer_copy(Answer *to, const Answer *from);

#endif
