#include "solver/anneal.h"

#include "solver/tuning.h"

/* Pins outrank exactness: on the way, one broken pin costs as much as this many wrong cells. */
enum { BROKEN_PIN_COST = 25, FLIPS_PER_CLOCK_CHECK = 256 };

typedef struct {
    int broken, wrong, cost;
    Board
        trouble; /* the cells to flip near: misses of the child if there is one, else wrong ones */
} Reading;

typedef struct {
    const Guide *guide;
    const Board *target, *child;
    Chain chain;
} Annealer;

static void measure(Annealer *annealer, Reading *reading) {
    Chain *chain = &annealer->chain;
    chain_replay(chain, annealer->guide->space, chain->depth);
    reading->broken = pin_map_broken(annealer->guide->pins, chain);
    reading->wrong = board_distance(&chain->board[0], annealer->target);
    reading->cost = reading->wrong + BROKEN_PIN_COST * reading->broken;
    board_copy(&reading->trouble, &chain->board[annealer->child ? chain->depth - 1 : 0]);
    board_xor(&reading->trouble, annealer->child ? annealer->child : annealer->target);
    if (annealer->child)
        reading->cost += TUNING.guided_anneal_miss_cost * board_population(&reading->trouble);
}

/* Without a child, half the flips are anywhere, to let the whole board drift. */
static Cell pick_cell(const Annealer *annealer, const Board *trouble) {
    const Guide *guide = annealer->guide;
    Box room = space_room(guide->space, guide->delta);
    int count = board_population(trouble);
    if (count == 0 || (!annealer->child && random_below(guide->random, 2)))
        return box_cell(room, random_below(guide->random, box_area(room)));
    int radius = annealer->child ? 1 + random_below(guide->random, 2) : guide->delta;
    Box reach = box_around(board_nth_live(trouble, random_below(guide->random, count)), radius);
    Cell cell = box_cell(reach, random_below(guide->random, box_area(reach)));
    return box_clamp(room, space_wrap(guide->space, cell));
}

void anneal_start(const Guide *guide, const Board *target, const Board *child, Board *start) {
    Annealer annealer = {guide, target, child, .chain.depth = guide->delta};
    Board *board = &annealer.chain.board[guide->delta];
    board_copy(board, start);
    Reading readings[2];
    Reading *now = &readings[0];
    measure(&annealer, now);
    int broken = now->broken;
    int wrong = now->wrong;
    int usual = int_min(child ? TUNING.guided_anneal_flips : TUNING.anneal_flips,
                        TUNING.anneal_flips_a_cell * box_area(start->box));
    int flips = guide_effort(guide, usual);
    for (int i = 0; i < flips && broken + wrong > 0; i++) {
        if ((child && board_is_empty(&now->trouble)) ||
            (i % FLIPS_PER_CLOCK_CHECK == 0 && deadline_passed(guide->deadline)))
            return;
        Cell cell = pick_cell(&annealer, &now->trouble);
        board_toggle(board, cell);
        Reading *next = &readings[now == readings];
        measure(&annealer, next);
        if (next->broken < broken || (next->broken == broken && next->wrong < wrong)) {
            broken = next->broken;
            wrong = next->wrong;
            board_copy(start, board);
        }
        float chance = child ? TUNING.guided_anneal_chance
                             : TUNING.anneal_chance * (1 - (float)i / (float)flips);
        if (random_accepts(guide->random, next->cost - now->cost, chance))
            now = next;
        else
            board_toggle(board, cell);
    }
}
