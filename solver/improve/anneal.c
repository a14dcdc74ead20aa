#include "solver/improve/anneal.h"

#include "life/symmetry.h"
#include "solver/improve/score.h"

/* Pins outrank exactness, so one broken pin costs as much as BROKEN_PIN_COST wrong cells. */
enum { BROKEN_PIN_COST = 25, FLIPS_PER_CLOCK_CHECK = 256, WORDS_PER_REPLAY = 8 };

static int cost_of(Score score) {
    return score.of[FAULT_WRONG] + BROKEN_PIN_COST * score.of[FAULT_BROKEN];
}

/* A cell of that generation, near one of the faulty cells. */
static Cell pick_cell(SearchState *search, const Board *faulty, int generation, int radius) {
    Cell centre = board_nth_live(faulty, random_below(&search->random, board_population(faulty)));
    Box reach = box_around(centre, radius);
    Cell cell = box_cell(reach, random_below(&search->random, box_area(reach)));
    return box_clamp(space_room(search->space, generation), space_wrap(search->space, cell));
}

void anneal_chain(SearchState *search, Chain *chain) {
    const Policy *policy = &search->policy;
    int delta = search->delta;
    LOCAL_CHAIN(walk);
    LOCAL_BOARD(faulty);
    chain_copy(&walk, chain);
    Score best = score_chain(search, &walk);
    Score now = best;
    score_locate(search, &walk, score_worst(now), &faulty);
    int flips = int_min(policy->anneal_flips, policy->anneal_flips_a_cell * cost_of(now));
    for (int i = 0; i < flips && cost_of(now) > 0 && !board_is_empty(&faulty); i++) {
        if (i % FLIPS_PER_CLOCK_CHECK == 0 && deadline_passed(search->deadline))
            return;
        Cell cell = pick_cell(search, &faulty, delta, delta + 1);
        if (search->held && marks_get(search->held, delta, cell))
            continue;
        symmetry_toggle(&search->space, &walk.board[delta], cell);
        chain_replay(&walk, search->space, delta);
        meter_add(search->deadline.meter, COUNT_REPLAYS,
                  delta * (1 + board_word_count(&faulty) / WORDS_PER_REPLAY));
        Score next = score_chain(search, &walk);
        float chance = policy->anneal_chance * (1 - (float)i / (float)flips);
        if (!random_accepts(&search->random, cost_of(next) - cost_of(now), chance)) {
            symmetry_toggle(&search->space, &walk.board[delta], cell);
            continue;
        }
        if (cost_of(next) != cost_of(now))
            score_locate(search, &walk, score_worst(next), &faulty);
        now = next;
        if (score_compare(now, best) < 0) {
            best = now;
            chain_copy(chain, &walk);
        }
    }
}

void anneal_misses(SearchState *search, Chain *chain) {
    int generation = chain->depth;
    Board *parent = &chain->board[generation];
    LOCAL_BOARD(best);
    LOCAL_BOARD(misses);
    LOCAL_BOARD(next_misses);
    board_copy(&best, parent);
    int now = search_misses(search, chain, generation, &misses);
    int fewest = now;
    int flips = int_min(search->policy.anneal_flips, search->policy.anneal_flips_a_cell * now);
    for (int i = 0;
         i < flips && now > 0 && (i % FLIPS_PER_CLOCK_CHECK || !deadline_passed(search->deadline));
         i++) {
        Cell cell = pick_cell(search, &misses, generation, 1 + random_below(&search->random, 2));
        if (pin_map_state(&search->pins, generation, cell) != PIN_FREE)
            continue;
        symmetry_toggle(&search->space, parent, cell);
        meter_add(search->deadline.meter, COUNT_REPLAYS,
                  1 + board_word_count(parent) / WORDS_PER_REPLAY);
        int next = search_misses(search, chain, generation, &next_misses);
        if (!random_accepts(&search->random, next - now, search->policy.miss_chance)) {
            symmetry_toggle(&search->space, parent, cell);
            continue;
        }
        now = next;
        board_copy(&misses, &next_misses);
        if (now < fewest) {
            fewest = now;
            board_copy(&best, parent);
        }
    }
    board_copy(parent, &best);
}
