/* Starts remembered for boards and islands, whatever their pose, on square boards of one size.
 * What comes out is a guess until it is replayed. Any thread may use it. */
#ifndef RETROLIFE_SOLVER_BATCH_START_CACHE_H
#define RETROLIFE_SOLVER_BATCH_START_CACHE_H

#include "life/puzzle_set.h"
#include "solver/batch/pose.h"

typedef struct StartCache StartCache;

/* Each source is kept apart, so that what is found never depends on which came first. */
typedef enum { SOURCE_TRAINING, SOURCE_BOARDS, SOURCE_ISLANDS } StartSource;

typedef struct {
    StartSource source;
    int delta;
    Pose pose; /* of the target */
} StartKey;

StartCache *start_cache_new(Space space);
void start_cache_free(StartCache *start_cache);

bool start_cache_find(StartCache *start_cache, StartKey key, Board *start);
/* The first start for a key stays. Once the memory is full, nothing more is kept. */
void start_cache_keep(StartCache *start_cache, StartKey key, const Board *start);
/* Plays each start of a training set forward, and keeps every past of the board that it leads to,
 * and of each part of that which came about by itself. */
void start_cache_add_training(StartCache *start_cache, const PuzzleSet *training);

#endif
