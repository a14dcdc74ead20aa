#include "solver/improve/redraft.h"

#include "life/symmetry.h"
#include "solver/guided/rework.h"

/* How far from a changed cell its parents are chosen again. */
enum { CHANGE_RADIUS = 3 };

typedef struct {
    ChainBuilder builder;
    Board region; /* of generation 1; each older generation has one more cell round it */
    Board soft_target;
    /* If set, an older generation changes only near its child's changes from this chain. */
    const Chain *before;
    int most_wrong; /* with a soft target, a parent that gets more cells wrong is no gain */
} Draft;

static void draft_free(Draft *draft) {
    board_free(&draft->region);
    board_free(&draft->soft_target);
}

static ChainBuilder builder_for(SearchState *search) {
    ChainBuilder builder = chain_builder_for(search);
    builder.crowded = builder.shallow_repairs = true;
    builder.jitter = search->policy.rework_jitter * (float)random_below(&search->random, 3);
    builder.start_age = random_below(&search->random, search->policy.rework_ages);
    return builder;
}

/* Starts a draft with a square round one of the cells that have the chain's worst fault. */
static Cell draft_round_fault(Draft *draft, SearchState *search, const Chain *chain, bool wide) {
    const Policy *policy = &search->policy;
    LOCAL_BOARD(faulty);
    score_locate(search, chain, score_worst(score_chain(search, chain)), &faulty);
    Cell centre = board_nth_live(&faulty, random_below(&search->random, board_population(&faulty)));
    int radius =
        wide ? policy->wide_radius : policy->narrow_radius + random_below(&search->random, 4);
    draft->builder = builder_for(search);
    board_init(&draft->region, space_box(search->space, 1));
    space_mark(search->space, box_around(centre, radius), &draft->region);
    return centre;
}

static bool parent_is_no_gain(const Draft *draft, const Chain *chain) {
    const SearchState *search = draft->builder.search;
    LOCAL_BOARD(child);
    space_step(search->space, &chain->board[1], &child);
    return target_misses(&search->problem.puzzle->target, &child, NULL) > draft->most_wrong;
}

static void choose_generation(const Draft *draft, const ChainBuilder *builder, Chain *chain,
                              int generation) {
    const SearchState *search = builder->search;
    LOCAL_BOARD(cells);
    if (draft->before && generation > builder->kept + 1) {
        board_copy(&cells, &chain->board[generation - 1]);
        board_xor(&cells, &draft->before->board[generation - 1]);
        space_near(search->space, generation, &cells, CHANGE_RADIUS, &cells);
    } else {
        space_near(search->space, generation, &draft->region, generation - 1, &cells);
    }
    move_make(builder, chain, (Move){generation, search->policy.rework_sweeps, .cells = &cells});
}

static RedraftEnding choose_generations(const Draft *draft, Chain *chain) {
    ChainBuilder builder = draft->builder;
    const SearchState *search = builder.search;
    board_copy(&chain->board[0], &search->target.live);
    for (int g = builder.kept + 1; g <= search->delta; g++) {
        choose_generation(draft, &builder, chain, g);
        if (g == 1 && builder.soft_target && parent_is_no_gain(draft, chain))
            return REDRAFT_NO_GAIN;
        if (rework_generation(&builder, chain, g,
                              builder.soft_pins && builder.soft_pins == search->problem.soft
                                  ? search->policy.soft_redraft_tries
                                  : search->policy.redraft_tries))
            continue;
        if (!builder.soft_target || (draft->before && g < search->delta))
            return REDRAFT_FAILED;
        builder.kept = g;
        builder.no_rework = true;
    }
    return builder.no_rework ? REDRAFT_ROUGH : REDRAFT_EXACT;
}

/* During the draft, the search checks neither the soft cells of its target nor the wrong cells
 * outside the region. */
static RedraftEnding choose_with_soft_target(Draft *draft, Chain *chain, float penalty) {
    SearchState *search = draft->builder.search;
    Target firm = search->target;
    LOCAL_BOARD(elsewhere);
    LOCAL_BOARD(region);
    Score score = score_chain(search, chain);
    draft->most_wrong = score.of[FAULT_BROKEN] > 0 ? INT32_MAX : score.of[FAULT_WRONG];
    target_misses(&firm, &chain->board[0], &elsewhere);
    board_reframe(&region, elsewhere.box, &draft->region);
    symmetry_close(&search->space, &region);
    board_subtract(&elsewhere, &region);
    symmetry_close(&search->space, &draft->soft_target);
    target_excuse(&firm, &draft->soft_target);

    LOCAL(Target, loose, target_free);
    target_copy(&loose, &firm);
    target_add_dont_care(&loose, &elsewhere);
    target_add_dont_care(&loose, &draft->soft_target);
    draft->builder.soft_target = &draft->soft_target;
    draft->builder.target_penalty = penalty;
    search->target = loose;
    RedraftEnding ending = choose_generations(draft, chain);
    search->target = firm;
    return ending;
}

