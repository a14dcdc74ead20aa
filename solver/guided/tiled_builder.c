#include "solver/guided/tiled_builder.h"

#include "solver/guided/tile.h"

/* Changing a cell alters the children 1 cell away. Their windows reach 2 cells away, and must lie
 * in the tile. */
enum { FRAME = 2 };

static ChainBuilder builder_for_tile(const ChainBuilder *builder, Tile *tile) {
    ChainBuilder local = *builder;
    const Board *target = &tile->search->work.board[0];
    local.search = tile->search;
    local.hint = builder->hint ? &tile->before : NULL;
    local.reopened = NULL;
    local.crowded = builder->crowded ||
                    (builder->start_age == 0 &&
                     (float)board_population(target) >
                         builder->search->policy.crowded_density * (float)box_area(target->box));
    return local;
}

/* Cells whose parents are left to a later tile are not checked yet. */
static int choose_tile(const void *context, Tile *tile) {
    Chain *chain = &tile->search->work;
    ChainBuilder builder = builder_for_tile(context, tile);
    builder.kept = chain->depth - 1;
    builder.hint = NULL;
    board_and(&tile->pending, &tile->held.at[chain->depth]);
    step_spread(&tile->pending, space_border(tile->search->space));
    board_or(&tile->unchecked.at[chain->depth - 1], &tile->pending);
    chain_builder_choose_oldest(&builder, chain);
    return chain->depth;
}

/* Gathers the misses of all generations, in the oldest one's box. Returns how many there are. */
static int find_misses(const SearchState *search, const Chain *chain, Board *all) {
    int count = 0;
    board_init(all, chain->board[chain->depth].box);
    for (int g = search->kept + 1; g <= chain->depth; g++) {
        LOCAL_BOARD(misses);
        count += search_misses(search, chain, g, &misses);
        board_reframe(&misses, all->box, &misses);
        board_or(all, &misses);
    }
    return count;
}

int tiled_first_inexact(const SearchState *search, const Chain *chain) {
    LOCAL_BOARD(misses);
    for (int g = search->kept + 1; g <= chain->depth; g++)
        if (search_misses(search, chain, g, &misses) > 0)
            return g;
    return 0;
}

/* Misses outside the core belong to other spots. */
static void excuse_others(Tile *tile) {
    const SearchState *search = tile->search;
    for (int g = search->kept + 1; g <= search->work.depth; g++) {
        LOCAL_BOARD(misses);
        search_misses(search, &search->work, g, &misses);
        board_subtract(&misses, &tile->core);
        board_or(&tile->unchecked.at[g - 1], &misses);
    }
}

typedef struct {
    const ChainBuilder *builder;
    int pass;
} Mending;

/* A try is kept if it ends with no more misses, all in the oldest generation. */
static int mend_spot(const void *context, Tile *tile) {
    const Mending *mending = context;
    SearchState *search = tile->search;
    Chain *chain = &search->work;
    excuse_others(tile);
    LOCAL_BOARD(misses);
    LOCAL_CHAIN(trial);
    int count = find_misses(search, chain, &misses);
    int tries = mending->pass == 0 ? 1 : search->policy.spot_tries;
    for (int i = 0; i < tries && count > 0 && !deadline_passed(search->deadline); i++) {
        ChainBuilder builder = builder_for_tile(mending->builder, tile);
        if (mending->pass > 0) {
            space_near(search->space, chain->depth, &misses,
                       search->policy.rework_radius + random_below(&search->random, 4), &misses);
            builder.reopened = &misses;
            builder.hint = NULL;
            builder.start_age = int_max(0, builder.start_age - 3 * mending->pass);
            builder.variant += search->policy.spot_tries * mending->pass + i;
            builder.jitter = search->policy.rework_jitter * (float)random_below(&search->random, 3);
        }
        chain_copy(&trial, chain);
        int failed = chain_builder_complete(&builder, &trial, chain->depth);
        if (failed == 0 ||
            (failed == chain->depth && find_misses(search, &trial, &misses) <= count))
            chain_copy(chain, &trial);
        count = find_misses(search, chain, &misses);
    }
    return search->kept + 1;
}

int tiled_mend(const ChainBuilder *builder, Chain *chain, int pass) {
    SearchState *search = builder->search;
    LOCAL(Tiling, tiling, tiling_free);
    tiling = (Tiling){.reach = search->policy.spot_reach,
                      .frame = FRAME,
                      .work = mend_spot,
                      .context = &(Mending){builder, pass}};
    LOCAL_BOARD(misses);
    find_misses(search, chain, &misses);
    BOARD_EACH (cell, &misses) {
        /* This is its first miss, row by row, so the others lie mostly below. */
        Box core = box_around(cell_offset(cell, 2, 0), search->policy.spot_radius);
        tiling_add(&tiling, core);
        board_fill(&misses, core, false);
    }
    tiling_run(&tiling, search, chain);
    return find_misses(search, chain, &misses);
}

int tiled_add_generation(const ChainBuilder *builder, Chain *chain) {
    SearchState *search = builder->search;
    chain_deepen(chain, search->space, chain->depth + 1);
    Board *oldest = &chain->board[chain->depth];
    pin_map_impose(search_implied_pins(search), chain->depth, oldest);
    LOCAL(Tiling, tiling, tiling_free);
    tiling = (Tiling){.reach = search->policy.tile_overlap,
                      .frame = FRAME,
                      .work = choose_tile,
                      .context = builder};
    tiling_add_grid(&tiling, oldest->box, search->policy.tile_side);
    tiling_run(&tiling, search, chain);

    LOCAL_BOARD(misses);
    int count = find_misses(search, chain, &misses);
    bool hopeless =
        builder->no_rework || count > box_area(oldest->box) / search->policy.hopeless_spacing;
    for (int pass = 0, fruitless = 0;
         !hopeless && count > 0 && fruitless < search->policy.spot_patience &&
         !deadline_passed(search->deadline);
         pass++) {
        int left = tiled_mend(builder, chain, pass);
        fruitless = left < count ? 0 : fruitless + 1;
        count = left;
    }
    return count;
}
