/* All that is known of a board's past, or of one tile of a large board's past. It owns its boards.
 */
#ifndef RETROLIFE_SOLVER_LIKELIEST_EVIDENCE_H
#define RETROLIFE_SOLVER_LIKELIEST_EVIDENCE_H

#include "life/puzzle.h"
#include "pins/pin_map.h"

typedef struct {
    Space space;
    int delta;
    uint64_t seed; /* for the pasts that are drawn */
    Board target;
    PinMap pins;     /* the hard pins, and those that they imply for newer generations */
    bool pinned;     /* the user gave pins; a tile also has pins where the board has ended */
    Marks unchecked; /* cells that their parents need not produce, such as don't-care cells */
    Marks outside;   /* cells that lie outside the board's room */
} Evidence;

void evidence_free(Evidence *evidence);
#define LOCAL_EVIDENCE(name) LOCAL(Evidence, name, evidence_free)

void evidence_init(Evidence *evidence, const Puzzle *puzzle, const PinMap *pins);

/* An area of `whole` as a board of its own, with open edges and no symmetry. The area's top left
 * becomes row 0, column 0. On a torus the area may cross an edge. */
void evidence_cut(Evidence *tile, const Evidence *whole, Box area);

#endif
