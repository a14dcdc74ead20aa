/* A proof's question as a plain formula in DIMACS CNF, which any SAT solver can refute.
 *
 * It is for a reader who does not trust this program, so it shares no code with solver/sat. There
 * is one variable for each cell, the clauses come straight from the rule, and the header says what
 * every variable means. */
#ifndef RETROLIFE_SOLVER_PROOF_CERTIFICATE_H
#define RETROLIFE_SOLVER_PROOF_CERTIFICATE_H

#include "life/puzzle.h"
#include "pins/pin_map.h"

#include <stdio.h>

enum { CERTIFICATE_NO_LIMIT = -1 };

/* What was proved to have no chain. It owns all that it holds, and is zeroed before first use. */
typedef struct {
    Puzzle puzzle;  /* with the proof's delta; `most_alive` replaces its limit on population */
    PinMap pins;    /* back to the proof's delta */
    int most_alive; /* in the start; or CERTIFICATE_NO_LIMIT */
    Board part;     /* the rule is applied to these cells alone, in each generation */
} Certificate;

void certificate_free(Certificate *certificate);
#define LOCAL_CERTIFICATE(name) LOCAL(Certificate, name, certificate_free)

/* False if the file would take gigabytes. */
bool certificate_fits(const Certificate *certificate);
#define CERTIFICATE_TOO_LARGE "the part that was refuted is too large for a certificate"

void certificate_write(FILE *stream, const Certificate *certificate);

#endif
