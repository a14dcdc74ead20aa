#include "ui/model/state.h"

#include "life/memory.h"
#include "life/packed.h"

#include <stdlib.h>
#include <string.h>

void state_free(State *state) {
    workspace_free(&state->work);
    chain_free(&state->before);
    conflict_free(&state->conflict);
}

bool state_has_toggles(const State *state) {
    return marks_count(&state->work.toggled, 1) > 0;
}

void state_discovered(const State *state, const Catalogue *catalogue, Orphans *orphans) {
    const Puzzle *puzzle = &state->work.puzzle;
    Orphan *orphan = &orphans->items[0];
    board_init(&orphan->shape.fixed, puzzle->target.live.box);
    board_fill(&orphan->shape.fixed, space_target_box(puzzle->space), true);
    target_excuse(&puzzle->target, &orphan->shape.fixed);
    board_copy(&orphan->shape.live, &puzzle->target.live);
    shape_trim(&orphan->shape);
    orphan->minimal = state->status.discovering.minimal;
    orphan->known = catalogue_identify(catalogue, puzzle->space, &orphan->shape);
    orphans->ancestry = ANCESTRY_ORPHAN;
    orphans->count = 1;
}

Changes state_changes(const State *state) {
    const Chain *chain = &state->work.chain;
    Changes changes = {0};
    for (int g = 1; g <= int_min(chain->depth, state->before.depth); g++) {
        int cells = board_distance(&chain->board[g], &state->before.board[g]);
        changes.cells += cells;
        changes.newest = changes.newest == 0 && cells > 0 ? g : changes.newest;
        changes.oldest = cells > 0 ? g : changes.oldest;
    }
    return changes;
}

size_t state_bytes(const State *state) {
    const Workspace *work = &state->work;
    int boards = 2 * work->puzzle.delta + 5 + work->kept.count;
    return sizeof(Snapshot) +
           (size_t)boards * (size_t)board_word_count(&work->puzzle.target.live) * sizeof(uint64_t) +
           work->pins.count * sizeof(Pin);
}

Snapshot *snapshot_take(const State *state) {
    const Workspace *work = &state->work;
    Snapshot *snapshot = memory_new(1, sizeof *snapshot);
    *snapshot = (Snapshot){
        .status = state->status,
        .settings = state->settings,
        .alternative = state->alternative,
        .edit = state->edit,
        .delta = work->puzzle.delta,
        .space = work->puzzle.space,
        .origin = work->from.origin,
        .chain = boards_pack(work->chain.board, work->chain.depth),
        .toggled = boards_pack(work->toggled.at, work->toggled.depth),
        .before = boards_pack(state->before.board, state->before.depth),
        .conflict = boards_pack(state->conflict.cells.at, state->conflict.cells.depth),
        .blame_minimal = state->conflict.minimal,
    };
    kept_copy(&snapshot->kept, &work->kept);
    memcpy(snapshot->happened, state->happened, HAPPENED_TEXT);
    target_copy(&snapshot->target, &work->puzzle.target);
    pins_copy(&snapshot->pins, &work->pins);
    pins_copy(&snapshot->blamed, &state->conflict.pins);
    return snapshot;
}

void snapshot_restore(const Snapshot *snapshot, State *state) {
    Workspace *work = &state->work;
    state->status = snapshot->status;
    state->settings = snapshot->settings;
    state->alternative = snapshot->alternative;
    state->edit = snapshot->edit;
    work->puzzle.delta = snapshot->delta;
    work->puzzle.space = snapshot->space;
    work->from.origin = snapshot->origin;
    target_copy(&work->puzzle.target, &snapshot->target);
    pins_copy(&work->pins, &snapshot->pins);
    kept_copy(&work->kept, &snapshot->kept);
    memcpy(state->happened, snapshot->happened, HAPPENED_TEXT);
    pins_copy(&state->conflict.pins, &snapshot->blamed);
    state->conflict.minimal = snapshot->blame_minimal;
    snapshot_chain(snapshot, &work->chain);
    work->toggled.depth = boards_unpack(work->toggled.at, snapshot->toggled);
    state->before.depth = boards_unpack(state->before.board, snapshot->before);
    state->conflict.cells.depth = boards_unpack(state->conflict.cells.at, snapshot->conflict);
}

void snapshot_free(Snapshot *snapshot) {
    if (!snapshot)
        return;
    free(snapshot->chain);
    free(snapshot->toggled);
    free(snapshot->before);
    free(snapshot->conflict);
    pins_free(&snapshot->pins);
    pins_free(&snapshot->blamed);
    target_free(&snapshot->target);
    kept_free(&snapshot->kept);
    free(snapshot);
}

void snapshot_chain(const Snapshot *snapshot, Chain *chain) {
    chain->depth = boards_unpack(chain->board, snapshot->chain);
}
