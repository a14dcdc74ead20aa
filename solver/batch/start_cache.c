#include "solver/batch/start_cache.h"

#include "life/chain.h"
#include "life/memory.h"
#include "solver/batch/island.h"
#include "solver/thread.h"

#include <stdlib.h>

enum { MOST_BYTES = 48 << 20, BYTES_BESIDE_CELLS = 64 };

struct StartCache {
    pthread_mutex_t lock;
    PuzzleSet starts; /* in the target's standard pose; a row's id is the hash of its key */
};

StartCache *start_cache_new(Space space) {
    StartCache *start_cache = memory_new(1, sizeof *start_cache);
    pthread_mutex_init(&start_cache->lock, NULL);
    start_cache->starts = (PuzzleSet){.space = space, .has[LAYER_START] = true};
    return start_cache;
}

void start_cache_free(StartCache *start_cache) {
    if (!start_cache)
        return;
    pthread_mutex_destroy(&start_cache->lock);
    puzzle_set_free(&start_cache->starts);
    free(start_cache);
}

static int64_t id_of(StartKey key) {
    return (int64_t)(random_scramble(key.pose.key + (uint64_t)key.delta) + key.source);
}

bool start_cache_find(StartCache *start_cache, StartKey key, Board *start) {
    size_t index;
    pthread_mutex_lock(&start_cache->lock);
    bool found = puzzle_set_find(&start_cache->starts, id_of(key), &index);
    if (found)
        puzzle_set_load(&start_cache->starts, index, LAYER_START, start);
    pthread_mutex_unlock(&start_cache->lock);
    if (found)
        pose_from_standard(key.pose, start, start);
    return found;
}

void start_cache_keep(StartCache *start_cache, StartKey key, const Board *start) {
    PuzzleSet *starts = &start_cache->starts;
    size_t most = MOST_BYTES / (size_t)(BYTES_BESIDE_CELLS + box_area(start->box) / 8);
    size_t index;
    LOCAL_BOARD(posed);
    pose_to_standard(key.pose, start, &posed);
    HOLD(&start_cache->lock);
    if (starts->count < most && !puzzle_set_find(starts, id_of(key), &index))
        puzzle_set_store(starts, puzzle_set_add(starts, (PuzzleRow){.id = id_of(key)}), LAYER_START,
                         &posed);
}

/* Keeps the part of each generation that lies within `part`. */
static void teach_part(StartCache *start_cache, const Chain *chain, const Board *part) {
    StartKey key = {.source = SOURCE_TRAINING};
    for (; key.delta <= chain->depth; key.delta++) {
        LOCAL_BOARD(cells);
        board_copy(&cells, &chain->board[key.delta]);
        board_and(&cells, part);
        if (board_is_empty(&cells))
            return;
        if (key.delta == 0)
            key.pose = pose_find(&cells);
        else
            start_cache_keep(start_cache, key, &cells);
    }
}

void start_cache_add_training(StartCache *start_cache, const PuzzleSet *training) {
    Space space = start_cache->starts.space;
    LOCAL_CHAIN(played);
    LOCAL_BOARD(part);
    Chain *chain = &played;
    for (size_t i = 0; i < training->count; i++) {
        LOCAL_BOARD(ever_live);
        puzzle_set_load(training, i, LAYER_START, &ever_live);
        chain_from_start(chain, space, training->rows[i].delta, &ever_live);
        for (int g = 0; g < chain->depth; g++)
            board_or(&ever_live, &chain->board[g]);
        teach_part(start_cache, chain, &ever_live);
        int population = board_population(&ever_live);
        while (island_take(space, &ever_live, &part))
            if (board_population(&part) < population)
                teach_part(start_cache, chain, &part);
    }
}
