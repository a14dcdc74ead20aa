/* The rows of a file, packed: about 110 bytes for a 25x25 puzzle. A zeroed set is empty; its owner
 * releases it with puzzle_set_free. Any number of threads may read one that is no longer growing.
 */
#ifndef RETROLIFE_LIFE_PUZZLE_SET_H
#define RETROLIFE_LIFE_PUZZLE_SET_H

#include "life/puzzle.h"

enum { PUZZLE_SET_MOST = 1000000 };

/* A puzzle file has targets, a submission has starts, and a training file has both. */
typedef enum { LAYER_TARGET, LAYER_START, LAYER_COUNT } SetLayer;

typedef struct {
    int64_t id;
    int line; /* in the file, or 0 */
    int delta;
    int population; /* of the target */
} PuzzleRow;

typedef struct {
    Space space;
    bool has[LAYER_COUNT];
    Board dont_care; /* of every target; zeroed if there are none */
    size_t count;
    PuzzleRow *rows;

    size_t row_capacity;
    unsigned char *cells[LAYER_COUNT];
    size_t cell_capacity[LAYER_COUNT];
    uint32_t *by_id; /* a hash table of row numbers + 1 */
    size_t by_id_size;
} PuzzleSet;

void puzzle_set_free(PuzzleSet *set);
/* `to` must be empty. */
void puzzle_set_copy(PuzzleSet *to, const PuzzleSet *from);
/* The same rows, each with an empty start. Far quicker than adding them one by one. */
void puzzle_set_init_starts(PuzzleSet *starts, const PuzzleSet *puzzles);

/* Adds a row with empty boards, and returns its index. The id must be new. */
size_t puzzle_set_add(PuzzleSet *set, PuzzleRow row);
bool puzzle_set_find(const PuzzleSet *set, int64_t id, size_t *index);

/* Boards go in and out in the target's box. Threads may store to different rows at once. */
void puzzle_set_store(PuzzleSet *set, size_t index, SetLayer layer, const Board *board);
void puzzle_set_load(const PuzzleSet *set, size_t index, SetLayer layer, Board *board);

void puzzle_set_get(const PuzzleSet *set, size_t index, Puzzle *puzzle);

#endif