/* Without a pin in the region, the target is soft in the middle of the region instead. */
RedraftEnding redraft_over_pins(SearchState *search, Chain *chain, float penalty) {
    LOCAL(Draft, draft, draft_free);
    Cell centre = draft_round_fault(&draft, search, chain, true);
    Board *soft = &draft.soft_target;
    LOCAL_BOARD(cells);
    board_init(soft, space_box(search->space, 0));
    for (int g = 1; search->pins.any && g <= search->delta; g++) {
        board_copy(&cells, &search->pins.dead.at[g]);
        board_or(&cells, &search->pins.alive.at[g]);
        space_near(search->space, 0, &cells, 1, &cells);
        board_or(soft, &cells);
    }
    board_reframe(&cells, soft->box, &draft.region);
    board_and(soft, &cells);
    if (board_is_empty(soft))
        space_mark(search->space, box_around(centre, search->policy.wide_radius / 2), soft);
    return choose_with_soft_target(&draft, chain, penalty);
}

RedraftEnding redraft_wide(SearchState *search, Chain *chain, float penalty) {
    LOCAL(Draft, draft, draft_free);
    draft_round_fault(&draft, search, chain, true);
    space_near(search->space, 0, &draft.region, 1, &draft.soft_target);
    return choose_with_soft_target(&draft, chain, penalty);
}

RedraftEnding redraft_whole(SearchState *search, Chain *chain, float penalty) {
    LOCAL(Draft, draft, draft_free);
    draft.builder = builder_for(search);
    board_init_full(&draft.region, space_box(search->space, 1));
    board_init_full(&draft.soft_target, space_box(search->space, 0));
    return choose_with_soft_target(&draft, chain, penalty);
}

RedraftEnding redraft_narrow(SearchState *search, Chain *chain, float penalty) {
    LOCAL(Draft, draft, draft_free);
    LOCAL_CHAIN(before);
    chain_copy(&before, chain);
    draft_round_fault(&draft, search, chain, false);
    draft.before = &before;
    space_near(search->space, 0, &draft.region, 1, &draft.soft_target);
    return choose_with_soft_target(&draft, chain, penalty);
}

static RedraftEnding redraft_soft(SearchState *search, Chain *chain, float penalty, bool wide) {
    LOCAL(Draft, draft, draft_free);
    draft_round_fault(&draft, search, chain, wide);
    draft.builder.soft_pins = search->problem.soft;
    draft.builder.pin_penalty = penalty;
    return choose_generations(&draft, chain);
}

RedraftEnding redraft_soft_wide(SearchState *search, Chain *chain, float penalty) {
    return redraft_soft(search, chain, penalty, true);
}

RedraftEnding redraft_soft_narrow(SearchState *search, Chain *chain, float penalty) {
    return redraft_soft(search, chain, penalty, false);
}

RedraftEnding redraft_hint(SearchState *search, Chain *chain, float penalty) {
    int delta = search->delta;
    const Board *start = &search->problem.hint->board[delta];
    LOCAL_PIN_MAP(old);
    pin_map_init(&old, &(Pins){0}, search->space, delta);
    board_copy(&old.alive.at[delta], start);
    board_copy(&old.dead.at[delta], start);
    board_invert(&old.dead.at[delta]);

    LOCAL(Draft, draft, draft_free);
    draft.builder = builder_for(search);
    draft.builder.hint = random_below(&search->random, 2) ? search->problem.hint : NULL;
    draft.builder.soft_pins = &old;
    draft.builder.pin_penalty = penalty;
    draft.builder.start_age = 0;
    chain_from_start(chain, search->space, delta, start);
    score_locate(search, chain, score_worst(score_chain(search, chain)), &draft.region);
    space_near(search->space, 1, &draft.region,
               search->policy.narrow_radius + random_below(&search->random, 3), &draft.region);
    return choose_generations(&draft, chain);
}
