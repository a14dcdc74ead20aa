#include "solver/guided/guided_round.h"

#include "life/symmetry.h"
#include "solver/guided/beam.h"
#include "solver/guided/simplify.h"
#include "solver/guided/tile.h"
#include "solver/guided/tiled_builder.h"
#include "solver/state/prove.h"
#include "solver/state/search_method.h"

/* How a round that does not mend the hint builds its chain. */
typedef enum { BUILD_AFRESH, BUILD_FROM_BEST, BUILD_BY_BEAM } Building;

typedef struct {
    Building with_beams, without_beams; /* see uses_beams */
    bool shallow_repairs; /* quicker rounds solve some boards, and deeper repairs solve others */
    bool aged;            /* it uses the policy's climb_age */
    int thinning;         /* steps of the bias against life, under a limit on population */
    int proof_radius;     /* of the window in which it looks for a contradiction */
} RoundRecipe;

/* Rounds go through these in turn. */
static const RoundRecipe RECIPES[] = {
    {BUILD_AFRESH, BUILD_AFRESH, true, true, 1, 7},
    {BUILD_BY_BEAM, BUILD_FROM_BEST, false, true, 2, 9},
    {BUILD_BY_BEAM, BUILD_FROM_BEST, true, true, 3, 11},
    {BUILD_BY_BEAM, BUILD_AFRESH, false, false, 0, 13},
    {BUILD_FROM_BEST, BUILD_FROM_BEST, true, true, 1, 7},
    {BUILD_BY_BEAM, BUILD_FROM_BEST, false, true, 2, 9},
    {BUILD_BY_BEAM, BUILD_AFRESH, true, true, 3, 11},
    {BUILD_BY_BEAM, BUILD_FROM_BEST, false, false, 0, 13},
    {BUILD_FROM_BEST, BUILD_FROM_BEST, true, true, 1, 7},
    {BUILD_BY_BEAM, BUILD_AFRESH, false, true, 2, 9},
    {BUILD_BY_BEAM, BUILD_FROM_BEST, true, true, 3, 11},
    {BUILD_BY_BEAM, BUILD_FROM_BEST, false, false, 0, 13},
};

static RoundRecipe recipe_of(int round) {
    return RECIPES[(size_t)round % (sizeof RECIPES / sizeof *RECIPES)];
}

/* Looks for a contradiction round one of the misses. The effort doubles with each round at the
 * first generation, where a proof is within reach, and otherwise stays a small part of the round.
 */
static void try_local_proof(SearchState *search, int failed, int round) {
    if (failed != search->exact_to + 1 || (!search->pins.any && failed > search->kept + 2))
        return;
    LOCAL_BOARD(misses);
    int wrong = search_misses(search, &search->work, failed, &misses);
    if (wrong == 0)
        return;
    Cell centre = board_nth_live(&misses, random_below(&search->random, wrong));
    Box window = box_around(centre, recipe_of(round).proof_radius);
    int limit = failed == search->kept + 1
                    ? 4 * sat_doubled(search->policy.proof_decisions, int_min(round, 6))
                    : search->policy.proof_decisions * int_min(round + 1, 2);
    prove_window(search, window, failed, limit);
}

/* The cells, in any generation, where a chain misses or breaks a pin. */
static void find_trouble(const SearchState *search, const PinMap *pins, const Chain *chain,
                         Board *trouble) {
    Box box = space_box(search->space, search->delta);
    board_init(trouble, box);
    for (int g = search->kept + 1; g <= int_min(chain->depth, search->delta); g++) {
        LOCAL_BOARD(cells);
        search_misses(search, chain, g, &cells);
        board_reframe(&cells, box, &cells);
        board_or(trouble, &cells);
        board_copy(&cells, &chain->board[g]);
        pin_map_impose(pins, g, &cells);
        board_xor(&cells, &chain->board[g]);
        board_reframe(&cells, box, &cells);
        board_or(trouble, &cells);
    }
}

