/* The frontier method: dynamic programming along a narrow board, for all generations at once.
 *
 * Cells are chosen in order, as solver/narrow/frontier_plan.h lays out. Partial chains that leave
 * the same demands on the remaining cells are merged into one state. A frontier belongs to one
 * thread at a time. */
#ifndef RETROLIFE_SOLVER_NARROW_FRONTIER_H
#define RETROLIFE_SOLVER_NARROW_FRONTIER_H

#include "solver/narrow/frontier_plan.h"

/* What is known of the partial chains in a state. */
typedef union {
    Count ways; /* in a count: how many they are */
    struct {    /* in a search: the most promising one */
        float weight;
        uint32_t choices; /* in the latest steps; the last is in bit 0 */
        uint32_t earlier; /* its state at the last stop of solver/narrow/trail.h */
    };
} Tally;

/* The states after some step. Zeroed, it is empty; it owns its arrays. */
typedef struct {
    uint64_t *keys; /* the plan's number of words for each */
    Tally *tallies;
    size_t count, capacity;
} States;

void states_copy(States *to, const States *from, int words);
void states_free(States *states);

/* Zeroed before use; release it with frontier_free. */
typedef struct {
    const FrontierPlan *plan; /* borrowed */
    int step;                 /* the next */
    States states, spare;
    uint32_t *slots; /* a hash table of the states being made */
    size_t slot_capacity;
} Frontier;

/* With one state, in which nothing has been chosen; or with none if the plan is contradictory. */
void frontier_begin(Frontier *frontier, const FrontierPlan *plan, Tally tally);
void frontier_free(Frontier *frontier);

/* How many states fit in `megabytes`. */
size_t frontier_most_states(const FrontierPlan *plan, int megabytes);

/* Takes the next step, for tallies of weights. A weight is multiplied by the gains of the edges,
 * and by `factors[0]` if the cell is dead or `factors[1]` if it is alive. */
void frontier_weigh_step(Frontier *frontier, const float factors[2]);

/* The number of chains. False if the board is too wide for the memory, the number is too large, or
 * the deadline passes. */
bool frontier_count(const NarrowProblem *problem, int megabytes, Deadline deadline, Count *count);

#endif
