/* Belief propagation under a symmetry. Only the windows that represent their orbits are updated,
 * and what one sends to any other window is turned and passed on to that window's representative.
 */
#ifndef RETROLIFE_SOLVER_BELIEF_MIRROR_H
#define RETROLIFE_SOLVER_BELIEF_MIRROR_H

#include "life/symmetry.h"
#include "solver/belief/kernel.h"

/* How a message from one side looks in one orientation. */
typedef struct {
    Side side;
    uint8_t states[MESSAGE_STATES];
} MessageTurn;

void mirror_turn(Side side, int orientation, MessageTurn *turn);

static inline void mirror_pass_on(const MessageTurn *turn, const LogWeight *from, Inbox *to) {
    for (int i = 0; i < MESSAGE_STATES; i++)
        to->from[turn->side][turn->states[i]] = from[i];
}

/* Whether the window round this cell holds two cells of one orbit. */
bool mirror_folds_window(const Space *space, Cell centre);

/* Lowers the weights of the states in which two cells of one orbit differ. */
void mirror_fold_weights(const Space *space, Cell centre, int penalty,
                         LogWeight weights[WINDOW_STATES]);

#endif
