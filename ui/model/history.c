#include "ui/model/history.h"

#include "life/memory.h"

#include <stdlib.h>
#include <string.h>

void snapshots_put(Snapshots *list, size_t index, Snapshot *snapshot) {
    list->items = memory_reserve(list->items, &list->capacity, index + 1, sizeof(Snapshot *));
    if (index < list->count)
        snapshot_free(list->items[index]);
    else
        list->count++;
    list->items[index] = snapshot;
}

void snapshots_cut(Snapshots *list, size_t count) {
    while (list->count > count)
        snapshot_free(list->items[--list->count]);
}

History *history_new(const State *first) {
    History *history = memory_new(1, sizeof *history);
    history_amend(history, first);
    return history;
}

static void free_one(History *history) {
    snapshots_cut(&history->steps, 0);
    snapshots_cut(&history->alternatives, 0);
    free(history->saved_as);
    free(history->steps.items);
    free(history->alternatives.items);
    free(history);
}

/* A history that is not in force has at most one link, which leads further away. */
static void forget_other_edges(OtherEdges *other) {
    while (other->history) {
        History *history = other->history;
        pins_free(&other->pins);
        *other = history->earlier.history ? history->earlier : history->later;
        free_one(history);
    }
}

void history_end_here(History *history) {
    snapshots_cut(&history->steps, history->step + 1);
    forget_other_edges(&history->later);
}

void history_begin_here(History *history) {
    Snapshot **steps = history->steps.items;
    Snapshot *first = steps[0];
    steps[0] = steps[history->step];
    steps[history->step] = first;
    history->step = 0;
    history_end_here(history);
    forget_other_edges(&history->earlier);
}

void history_free(History *history) {
    if (!history)
        return;
    forget_other_edges(&history->earlier);
    forget_other_edges(&history->later);
    free_one(history);
}

static size_t most_kept(const State *state) {
    return (size_t)int_clamp((int)(((size_t)HISTORY_MOST_MEGABYTES << 20) / state_bytes(state)), 10,
                             HISTORY_MOST_KEPT);
}

void history_push(History *history, const State *state) {
    Snapshots *steps = &history->steps;
    history_end_here(history);
    history->step++;
    while (steps->count > most_kept(state)) {
        snapshot_free(steps->items[1]);
        history->step = --steps->count;
        memmove(&steps->items[1], &steps->items[2], (steps->count - 1) * sizeof(Snapshot *));
    }
    history_amend(history, state);
}

void history_amend(History *history, const State *state) {
    snapshots_put(&history->steps, history->step, snapshot_take(state));
    if (state->alternative.sequence == 0 || state->alternative.sequence != history->sequence)
        return;
    Snapshots *alternatives = &history->alternatives;
    snapshots_put(alternatives, (size_t)state->alternative.number, snapshot_take(state));
    if (alternatives->count > most_kept(state))
        snapshots_put(alternatives, alternatives->count - most_kept(state) - 1, NULL);
}
