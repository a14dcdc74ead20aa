#include "solver/recall.h"

#include "life/chain.h"
#include "life/island.h"
#include "life/memory.h"

#include <pthread.h>
#include <stdlib.h>

enum { MOST_BYTES = 48 << 20, BYTES_BESIDE_CELLS = 64 };

struct Recall {
    pthread_mutex_t lock;
    PuzzleSet starts; /* in the target's standard pose; a row's id is the hash of its cue */
};

Recall *recall_new(Space space) {
    Recall *recall = memory_new(1, sizeof *recall);
    pthread_mutex_init(&recall->lock, NULL);
    recall->starts = (PuzzleSet){.space = space, .has[LAYER_START] = true};
    return recall;
}

void recall_free(Recall *recall) {
    if (!recall)
        return;
    pthread_mutex_destroy(&recall->lock);
    puzzle_set_free(&recall->starts);
    free(recall);
}

static int64_t id_of(Cue cue) {
    return (int64_t)(random_scramble(cue.pose.key + (uint64_t)cue.delta) + cue.shelf);
}

bool recall_find(Recall *recall, Cue cue, Board *start) {
    size_t index;
    pthread_mutex_lock(&recall->lock);
    bool found = puzzle_set_find(&recall->starts, id_of(cue), &index);
    if (found)
        puzzle_set_load(&recall->starts, index, LAYER_START, start);
    pthread_mutex_unlock(&recall->lock);
    if (found)
        pose_from_standard(cue.pose, start, start);
    return found;
}

void recall_keep(Recall *recall, Cue cue, const Board *start) {
    PuzzleSet *starts = &recall->starts;
    size_t most = MOST_BYTES / (size_t)(BYTES_BESIDE_CELLS + box_area(start->box) / 8);
    size_t index;
    LOCAL_BOARD(posed);
    pose_to_standard(cue.pose, start, &posed);
    pthread_mutex_lock(&recall->lock);
    if (starts->count < most && !puzzle_set_find(starts, id_of(cue), &index))
        puzzle_set_store(starts, puzzle_set_add(starts, (PuzzleRow){.id = id_of(cue)}), LAYER_START,
                         &posed);
    pthread_mutex_unlock(&recall->lock);
}

/* Keeps the part of each generation that lies within `part`. */
static void teach_part(Recall *recall, const Chain *chain, const Board *part) {
    Cue cue = {.shelf = SHELF_TAUGHT};
    for (; cue.delta <= chain->depth; cue.delta++) {
        LOCAL_BOARD(cells);
        board_copy(&cells, &chain->board[cue.delta]);
        board_and(&cells, part);
        if (board_is_empty(&cells))
            return;
        if (cue.delta == 0)
            cue.pose = pose_find(&cells);
        else
            recall_keep(recall, cue, &cells);
    }
}

void recall_teach(Recall *recall, const PuzzleSet *training) {
    Space space = recall->starts.space;
    LOCAL_CHAIN(played);
    LOCAL_BOARD(part);
    Chain *chain = &played;
    for (size_t i = 0; i < training->count; i++) {
        LOCAL_BOARD(ever_live);
        puzzle_set_load(training, i, LAYER_START, &ever_live);
        chain_from_start(chain, space, training->rows[i].delta, &ever_live);
        for (int g = 0; g < chain->depth; g++)
            board_or(&ever_live, &chain->board[g]);
        teach_part(recall, chain, &ever_live);
        int population = board_population(&ever_live);
        while (island_take(space, &ever_live, &part))
            if (board_population(&part) < population)
                teach_part(recall, chain, &part);
    }
}
