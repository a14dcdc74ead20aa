/* The terms that a claim holds under. A claim is a proof, a minimum, a count or a set of forced
 * cells. Text, JSON and the screen all print its terms from this plain value. */
#ifndef RETROLIFE_SOLVER_CLAIM_H
#define RETROLIFE_SOLVER_CLAIM_H

#include "life/puzzle.h"
#include "pins/pin_map.h"

typedef struct {
    Space space;                 /* the edges, margin, rule, symmetry and limit */
    int first_delta, last_delta; /* it holds for each delta from the first to the last */
    bool pinned;                 /* it holds only under the pins */
} Claim;

/* The claim that no start exists `delta` generations back. This function and the next are the only
 * places that decide which other deltas a proof covers. */
Claim claim_of_proof(Space space, int delta, bool pinned);
/* The claim of a proof that rests on the pins, when some pin is on `start`. At another delta that
 * pin lies in another generation, so the claim covers only `delta`. */
Claim claim_of_start_pins(Space space, int delta);
/* About all the starts of a puzzle: their number, or their least population. */
Claim claim_of_starts(const Puzzle *puzzle, const PinMap *pins);
/* As claim_of_starts, for the chains that reach back only to `generation`. */
Claim claim_of_chains(const Puzzle *puzzle, const PinMap *pins, int generation);
/* About all the boards of one generation that are parents of the next, such as their forced cells.
 * Only that generation's pins count, and the limit counts only for the start. */
Claim claim_of_parents(const Puzzle *puzzle, const PinMap *pins, int generation);
/* That a board has a parent, or has none. Only the edges and the rule count. On the plane no margin
 * limits the parent, which is to say that the edges are open. */
Claim claim_of_ancestry(Space space);

static inline bool claim_covers(const Claim *claim, int delta) {
    return claim->first_delta <= delta && delta <= claim->last_delta;
}

/* Whether the claim covers every delta after its first. */
static inline bool claim_covers_deeper(const Claim *claim) {
    return claim->last_delta == MAX_DELTA;
}

typedef struct {
    char text[280];
} ClaimText;

/* Words to follow the claim, such as "in rule B36/S23 with symmetry C2 within margin 3 under the
 * pins". They always name the edges or the margin. They leave out Life's own rule, and any symmetry
 * or limit that is not set. */
ClaimText claim_terms(const Claim *claim);
/* The words of claim_terms, with the delta in front: "at delta 2 within margin 3". If a proof
 * covers all deeper deltas too, only its first delta is named. */
ClaimText claim_delta_and_terms(const Claim *claim);

#endif
