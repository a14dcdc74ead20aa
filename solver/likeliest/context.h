/* Fitted weights that let a window's prior see the 5x5 child cells round it, and a dead edge.
 *
 * A 3x3 prior does not know that a block was probably a block before. So each live child cell
 * nearby adds a table of its own to the window's weights. The tables are for Life only. A Context
 * belongs to one thread at a time. */
#ifndef RETROLIFE_SOLVER_LIKELIEST_CONTEXT_H
#define RETROLIFE_SOLVER_LIKELIEST_CONTEXT_H

#include "solver/belief/sites.h"
#include "solver/likeliest/evidence.h"

/* A clue is one thing that a window sees, such as a live child cell two places to its left. Clues
 * that are turns or mirror images of one another are of one kind, and share their weights. */
enum { CLUE_KINDS = 9, CLUE_COUNT = 51 };

/* By kind, and by the state of the window. */
typedef struct {
    LogWeight at[CLUE_KINDS][WINDOW_STATES];
} ContextWeights;

typedef struct Context Context;

/* It starts with the weights in context_weights.def. */
Context *context_new(void);
void context_free(Context *context);
void context_use_weights(Context *context, const ContextWeights *weights);

/* The clue of this kind, in an orientation as window_turn numbers them. */
int context_clue(int kind, int orientation);

/* Lists the clues of the window round `centre`, and returns how many. A window has no clues if one
 * of the child cells is unknown. */
int context_clues(const Evidence *evidence, int generation, const Board *child, Cell centre,
                  int clues[CLUE_COUNT]);

/* Gives the sites new weights, which last until the next call. */
void context_apply(Context *context, const Evidence *evidence, int generation, const Board *child,
                   Sites *sites);

#endif
