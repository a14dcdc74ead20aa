#include "solver/search/anneal.h"

#include "life/symmetry.h"

/* Pins outrank exactness: on the way, one broken pin costs as much as this many wrong cells. */
enum { BROKEN_PIN_COST = 25, FLIPS_PER_CLOCK_CHECK = 256 };

typedef struct {
    int broken, wrong, cost;
    Board
        trouble; /* the cells to flip near: misses of the child if there is one, else wrong ones */
} Reading;

typedef struct {
    SearchState *search;
    const Target *target;
    const Board *child;
    Chain chain;
    Reading now, next;
} Annealer;

static void annealer_free(Annealer *annealer) {
    chain_free(&annealer->chain);
    board_free(&annealer->now.trouble);
    board_free(&annealer->next.trouble);
}

static void measure(Annealer *annealer, Reading *reading) {
    Chain *chain = &annealer->chain;
    meter_add(annealer->search->deadline.meter, COUNT_REPLAYS, chain->depth);
    chain_replay(chain, annealer->search->space, chain->depth);
    reading->broken = pin_map_broken(&annealer->search->pins, chain) +
                      space_excess(&annealer->search->space, &chain->board[chain->depth]);
    reading->wrong = target_misses(annealer->target, &chain->board[0],
                                   annealer->child ? NULL : &reading->trouble);
    reading->cost = reading->wrong + BROKEN_PIN_COST * reading->broken;
    if (!annealer->child)
        return;
    board_copy(&reading->trouble, &chain->board[chain->depth - 1]);
    board_xor(&reading->trouble, annealer->child);
    if (chain->depth == 1)
        target_excuse(annealer->target, &reading->trouble);
    reading->cost +=
        annealer->search->policy.guided_anneal_miss_cost * board_population(&reading->trouble);
}

/* Without a child, half the flips are anywhere, to let the whole board drift. */
static Cell pick_cell(const Annealer *annealer, const Board *trouble) {
    SearchState *search = annealer->search;
    Box room = space_room(search->space, search->delta);
    int count = board_population(trouble);
    if (count == 0 || (!annealer->child && random_below(&search->random, 2)))
        return box_cell(room, random_below(&search->random, box_area(room)));
    int radius = annealer->child ? 1 + random_below(&search->random, 2) : search->delta;
    Box reach = box_around(board_nth_live(trouble, random_below(&search->random, count)), radius);
    Cell cell = box_cell(reach, random_below(&search->random, box_area(reach)));
    return box_clamp(room, space_wrap(search->space, cell));
}

void anneal_start(SearchState *search, const Target *target, const Board *child, Board *start) {
    LOCAL(Annealer, annealer, annealer_free);
    annealer = (Annealer){search, target, child, .chain.depth = search->delta};
    Board *board = &annealer.chain.board[search->delta];
    board_copy(board, start);
    Reading *now = &annealer.now;
    Reading *next = &annealer.next;
    measure(&annealer, now);
    int broken = now->broken;
    int wrong = now->wrong;
    int flips = int_min(child ? search->policy.guided_anneal_flips : search->policy.anneal_flips,
                        search->policy.anneal_flips_a_cell * box_area(start->box));
    for (int i = 0; i < flips && broken + wrong > 0; i++) {
        if ((child && board_is_empty(&now->trouble)) ||
            (i % FLIPS_PER_CLOCK_CHECK == 0 && deadline_passed(search->deadline)))
            return;
        Cell cell = pick_cell(&annealer, &now->trouble);
        if (search->mending.words && !board_get(&search->mending, cell))
            continue;
        symmetry_toggle(&search->space, board, cell);
        measure(&annealer, next);
        if (next->broken < broken || (next->broken == broken && next->wrong < wrong)) {
            broken = next->broken;
            wrong = next->wrong;
            board_copy(start, board);
        }
        float chance = child ? search->policy.guided_anneal_chance
                             : search->policy.anneal_chance * (1 - (float)i / (float)flips);
        if (random_accepts(&search->random, next->cost - now->cost, chance)) {
            Reading *before = now;
            now = next;
            next = before;
        } else {
            symmetry_toggle(&search->space, board, cell);
        }
    }
}