static void start_from(SearchState *search, const Chain *chain) {
    while (search->work.depth < int_min(chain->depth, search->delta)) {
        int g = ++search->work.depth;
        board_copy(&search->work.board[g], &chain->board[g]);
        symmetry_close(&search->space, &search->work.board[g]);
    }
}

static bool has_hint(const SearchState *search) {
    return search->problem.hint && search->problem.hint->depth > search->kept;
}

static bool wants_small_start(const SearchState *search) {
    return !has_hint(search) && search->kept == 0 &&
           board_population(&search->target.live) <= search->policy.small_pattern;
}

void guided_round_tidy(SearchState *search) {
    const Chain *hint = search->problem.hint;
    const Board *start = &search->work.board[search->delta];
    bool mended = has_hint(search) && hint->depth == search->delta;
    int64_t cells =
        mended ? board_distance(start, &hint->board[search->delta]) : board_population(start);
    bool affordable = cells * box_area(start->box) <= search->policy.tidy_most_work;
    if (affordable && mended)
        simplify_changes(search, &search->work, &hint->board[search->delta], 0);
    else if (affordable && search->policy.quiet_space)
        simplify_spare_cells(search, search->kept, &search->work, NULL);
    if (search->space.max_population) {
        simplify_spare_cells(search, search->kept, &search->work, NULL);
        simplify_population(search, &search->work, search->space.max_population,
                            search->policy.thinning_patience);
    } else if (wants_small_start(search)) {
        simplify_population(search, &search->work, board_population(&search->target.live),
                            search->policy.tidy_patience);
    }
    search_offer(search, &search->work.board[search->delta]);
}

static ChainBuilder builder_for_round(SearchState *search, int round) {
    const Board *target = &search->work.board[0];
    ChainBuilder builder = chain_builder_for(search);
    /* Each round that fails asks for a younger past, which has more ancestors. */
    builder.start_age = int_max(0, search->policy.start_age - search->policy.age_drop * round);
    builder.crowded =
        builder.start_age == 0 && (float)board_population(target) >
                                      search->policy.crowded_density * (float)box_area(target->box);
    builder.jitter = round == 0 && search->run.seed ? search->policy.seed_jitter : 0;
    builder.variant = round;
    builder.shallow_repairs = !has_hint(search) && recipe_of(round).shallow_repairs;
    if (search->policy.climb_age > 0 && recipe_of(round).aged)
        builder.start_age = search->policy.climb_age;
    if (search->space.max_population)
        builder.thinning = search->policy.thinning_bias * (float)recipe_of(round).thinning;
    return builder;
}

static bool is_deep(const SearchState *search) {
    return search->delta - search->kept >= search->policy.deep_delta;
}

/* A hint that lacks older generations is soon given up, as it may have no past. */
static bool mends_hint(const SearchState *search, int round) {
    if (!has_hint(search))
        return false;
    if (search->problem.hint->depth < search->delta)
        return round < search->policy.hint_rounds / 2;
    return round < search->policy.hint_rounds || recipe_of(round).without_beams == BUILD_AFRESH;
}

/* Under pins, repairs by SAT matter more than a choice of chains, unless the chain is deep. */
static bool uses_beams(const SearchState *search) {
    return beam_supports(search) && (!search->pins.any || is_deep(search));
}

/* Where rounds must be short, so that SAT is not kept waiting, a beam is narrow. */
static int tries_in_round(const SearchState *search, int round) {
    int tries = beam_tries(&search->policy, round - 1);
    int64_t work_of_try = (int64_t)box_area(space_room(search->space, search->delta)) *
                          (search->delta - search->kept) * search->policy.beam_sweeps;
    bool cut = search->most_work > 0 && search->most_work / work_of_try < tries;
    return cut ? (int)(search->most_work / work_of_try) : tries;
}

