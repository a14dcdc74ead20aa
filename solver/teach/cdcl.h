/* A conflict-driven clause-learning SAT solver that is made to be read and watched: it goes one
 * step at a time, forwards and back. It is for teaching, and none of the program's claims rests on
 * it.
 *
 * Variables count from 1. A literal is a variable, negated for "false". Anyone may read the
 * members; only these functions change them. */
#ifndef RETROLIFE_SOLVER_TEACH_CDCL_H
#define RETROLIFE_SOLVER_TEACH_CDCL_H

#include <stdbool.h>
#include <stddef.h>

typedef enum {
    STEP_START,
    STEP_DECISION,    /* a value is guessed, which opens a new level */
    STEP_PROPAGATION, /* a clause has one literal left that can be true */
    STEP_CONFLICT,    /* a clause has no literal left that can be true */
    STEP_TRACING,     /* one forced value is traced back to its reason; only on request */
    STEP_LEARNING,    /* the cause of the conflict becomes a new clause */
    STEP_BACKJUMP,    /* levels are taken back, until the new clause forces a value */
    STEP_SATISFIED,
    STEP_REFUTED,
    STEP_KINDS,
} StepKind;

enum { NO_CLAUSE = -1, CDCL_MOST_CONFLICTS = 20000 };

typedef struct {
    int *items;
    size_t count, capacity;
} Numbers;

typedef struct {
    int literal; /* 0 while the variable has no value */
    int level;
    int reason; /* the clause that forced it; NO_CLAUSE for a decision */
} Assignment;

typedef struct {
    StepKind kind;
    int literal, clause; /* as they apply */
    bool by_hand;        /* a decision that the solver did not choose */
    bool reused;         /* a clause that was learned at some earlier conflict is at work again */
    /* To step back with. */
    int level_before;
    size_t propagated_before;
    Assignment *taken_back;
    size_t taken_back_count;
} Step;

typedef struct {
    int variable_count;
    Numbers literals;      /* of all the clauses, end to end */
    Numbers starts;        /* by clause, and one more for the end */
    int given_count;       /* the clauses after these were learned */
    Numbers *occurrences;  /* the clauses that hold each literal */
    Numbers short_clauses; /* given with one literal or none */

    Assignment *assignments; /* by variable */
    Numbers trail;           /* the true literals, oldest first */
    /* How many literals of the trail have had all their consequences drawn. */
    size_t propagated;
    int level;
    Numbers blamed; /* after STEP_TRACING: the false literals that the conflict now rests on */

    Step *steps;
    size_t step_count, step_capacity;
    int counts[STEP_KINDS], reuses;
} Cdcl;

void cdcl_init(Cdcl *cdcl, int variable_count);
void cdcl_free(Cdcl *cdcl);
/* Before the first step. No variable may come twice. */
void cdcl_add_clause(Cdcl *cdcl, const int *literals, int count);

static inline const int *cdcl_clause(const Cdcl *cdcl, int clause, int *count) {
    *count = cdcl->starts.items[clause + 1] - cdcl->starts.items[clause];
    return &cdcl->literals.items[cdcl->starts.items[clause]];
}

static inline const Step *cdcl_last_step(const Cdcl *cdcl) {
    return &cdcl->steps[cdcl->step_count - 1];
}

/* What cdcl_step would do. After the end, or at the limit on conflicts, it is STEP_START. */
StepKind cdcl_next_kind(const Cdcl *cdcl);
/* False if there is no step to make. */
bool cdcl_step(Cdcl *cdcl);
/* Makes this decision in place of the next step, which must be a decision. The variable must have
 * no value. */
void cdcl_decide(Cdcl *cdcl, int literal);
/* Between a conflict and its learned clause: follows one reason back, so that the learning can be
 * watched. The clause comes out the same. False if there is no reason to follow. */
bool cdcl_trace(Cdcl *cdcl);
/* Undoes the last step. False if no step has been made. */
bool cdcl_step_back(Cdcl *cdcl);

#endif
