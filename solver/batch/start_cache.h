/* Starts remembered for boards and islands, whatever their pose, on square boards of one size.
 * What comes out is a guess until it is replayed. Any thread may use it. */
#ifndef RETROLIFE_SOLVER_BATCH_START_CACHE_H
#define RETROLIFE_SOLVER_BATCH_START_CACHE_H

#include "life/puzzle_set.h"
#include "solver/batch/pose.h"

typedef struct StartCache StartCache;

/* Each source has its own entries, so that a look-up never depends on which source came first. */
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
/* Plays each start of a training set forward, and keeps every generation as a start for the final
 * board. It does the same for each island that never touched the rest. */
void start_cache_add_training(StartCache *start_cache, const PuzzleSet *training);

#endif
