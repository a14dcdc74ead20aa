#include "ui/state.h"

#include "life/memory.h"

#include <stdlib.h>

enum { CHAIN, TOGGLED, BEFORE, CONFLICT, CHAINS };

struct Snapshot {
    Standing standing;
    int edit, delta;
    Board *target; /* only as long as it has to be */
    Pins pins, blamed;
    bool blame_minimal;
    PackedChain *chains[CHAINS];
};

void state_free(State *state) {
    pins_free(&state->work.pins);
    pins_free(&state->conflict.pins);
}

void state_clear_conflict(State *state) {
    state->conflict.pins.count = 0;
    state->conflict.minimal = false;
    chain_init(&state->conflict.cells, state->work.puzzle.space, 0);
}

bool state_has_toggles(const State *state) {
    return chain_population(&state->work.toggled, 1) > 0;
}

Snapshot *snapshot_take(const State *state) {
    const Workspace *work = &state->work;
    Snapshot *snapshot = memory_new(1, sizeof *snapshot);
    *snapshot = (Snapshot){
        .standing = state->standing,
        .edit = state->edit,
        .delta = work->puzzle.delta,
        .target = memory_clone(&work->puzzle.target, board_bytes(&work->puzzle.target)),
        .chains = {chain_pack(&work->chain), chain_pack(&work->toggled), chain_pack(&state->before),
                   chain_pack(&state->conflict.cells)},
        .blame_minimal = state->conflict.minimal,
    };
    pins_copy(&snapshot->pins, &work->pins);
    pins_copy(&snapshot->blamed, &state->conflict.pins);
    return snapshot;
}

void snapshot_restore(const Snapshot *snapshot, State *state) {
    Workspace *work = &state->work;
    state->standing = snapshot->standing;
    state->edit = snapshot->edit;
    work->puzzle.delta = snapshot->delta;
    board_copy(&work->puzzle.target, snapshot->target);
    pins_copy(&work->pins, &snapshot->pins);
    pins_copy(&state->conflict.pins, &snapshot->blamed);
    state->conflict.minimal = snapshot->blame_minimal;
    Chain *chains[CHAINS] = {&work->chain, &work->toggled, &state->before, &state->conflict.cells};
    for (int i = 0; i < CHAINS; i++)
        chain_unpack(chains[i], snapshot->chains[i]);
}

void snapshot_free(Snapshot *snapshot) {
    if (!snapshot)
        return;
    for (int i = 0; i < CHAINS; i++)
        free(snapshot->chains[i]);
    pins_free(&snapshot->pins);
    pins_free(&snapshot->blamed);
    free(snapshot->target);
    free(snapshot);
}

const Standing *snapshot_standing(const Snapshot *snapshot) {
    return &snapshot->standing;
}

const Pins *snapshot_pins(const Snapshot *snapshot) {
    return &snapshot->pins;
}

int snapshot_delta(const Snapshot *snapshot) {
    return snapshot->delta;
}

int snapshot_edit(const Snapshot *snapshot) {
    return snapshot->edit;
}

void snapshot_chain(const Snapshot *snapshot, Chain *chain) {
    chain_unpack(chain, snapshot->chains[CHAIN]);
}
