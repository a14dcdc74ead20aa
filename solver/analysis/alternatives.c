#include "solver/analysis/alternatives.h"

#include "life/memory.h"
#include "solver/analysis/parents.h"
#include "solver/narrow/parent_list.h"

#include <stdlib.h>
#include <string.h>

/* Boards of one size, their words end to end, and a hash table of them. */
typedef struct {
    uint64_t *words;
    size_t count, capacity;
    size_t *slots; /* each is 1 more than a board's place, or 0 if it is empty */
    size_t slot_count;
} Seen;

/* The parents of one board of the path. Both pointers are NULL while the level is closed. */
typedef struct {
    Parents *by_sat;
    ParentList *by_lines; /* replaces `by_sat` on a small board */
} Level;

struct Alternatives {
    Puzzle puzzle;
    PinMap pins;
    Random random;
    Policy policy;
    Seen seen[MAX_DELTA + 1];
    Board excluded; /* from generation -1; zeroed if none is */

    /* A walk through the tree of parents, down to the generation `focus`. At the focus, a board
     * that has been seen is blocked when it turns up. At a newer level, a board is blocked once its
     * own parents are used up. */
    int focus;
    Chain path;
    Level levels[MAX_DELTA + 1];
    LineTables *tables; /* NULL unless the board is small */
    int level;          /* where the walk goes on */
    Board last_asked;   /* the child of the focus in the chain last given */
};

Alternatives *alternatives_new(const Question *question) {
    const Puzzle *puzzle = question->problem.puzzle;
    Alternatives *alternatives = memory_new(1, sizeof *alternatives);
    puzzle_copy(&alternatives->puzzle, puzzle);
    pin_map_copy(&alternatives->pins, question->problem.pins, puzzle->delta);
    alternatives->random = random_new(question->run.seed, (uint64_t)puzzle->id);
    alternatives->policy = question->policy;
    if (question->policy.list_by_lines && small_space_fits(puzzle->space))
        alternatives->tables = line_tables_new(puzzle->space);
    return alternatives;
}

static void close_level(Alternatives *alternatives, int generation) {
    Level *level = &alternatives->levels[generation];
    parents_free(level->by_sat);
    parent_list_free(level->by_lines);
    *level = (Level){0};
}

static void block(const Level *level, const Board *parent) {
    if (level->by_sat)
        parents_block(level->by_sat, parent);
    else if (level->by_lines)
        parent_list_block(level->by_lines, parent);
}

void alternatives_free(Alternatives *alternatives) {
    if (!alternatives)
        return;
    puzzle_free(&alternatives->puzzle);
    pin_map_free(&alternatives->pins);
    chain_free(&alternatives->path);
    board_free(&alternatives->last_asked);
    board_free(&alternatives->excluded);
    for (int g = 0; g <= MAX_DELTA; g++) {
        close_level(alternatives, g);
        free(alternatives->seen[g].words);
        free(alternatives->seen[g].slots);
    }
    line_tables_free(alternatives->tables);
    free(alternatives);
}

void alternatives_exclude_parent(Alternatives *alternatives, const Board *parent) {
    board_copy(&alternatives->excluded, parent);
}

/* The slot that has these words, or else the empty one where they belong. */
static size_t *find_slot(const Seen *seen, const uint64_t *wanted, size_t words) {
    uint64_t hash = 0;
    for (size_t i = 0; i < words; i++)
        hash = random_scramble(hash ^ wanted[i]);
    for (;; hash++) {
        size_t *slot = &seen->slots[hash % seen->slot_count];
        if (!*slot ||
            memcmp(&seen->words[(*slot - 1) * words], wanted, words * sizeof *wanted) == 0)
            return slot;
    }
}

static bool holds(const Seen *seen, const Board *board) {
    return seen->count > 0 && *find_slot(seen, board->words, (size_t)board_word_count(board));
}

/* False if the board was there already. */
static bool remember(Seen *seen, const Board *board) {
    size_t words = (size_t)board_word_count(board);
    size_t bytes = words * sizeof *seen->words;
    if (holds(seen, board))
        return false;
    seen->words = memory_reserve(seen->words, &seen->capacity, seen->count + 1, bytes);
    memcpy(&seen->words[seen->count++ * words], board->words, bytes);
    size_t first_new = seen->count - 1;
    if (2 * seen->count > seen->slot_count) {
        free(seen->slots);
        seen->slot_count = 4 * seen->count;
        seen->slots = memory_new(seen->slot_count, sizeof *seen->slots);
        first_new = 0;
    }
    for (size_t i = first_new; i < seen->count; i++)
        *find_slot(seen, &seen->words[i * words], words) = i + 1;
    return true;
}

