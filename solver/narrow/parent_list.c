#include "solver/narrow/parent_list.h"

#include "life/memory.h"

#include <stdlib.h>

struct ParentList {
    Space space;
    SmallParents parents;
    bool waiting; /* `last` has been given, and has not been blocked yet */
    SmallBoard last;
    SmallBoard *blocked; /* parents that were blocked before the list reached them */
    size_t blocked_count, blocked_capacity;
};

ParentList *parent_list_new(LineTables *tables, const NarrowProblem *problem) {
    ParentList *list = memory_new(1, sizeof *list);
    list->space = problem->space;
    small_parents_init(&list->parents, tables, problem, problem->oldest);
    return list;
}

void parent_list_free(ParentList *list) {
    if (list)
        free(list->blocked);
    free(list);
}

SatResult parent_list_next(ParentList *list, Deadline deadline, Board *parent) {
    while (!list->waiting) {
        if (small_parents_ended(&list->parents))
            return SAT_NO;
        if (deadline_passed(deadline))
            return SAT_UNKNOWN;
        int tries = SMALL_TRIES;
        list->waiting = small_parents_next(&list->parents, &tries, &list->last);
        small_meter_tries(deadline, tries);
        for (size_t i = 0; i < list->blocked_count; i++)
            list->waiting &= list->blocked[i] != list->last;
    }
    small_board_unpack(list->space, list->last, parent);
    return SAT_YES;
}

void parent_list_block(ParentList *list, const Board *parent) {
    SmallBoard board = small_board_pack(list->space, parent);
    if (list->waiting && board == list->last) {
        list->waiting = false;
        return;
    }
    list->blocked = memory_reserve(list->blocked, &list->blocked_capacity, list->blocked_count + 1,
                                   sizeof board);
    list->blocked[list->blocked_count++] = board;
}
