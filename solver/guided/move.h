/* The one move of the guided search: choose a region of one generation again. Belief propagation
 * chooses the cells, and PicoSAT repairs the few that it misses. Rounds, reworks and tiles differ
 * only in the regions and the recipe that they give it. */
#ifndef RETROLIFE_SOLVER_GUIDED_MOVE_H
#define RETROLIFE_SOLVER_GUIDED_MOVE_H

#include "solver/state/search_state.h"

/* How to build. It borrows all that it points to; a changed copy serves for part of the work. */
typedef struct {
    SearchState *search;
    int kept;              /* generations up to this one stay as they are */
    int start_age;         /* the age of the soups that the start should resemble */
    int most_age;          /* no generation resembles older soups than these; 0 for no limit */
    int age_shift;         /* is then added to each generation's age */
    float jitter;          /* see solver/belief/belief_task.h */
    float thinning;        /* log odds against life in any cell */
    int variant;           /* see solver/belief/local_prior.h */
    bool crowded;          /* the board is hard, so quiet space counts for less */
    bool shallow_repairs;  /* a repair changes one generation only, even under pins */
    bool no_rework;        /* give up on a generation at its first failure */
    bool uncommitted;      /* see solver/belief/belief_task.h */
    const Chain *hint;     /* a chain to stay close to, or NULL */
    const Board *reopened; /* cells to choose again in every generation of the chain; or NULL */

    /* Soft demands, and the log odds that it costs to miss one cell of each. */
    const Board *soft_target; /* among the search's don't-care cells; or NULL */
    float target_penalty;
    const PinMap *soft_pins; /* or NULL */
    float pin_penalty;
} ChainBuilder;

static inline ChainBuilder chain_builder_for(SearchState *search) {
    return (ChainBuilder){search, .kept = search->kept};
}

typedef struct {
    int generation;
    int sweeps;           /* as the policy has them, before any cut */
    const Board *cells;   /* to choose again, besides the cells round each miss; or NULL */
    const Board *excused; /* misses that are left alone; or NULL */
} Move;

/* The prior that the generation is chosen by, away from pins. */
const Prior *move_prior(const ChainBuilder *builder, int generation);

/* Returns how many cells the generation misses afterwards, on the whole board. */
int move_make(const ChainBuilder *builder, Chain *chain, Move move);

/* The first half of a move alone: belief propagation, on exactly these cells. */
void move_choose(const ChainBuilder *builder, Chain *chain, Move move);

#endif