static Building building_of(const SearchState *search, int round) {
    return uses_beams(search) ? recipe_of(round).with_beams : recipe_of(round).without_beams;
}

/* The first round changes the hint only where it must. Later ones choose anew round its trouble, or
 * round that of the best chain so far; on a deep chain they back up a few generations instead. The
 * others begin from the target. */
static void choose_beginning(ChainBuilder *builder, int round, const Chain *best, Board *reopened) {
    SearchState *search = builder->search;
    bool deep = is_deep(search);
    bool mends = mends_hint(search, round);
    const Chain *from = mends                                           ? search->problem.hint
                        : building_of(search, round) == BUILD_FROM_BEST ? best
                                                                        : NULL;
    if (!from)
        return;
    start_from(search, from);
    builder->hint = mends && round == 0 ? from : NULL;
    if (builder->hint)
        return;
    find_trouble(search, search_implied_pins(search), &search->work, reopened);
    if (from->depth < search->delta ? deep || (mends && board_is_empty(reopened))
                                    : deep && !mends) {
        int back = 1 + random_below(&search->random, 3 + round / 3);
        search->work.depth = int_max(search->kept, search->work.depth - back);
        return;
    }
    if (board_is_empty(reopened))
        return;
    int radius =
        search->policy.reopen_radius + (mends ? round / 2 : random_below(&search->random, 4));
    space_near(search->space, search->delta, reopened, radius, reopened);
    builder->reopened = reopened;
}

/* Returns the generation that failed, or 0. */
static int build_one_chain(ChainBuilder builder, int round, const Chain *best) {
    LOCAL_BOARD(reopened);
    choose_beginning(&builder, round, best, &reopened);
    return chain_builder_complete(&builder, &builder.search->work, builder.search->delta);
}

static int build_whole(ChainBuilder *builder, int round, const Chain *best) {
    SearchState *search = builder->search;
    if (round == 0 && uses_beams(search) && !has_hint(search))
        search->policy.rework_tries =
            int_min(search->policy.rework_tries, search->policy.first_rework_tries);
    bool by_beam = building_of(search, round) == BUILD_BY_BEAM && !mends_hint(search, round);
    int failed = by_beam ? beam_build(builder, tries_in_round(search, round), 1)
                         : build_one_chain(*builder, round, best);
    if (failed) {
        search->work.depth = failed;
        try_local_proof(search, failed, round);
    }
    return failed;
}

/* The same on a large board, which never begins again: each round carries on from the last. */
static int build_in_tiles(ChainBuilder *builder, int round, const Chain *best) {
    SearchState *search = builder->search;
    Chain *work = &search->work;
    if (best || has_hint(search)) {
        builder->hint = best ? NULL : search->problem.hint;
        start_from(search, best ? best : builder->hint);
        for (int g = search->kept + 1; g <= work->depth; g++)
            pin_map_impose(search_implied_pins(search), g, &work->board[g]);
        tiled_mend(builder, work, best ? round : 0);
        builder->hint = NULL;
    }
    for (;;) {
        int failed = tiled_first_inexact(search, work);
        search->exact_to = int_max(search->exact_to, failed ? failed - 1 : work->depth);
        if (failed)
            try_local_proof(search, failed, round);
        if (work->depth == search->delta || search_over(search))
            return failed || work->depth == search->delta ? failed : work->depth + 1;
        if (!failed && work->depth > search->kept)
            search_show(search, work, work->depth);
        tiled_add_generation(builder, work);
    }
}

void guided_round(SearchState *search, int round, const Chain *best) {
    meter_add(search->deadline.meter, COUNT_ROUNDS, 1);
    ChainBuilder builder = builder_for_round(search, round);
    if (!(tiles_suit(search) ? build_in_tiles : build_whole)(&builder, round, best))
        guided_round_tidy(search);
}

const SearchMethod SEARCH_BY_GUIDED = {.shown_as = STRATEGY_GUIDED};