void alternatives_seen(Alternatives *alternatives, const Chain *chain) {
    for (int g = 1; g <= chain->depth; g++)
        if (remember(&alternatives->seen[g], &chain->board[g]) && g == alternatives->focus &&
            alternatives->levels[g].by_sat &&
            board_equal(&chain->board[g - 1], &alternatives->path.board[g - 1]))
            block(&alternatives->levels[g], &chain->board[g]);
}

size_t alternatives_seen_count(const Alternatives *alternatives, int generation) {
    return alternatives->seen[generation].count;
}

/* SAT gives small changes first, and stray cells last. Listing by lines keeps no such order, but is
 * hundreds of times quicker. So lines are used where the user cannot see the order, and to find
 * that a board has no parent at all. Returns NULL if SAT should be used. */
static ParentList *list_by_lines(Alternatives *alternatives, int generation, Deadline deadline) {
    NarrowProblem problem =
        narrow_problem(&alternatives->puzzle, &alternatives->pins, generation - 1,
                       &alternatives->path.board[generation - 1], generation);
    ParentList *list = parent_list_new(alternatives->tables, &problem);
    LOCAL_BOARD(parent);
    if (generation < alternatives->focus || !alternatives->policy.quiet_space ||
        parent_list_next(list, deadline, &parent) == SAT_NO)
        return list;
    parent_list_free(list);
    return NULL;
}

/* False if the deadline passes before the level's formula is built. */
static bool open_level(Alternatives *alternatives, int generation, Deadline deadline) {
    Level *level = &alternatives->levels[generation];
    if (level->by_sat && generation == alternatives->focus && parents_overgrown(level->by_sat))
        close_level(alternatives, generation);
    if (level->by_sat || level->by_lines)
        return true;
    if (alternatives->tables)
        level->by_lines = list_by_lines(alternatives, generation, deadline);
    if (!level->by_lines)
        level->by_sat = parents_new(&alternatives->puzzle, &alternatives->pins, &alternatives->path,
                                    generation, &alternatives->policy, deadline);
    if (generation == 1 && alternatives->excluded.words)
        block(level, &alternatives->excluded);
    if (level->by_sat && generation == alternatives->focus)
        parents_allow_repeats(level->by_sat);
    return level->by_sat || level->by_lines;
}

static SatResult next_parent(Alternatives *alternatives, int generation, Deadline deadline) {
    if (!open_level(alternatives, generation, deadline))
        return SAT_UNKNOWN;
    const Level *level = &alternatives->levels[generation];
    Board *parent = &alternatives->path.board[generation];
    return level->by_sat ? parents_next(level->by_sat, &alternatives->random, deadline, parent)
                         : parent_list_next(level->by_lines, deadline, parent);
}

/* The walk goes on if the chain's child of `generation` is on the walk's path, or is the same as in
 * the last call. Otherwise the walk begins again from the chain. */
static void resume_or_restart(Alternatives *alternatives, const Chain *chain, int generation) {
    const Board *child = &chain->board[generation - 1];
    if (generation != alternatives->focus ||
        !(board_equal(child, &alternatives->path.board[generation - 1]) ||
          board_equal(child, &alternatives->last_asked))) {
        for (int g = 1; g <= MAX_DELTA; g++)
            close_level(alternatives, g);
        chain_copy(&alternatives->path, chain);
        alternatives->focus = alternatives->level = generation;
    }
    board_copy(&alternatives->last_asked, child);
}

SatResult alternatives_next(Alternatives *alternatives, Chain *chain, int generation,
                            Deadline deadline) {
    resume_or_restart(alternatives, chain, generation);
    Chain *path = &alternatives->path;
    while (alternatives->level > 0) {
        if (deadline_passed(deadline))
            return SAT_UNKNOWN;
        int g = alternatives->level;
        SatResult result = next_parent(alternatives, g, deadline);
        if (result == SAT_UNKNOWN)
            return result;
        if (result == SAT_NO) {
            if (g > 1 && !open_level(alternatives, g - 1, deadline))
                return SAT_UNKNOWN;
            close_level(alternatives, g);
            if (--alternatives->level > 0)
                block(&alternatives->levels[g - 1], &path->board[g - 1]);
        } else if (g < generation) {
            alternatives->level++;
        } else if (holds(&alternatives->seen[g], &path->board[g])) {
            block(&alternatives->levels[g], &path->board[g]);
        } else {
            for (int newer = 1; newer <= generation; newer++)
                board_copy(&chain->board[newer], &path->board[newer]);
            return result;
        }
    }
    return SAT_NO;
}
