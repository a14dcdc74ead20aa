#include "solver/batch/salvage.h"

#include "life/chain.h"
#include "life/symmetry.h"

/* A broken pin costs as much as this many wrong cells. */
enum { BROKEN_PIN_COST = 5 };

/* The live cells of the start that lie behind the oldest broken pins. False if there are none. */
static bool find_culprits(Space space, const PinMap *pins, const Chain *chain, Board *culprits) {
    for (int g = chain->depth; g > 0; g--) {
        board_copy(culprits, &chain->board[g]);
        board_and(culprits, &pins->dead.at[g]);
        if (board_is_empty(culprits))
            continue;
        space_near(space, chain->depth, culprits, chain->depth - g, culprits);
        board_and(culprits, &chain->board[chain->depth]);
        board_subtract(culprits, &pins->alive.at[chain->depth]);
        return !board_is_empty(culprits);
    }
    return false;
}

static int cost_without(const Puzzle *puzzle, const PinMap *pins, Chain *chain, Cell cell) {
    symmetry_toggle(&puzzle->space, &chain->board[chain->depth], cell);
    chain_replay(chain, puzzle->space, chain->depth);
    int cost = target_misses(&puzzle->target, &chain->board[0], NULL) +
               BROKEN_PIN_COST * pin_map_broken(pins, chain);
    symmetry_toggle(&puzzle->space, &chain->board[chain->depth], cell);
    return cost;
}

void salvage_start(const Puzzle *puzzle, const PinMap *pins, Board *start, Deadline deadline) {
    LOCAL_CHAIN(chain);
    LOCAL_BOARD(culprits);
    pin_map_impose(pins, puzzle->delta, start);
    for (;;) {
        chain_from_start(&chain, puzzle->space, puzzle->delta, start);
        if (!find_culprits(puzzle->space, pins, &chain, &culprits))
            return;
        Cell cheapest = {0};
        int least = INT32_MAX;
        BOARD_EACH (cell, &culprits) {
            if (deadline_passed(deadline))
                return;
            int cost = cost_without(puzzle, pins, &chain, cell);
            cheapest = cost < least ? cell : cheapest;
            least = int_min(least, cost);
        }
        symmetry_toggle(&puzzle->space, start, cheapest);
    }
}
