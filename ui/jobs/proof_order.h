/* A proof that the explorer shows, copied so that another thread can write its certificate. */
#ifndef RETROLIFE_UI_JOBS_PROOF_ORDER_H
#define RETROLIFE_UI_JOBS_PROOF_ORDER_H

#include "files/destination.h"
#include "solver/proof/certificate.h"
#include "solver/question.h"

/* Zeroed before first use. It owns all that it holds, but for the catalogue. */
typedef struct {
    Certificate certificate; /* ready, unless the verdict is a proof */

    /* After a search's proof, the job looks for a small part that is refuted by itself. */
    Verdict verdict;
    Puzzle puzzle;
    PinMap pins;
    Marks blamed;
    const Catalogue *catalogue; /* or NULL */
    double seconds;             /* for that look */
} ProofOrder;

/* Frees the order too, which may be NULL. */
void proof_order_free(ProofOrder *order);

bool proof_order_write(ProofOrder *order, Destination *destination, const char *path,
                       const atomic_bool *cancelled, Error *error);

#endif
