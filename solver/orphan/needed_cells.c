#include "solver/orphan/needed_cells.h"

#include "life/memory.h"
#include "life/rule.h"

#include <stdlib.h>
#include <string.h>

/* Each place of the grid holds its window in the parent, and these flags. */
typedef uint16_t Place;
enum { FIXED = WINDOW_STATES, CHILD = 2 * WINDOW_STATES };

enum { MOST_MISSES = 8, MOST_FOUND = 128 };

typedef struct {
    Box grid; /* two cells larger than the child, so that every flip has all its neighbours */
    size_t size;
    Place *places;
    uint8_t missed[2 * CHILD]; /* by what a place holds */
    int offsets[9];
    int misses[MOST_MISSES + 9];
    int miss_count;
    Place *found; /* copies of the grid, each with one miss */
    int found_misses[MOST_FOUND];
    int found_count;
    const Policy *policy;
} Walk;

/* A cell's bit in the window of its neighbour number `i`. */
static Place bit_in_neighbour(int i) {
    return (Place)(1U << (WINDOW_CELLS - 1 - i));
}

static int misses_after_flip(const Walk *walk, int place) {
    int count = walk->miss_count;
    for (int i = 0; i < 9; i++) {
        Place held = walk->places[place + walk->offsets[i]];
        count += walk->missed[held ^ bit_in_neighbour(i)] - walk->missed[held];
    }
    return count;
}

static void flip(Walk *walk, int place) {

    for (int i = 0; i < 9; i++) {
        Place *held = &walk->places[place + walk->offsets[i]];
        bool was_missed = walk->missed[*held];
        *held ^= bit_in_neighbour(i);
        if (walk->missed[*held] && !was_missed)
            walk->misses[walk->miss_count++] = place + walk->offsets[i];
    }
    int kept = 0;
    for (int i = 0; i < walk->miss_count; i++)
        if (walk->missed[walk->places[walk->misses[i]]])
            walk->misses[kept++] = walk->misses[i];
    walk->miss_count = kept;
}

/* False if the parent misses too many cells to be worth walking from. */
static bool set_up(Walk *walk, const Rule *rule, const Shape *orphan, const Board *parent) {
    walk->grid = box_grow(orphan->fixed.box, 2);
    walk->size = (size_t)box_area(walk->grid);
    walk->places = memory_new(walk->size, sizeof(Place));
    walk->found = memory_new(MOST_FOUND, walk->size * sizeof(Place));
    for (unsigned held = 0; held < 2 * CHILD; held++)
        walk->missed[held] =
            held & FIXED && rule_lives(rule, held % WINDOW_STATES) != (bool)(held & CHILD);
    for (int i = 0; i < 9; i++)
        walk->offsets[i] = (i / 3 - 1) * walk->grid.width + i % 3 - 1;
    BOARD_EACH (cell, parent)
        flip(walk, box_index(walk->grid, cell));
    BOARD_EACH (cell, &orphan->fixed) {
        int place = box_index(walk->grid, cell);
        walk->places[place] |= FIXED | (board_get(&orphan->live, cell) ? CHILD : 0);
        if (walk->missed[walk->places[place]])
            walk->misses[walk->miss_count++] = place;
        if (walk->miss_count == MOST_MISSES)
            return false;
    }
    return true;
}

static void step(Walk *walk, Random *random) {
    int place = walk->misses[random_below(random, walk->miss_count)] +
                walk->offsets[random_below(random, 9)];
    int after = misses_after_flip(walk, place);
    if (random_accepts(random, after - walk->miss_count, walk->policy->needed_walk_chance) &&
        after < MOST_MISSES)
        flip(walk, place);
}

/* Saves a copy of the grid, which has one miss. False if a grid with that miss is saved already, or
 * if there is no room. */
static bool remember(Walk *walk) {
    for (int i = 0; i < walk->found_count; i++)
        if (walk->found_misses[i] == walk->misses[0])
            return false;
    if (walk->found_count == MOST_FOUND)
        return false;
    memcpy(walk->found + (size_t)walk->found_count * walk->size, walk->places,
           walk->size * sizeof(Place));
    walk->found_misses[walk->found_count++] = walk->misses[0];
    return true;
}

static void go_back(Walk *walk, int to) {
    memcpy(walk->places, walk->found + (size_t)to * walk->size, walk->size * sizeof(Place));
    walk->misses[0] = walk->found_misses[to];
    walk->miss_count = 1;
}

/* True if it meets a needed cell that was not known. */
static bool walk_once(Walk *walk, Random *random, Board *needed) {
    bool news = false;
    for (int i = 0; i < walk->policy->needed_walk_steps; i++) {
        if (walk->miss_count == 1 && remember(walk)) {
            Cell miss = box_cell(walk->grid, walk->misses[0]);
            news |= !board_get(needed, miss);
            board_set(needed, miss, true);
        }
        step(walk, random);
    }
    return news;
}

void needed_cells_walk(const Policy *policy, const Rule *rule, const Shape *orphan,
                       const Board *parent, Random *random, Board *needed) {
    Walk walk = {.policy = policy};
    bool near = set_up(&walk, rule, orphan, parent);
    for (int idle = 0; near && idle < policy->needed_walk_restarts;) {
        idle = walk_once(&walk, random, needed) ? 0 : idle + 1;
        if (walk.found_count > 0)
            go_back(&walk, random_below(random, walk.found_count));
    }
    free(walk.places);
    free(walk.found);
}
