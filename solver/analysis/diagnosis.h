/* What is in the way when a search finds no exact chain. The commands and the explorer both ask
 * this module, so they give the same advice. */
#ifndef RETROLIFE_SOLVER_ANALYSIS_DIAGNOSIS_H
#define RETROLIFE_SOLVER_ANALYSIS_DIAGNOSIS_H

#include "solver/analysis/conflict.h"
#include "solver/analysis/stuck.h"

/* Zeroed before first use. */
typedef struct {
    Conflict conflict; /* after a proof that the pins are impossible */
    Stuck stuck;       /* after a closest chain: where its wrong cells are */
    Lift lift;         /* after a closest chain: a pin without which an exact chain was found */
    int wider_margin;  /* a margin with which an exact chain was found; or 0 */
} Diagnosis;

void diagnosis_free(Diagnosis *diagnosis);

/* The explorer shows the cause before it looks for remedies. */
typedef enum { DIAGNOSE_CAUSE = 1, DIAGNOSE_REMEDIES = 2, DIAGNOSE_ALL = 3 } DiagnosisParts;

/* Borrows all that it points to. */
typedef struct {
    DiagnosisParts parts;
    const Pins *pins;     /* the list that the question's PinMap was made from */
    const Chain *earlier; /* the chain from before the failed search */
    /* If set, called with the question's context and a Conflict that is not yet minimal. */
    void (*rough)(void *context, const Conflict *conflict);
} DiagnosisRequest;

/* The deadline for a search that leaves time for its diagnosis. */
Deadline diagnosis_leave_time(const Question *question, const Pins *pins);

/* `answer` is the failed search's, and may change: to "no predecessor" if no pin is to blame after
 * all, or to solved if a chain that was found with a wider margin fits the puzzle's own. */
void diagnose(SolverCache *cache, const Question *question, DiagnosisRequest request,
              Answer *answer, Diagnosis *diagnosis);

#endif
