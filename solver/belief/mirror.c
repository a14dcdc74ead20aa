#include "solver/belief/mirror.h"

#include "solver/belief/prior.h"

void mirror_turn(Side side, int orientation, MessageTurn *turn) {
    int shared =
        (int)window_turn((unsigned)kernel_message_cells(side, MESSAGE_STATES - 1), orientation);
    turn->side = 0;
    while (kernel_message_cells(turn->side, MESSAGE_STATES - 1) != shared)
        turn->side++;
    uint8_t state_of[WINDOW_STATES] = {0};
    for (int i = 0; i < MESSAGE_STATES; i++)
        state_of[kernel_message_cells(turn->side, i)] = (uint8_t)i;
    for (int i = 0; i < MESSAGE_STATES; i++)
        turn->states[i] =
            state_of[window_turn((unsigned)kernel_message_cells(side, i), orientation)];
}

/* For each cell of the window, the first of its cells that is in the same orbit. Returns how many
 * have an earlier one. */
static int find_twins(const Space *space, Cell centre, int twins[WINDOW_CELLS]) {
    Cell orbits[WINDOW_CELLS];
    int count = 0;
    for (int i = 0; i < WINDOW_CELLS; i++) {
        orbits[i] =
            symmetry_representative(space, space_wrap(*space, box_cell(box_around(centre, 1), i)));
        twins[i] = 0;
        while (!cell_equal(orbits[twins[i]], orbits[i]))
            twins[i]++;
        count += twins[i] < i;
    }
    return count;
}

bool mirror_folds_window(const Space *space, Cell centre) {
    int twins[WINDOW_CELLS];
    return space->symmetry != SYMMETRY_C1 && find_twins(space, centre, twins) > 0;
}

void mirror_fold_weights(const Space *space, Cell centre, int penalty,
                         LogWeight weights[WINDOW_STATES]) {
    int twins[WINDOW_CELLS];
    find_twins(space, centre, twins);
    for (int state = 0; state < WINDOW_STATES; state++) {
        int differ = 0;
        for (int i = 0; i < WINDOW_CELLS; i++)
            differ |= (state >> i ^ state >> twins[i]) & 1;
        LogWeight *weight = &weights[kernel_weight_index(state)];
        if (differ)
            *weight = prior_penalise(*weight, penalty);
    }
}
