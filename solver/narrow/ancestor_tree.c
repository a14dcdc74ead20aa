#include "solver/narrow/ancestor_tree.h"

#include "life/memory.h"
#include "solver/narrow/seen_boards.h"

#include <stdlib.h>

typedef struct {
    SmallParents parents;
    SmallBoard child_name;
    uint64_t starts; /* behind the parents that are done with */
} Level;

struct AncestorTree {
    Space space;
    int first, oldest; /* the generations that have levels */
    int generation;    /* whose boards are being listed */
    int reached;
    LineTables *tables;
    SeenBoards *seen;
    Level levels[MAX_DELTA + 1];
};

AncestorTree *ancestor_tree_new(const NarrowProblem *problem) {
    AncestorTree *tree = memory_new(1, sizeof *tree);
    tree->space = problem->space;
    tree->reached = problem->child;
    tree->generation = tree->first = problem->child + 1;
    tree->oldest = problem->oldest;
    tree->tables = line_tables_new(problem->space);
    tree->seen = seen_boards_new(problem);
    for (int g = tree->first; g <= tree->oldest; g++)
        small_parents_init(&tree->levels[g].parents, tree->tables, problem, g);
    return tree;
}

void ancestor_tree_free(AncestorTree *tree) {
    if (!tree)
        return;
    line_tables_free(tree->tables);
    seen_boards_free(tree->seen);
    free(tree);
}

/* Goes on to a board's own parents, unless the number of starts behind the board is known
 * already. */
static void descend(AncestorTree *tree, SmallBoard board, int *tries) {
    SmallBoard name = seen_boards_name(tree->seen, board, tries);
    uint64_t starts;
    if (seen_boards_recall(tree->seen, name, tree->generation, &starts)) {
        tree->levels[tree->generation].starts += starts;
        return;
    }
    Level *level = &tree->levels[++tree->generation];
    level->child_name = name;
    level->starts = 0;
    small_parents_begin(&level->parents, board);
}

static void ascend(AncestorTree *tree) {
    const Level *done = &tree->levels[tree->generation--];
    seen_boards_add(tree->seen, done->child_name, tree->generation, done->starts);
    tree->levels[tree->generation].starts += done->starts;
}

static SatResult walk(AncestorTree *tree, int *tries, Board *start) {
    while (*tries > 0) {
        Level *level = &tree->levels[tree->generation];
        SmallBoard board;
        if (small_parents_next(&level->parents, tries, &board)) {
            tree->reached = int_max(tree->reached, tree->generation);
            if (tree->generation < tree->oldest) {
                descend(tree, board, tries);
                continue;
            }
            level->starts++;
            if (start) {
                small_board_unpack(tree->space, board, start);
                return SAT_YES;
            }
        } else if (small_parents_ended(&level->parents)) {
            if (tree->generation == tree->first)
                return SAT_NO;
            ascend(tree);
        }
    }
    return SAT_UNKNOWN;
}

SatResult ancestor_tree_advance(AncestorTree *tree, int64_t work, Deadline deadline, Board *start) {
    SatResult result = SAT_UNKNOWN;
    for (; result == SAT_UNKNOWN && work > 0 && !deadline_passed(deadline);
         work -= SMALL_TRIES / TRIES_A_UNIT_OF_WORK) {
        int tries = SMALL_TRIES;
        result = walk(tree, &tries, start);
        small_meter_tries(deadline, tries);
    }
    return result;
}

Count ancestor_tree_starts(const AncestorTree *tree) {
    Count starts = 0;
    for (int g = tree->first; g <= tree->generation; g++)
        starts += tree->levels[g].starts;
    return starts;
}

int ancestor_tree_reached(const AncestorTree *tree) {
    return tree->reached;
}
