/* Remembers how many starts lie behind each small board that has been searched. A board that is
 * shifted, turned or mirrored counts as the same one, if the edges, the symmetry and the pins allow
 * that. When the memory is full, old boards are forgotten. It belongs to one thread at a time. */
#ifndef RETROLIFE_SOLVER_NARROW_SEEN_BOARDS_H
#define RETROLIFE_SOLVER_NARROW_SEEN_BOARDS_H

#include "solver/narrow/small_board.h"

typedef struct SeenBoards SeenBoards;

SeenBoards *seen_boards_new(const NarrowProblem *problem);
void seen_boards_free(SeenBoards *seen);

/* A board's name is the least of its shifted, turned and mirrored images, so all images have one
 * name. Subtracts the cost of finding it from `tries`. */
SmallBoard seen_boards_name(const SeenBoards *seen, SmallBoard board, int *tries);

void seen_boards_add(SeenBoards *seen, SmallBoard name, int generation, uint64_t starts);
/* False if the number is not known. */
bool seen_boards_recall(const SeenBoards *seen, SmallBoard name, int generation, uint64_t *starts);

#endif
