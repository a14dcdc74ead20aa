#include "solver/guided/contender.h"

#include "life/symmetry.h"

/* Two cells share a window only if they are at most this far apart. */
enum { WINDOW_REACH = 2 };

void contender_free(Contender *contender) {
    chain_free(&contender->chain);
}

void contender_copy(Contender *to, const Contender *from) {
    chain_copy(&to->chain, &from->chain);
    to->misses = from->misses;
    to->weight = from->weight;
    to->tries = from->tries;
}

void contender_judge(const ChainBuilder *builder, Contender *contender) {
    const Chain *chain = &contender->chain;
    LOCAL_BOARD(misses);
    contender->misses = search_misses(builder->search, chain, chain->depth, &misses);
    const Board *oldest = &chain->board[chain->depth];
    int64_t life_cost = (int64_t)(builder->search->policy.beam_life_cost * LOG_ONE);
    contender->weight =
        prior_of_board(move_prior(builder, chain->depth), builder->search->space, oldest) -
        life_cost * board_population(oldest);
}

/* The cells that differ in any generation, in the oldest generation's box. */
static void find_differences(const Chain *a, const Chain *b, Board *cells) {
    Box box = a->board[a->depth].box;
    LOCAL_BOARD(changed);
    board_init(cells, box);
    for (int g = 1; g <= a->depth; g++) {
        board_copy(&changed, &a->board[g]);
        board_xor(&changed, &b->board[g]);
        board_reframe(&changed, box, &changed);
        board_or(cells, &changed);
    }
}

/* Moves one group of `cells` to `place`. No window holds cells of two groups. */
static void take_place(Space space, int generation, Board *cells, Board *place) {
    board_init(place, cells->box);
    board_set(place, board_nth_live(cells, 0), true);
    for (int size = 0; size < board_population(place);) {
        size = board_population(place);
        symmetry_close(&space, place);
        space_near(space, generation, place, WINDOW_REACH, place);
        board_and(place, cells);
    }
    board_subtract(cells, place);
}

static void copy_place(Chain *to, const Chain *from, const Board *place) {
    LOCAL_BOARD(mask);
    for (int g = 1; g <= to->depth; g++) {
        board_reframe(&mask, to->board[g].box, place);
        board_subtract(&to->board[g], &mask);
        board_and(&mask, &from->board[g]);
        board_or(&to->board[g], &mask);
    }
}

void contender_cross(const ChainBuilder *builder, Contender *contender, const Contender *other,
                     bool by_weight) {
    LOCAL_BOARD(differences);
    LOCAL_BOARD(place);
    LOCAL(Contender, trial, contender_free);
    find_differences(&contender->chain, &other->chain, &differences);
    while (!board_is_empty(&differences)) {
        take_place(builder->search->space, contender->chain.depth, &differences, &place);
        chain_copy(&trial.chain, &contender->chain);
        copy_place(&trial.chain, &other->chain, &place);
        contender_judge(builder, &trial);
        meter_add(builder->search->deadline.meter, COUNT_CROSSINGS, 1);
        if (trial.misses < contender->misses ||
            (by_weight && trial.misses == contender->misses && trial.weight > contender->weight))
            contender_copy(contender, &trial);
    }
}

void contender_retry_miss(const ChainBuilder *builder, Contender *contender) {
    SearchState *search = builder->search;
    const Policy *policy = &search->policy;
    int oldest = contender->chain.depth;
    LOCAL_BOARD(cells);
    search_misses(search, &contender->chain, oldest, &cells);
    Cell centre = board_nth_live(&cells, random_below(&search->random, contender->misses));
    LOCAL(Contender, trial, contender_free);
    chain_copy(&trial.chain, &contender->chain);
    for (int g = int_max(oldest - 1, builder->kept + 1); g <= oldest; g++) {
        /* The newer generation has to change, and the older one needs room to follow it. */
        ChainBuilder local = *builder;
        local.jitter = policy->beam_retry_jitter * (g < oldest ? 2.0F : 1.0F);
        int radius = policy->beam_retry_radius + (g < oldest ? 0 : WINDOW_REACH);
        board_init(&cells, trial.chain.board[g].box);
        space_mark(search->space, box_around(centre, radius), &cells);
        move_choose(&local, &trial.chain, (Move){g, policy->beam_sweeps, .cells = &cells});
        if (g < oldest && search_misses(search, &trial.chain, g, &cells) > 0)
            return;
    }
    contender_cross(builder, contender, &trial, true);
}
