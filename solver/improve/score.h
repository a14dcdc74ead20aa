/* How well a whole chain meets a problem's demands, and where it does not. */
#ifndef RETROLIFE_SOLVER_IMPROVE_SCORE_H
#define RETROLIFE_SOLVER_IMPROVE_SCORE_H

#include "solver/state/search_state.h"

/* Each kind of fault outranks any number of the kinds after it. */
typedef enum {
    FAULT_BROKEN,  /* a cell against a hard pin, outside its room, or over the population's limit */
    FAULT_WRONG,   /* a cell of the target */
    FAULT_UNMET,   /* a cell of a soft pin */
    FAULT_CHANGED, /* a cell of the start that differs from the hint's */
    FAULT_KINDS
} Fault;

typedef struct {
    int of[FAULT_KINDS];
} Score;

/* `chain` is what its start leads to. */
Score score_chain(const SearchState *search, const Chain *chain);
/* Negative if `a` is the better, 0 if they are as good, and otherwise positive. */
int score_compare(Score a, Score b);
/* The most serious kind of fault that there is, or FAULT_KINDS for none. */
Fault score_worst(Score score);

/* The cells that have this fault in any generation, in the start's box. */
void score_locate(const SearchState *search, const Chain *chain, Fault fault, Board *cells);

#endif
