/* Starts remembered for boards and islands, whatever their pose, on square boards of one size.
 * What comes out is a guess until it is replayed. Any thread may use it. */
#ifndef RETROLIFE_SOLVER_RECALL_H
#define RETROLIFE_SOLVER_RECALL_H

#include "life/pose.h"
#include "life/puzzle_set.h"

typedef struct Recall Recall;

/* Each source has a shelf of its own, so that what is found never depends on which came first. */
typedef enum { SHELF_TAUGHT, SHELF_BOARDS, SHELF_ISLANDS } Shelf;

typedef struct {
    Shelf shelf;
    int delta;
    Pose pose; /* of the target */
} Cue;

Recall *recall_new(Space space);
void recall_free(Recall *recall);

bool recall_find(Recall *recall, Cue cue, Board *start);
/* The first start for a cue stays. Once the memory is full, nothing more is kept. */
void recall_keep(Recall *recall, Cue cue, const Board *start);
/* Plays each start of a training set forward, and keeps every past of the board that it leads to,
 * and of each part of that which came about by itself. */
void recall_teach(Recall *recall, const PuzzleSet *training);

#endif
