#include "solver/guided/chain_builder.h"

#include "solver/guided/repair.h"
#include "solver/guided/rework.h"
#include "solver/guided/simplify.h"

static int rework_tries(const SearchState *search) {
    int percent = 100 - search->policy.percent_cut;
    int usual = search->held ? search->policy.spot_rework_tries : search->policy.rework_tries;
    return 1 + (usual - 1) * percent * percent / (100 * 100);
}

/* Empty space is left dead, unless something may need life there. */
static void choose_oldest(const ChainBuilder *builder, Chain *chain, int sweeps) {
    SearchState *search = builder->search;
    LOCAL_BOARD(region);
    if (builder->uncommitted ||
        marks_count(&search_implied_pins(search)->alive, chain->depth) > 0 ||
        (!search->policy.quiet_space && !search->held)) {
        board_init_full(&region, chain->board[chain->depth].box);
    } else {
        space_near(search->space, chain->depth, &chain->board[chain->depth - 1],
                   search->policy.empty_space_radius, &region);
        board_or(&region, &chain->board[chain->depth]);
    }
    move_choose(builder, chain, (Move){chain->depth, sweeps, .cells = &region});
}

static void repair_oldest(const ChainBuilder *builder, Chain *chain) {
    bool shallow = builder->shallow_repairs || !builder->search->pins.any;
    repair_generation(builder->search, chain, chain->depth,
                      shallow ? 1 : chain->depth - builder->kept, NULL);
}

void chain_builder_guess_next(const ChainBuilder *builder, Chain *chain, int sweeps) {
    chain_deepen(chain, builder->search->space, chain->depth + 1);
    choose_oldest(builder, chain, sweeps);
}

void chain_builder_choose_oldest(const ChainBuilder *builder, Chain *chain) {
    choose_oldest(builder, chain, builder->search->policy.sweeps);
    repair_oldest(builder, chain);
}

/* Before the older generations are mended to match them. */
static void drop_needless_changes(const ChainBuilder *builder, Chain *chain, int generation) {
    int depth = chain->depth;
    chain->depth = generation;
    simplify_spare_cells(builder->search, generation - 1, chain, &builder->hint->board[generation]);
    chain->depth = depth;
}

void chain_builder_note_progress(const ChainBuilder *builder, const Chain *chain, int generation) {
    SearchState *search = builder->search;
    if (generation > search->exact_to && generation < search->delta && !builder->hint &&
        search->answer && search->answer->chain.depth == 0)
        search_show(search, chain, generation);
    search->exact_to = int_max(search->exact_to, generation);
}

int chain_builder_complete(const ChainBuilder *builder, Chain *chain, int oldest) {
    SearchState *search = builder->search;
    for (int g = builder->kept + 1; g <= oldest; g++) {
        if (g > chain->depth) {
            chain_deepen(chain, search->space, g);
            chain_builder_choose_oldest(builder, chain);
        } else if (builder->reopened) {
            LOCAL_BOARD(cells);
            space_near(search->space, g, builder->reopened, g - 1, &cells);
            move_make(builder, chain, (Move){g, search->policy.sweeps, .cells = &cells});
        } else {
            move_make(builder, chain, (Move){g, .sweeps = search->policy.rework_sweeps});
        }
        if (!rework_generation(builder, chain, g, rework_tries(search)))
            return g;
        if (builder->hint && g <= builder->hint->depth && g < search->delta && !search->held)
            drop_needless_changes(builder, chain, g);
        chain_builder_note_progress(builder, chain, g);
    }
    return 0;
}

void chain_builder_guess_rest(const ChainBuilder *builder, Chain *chain) {
    const SearchState *search = builder->search;
    ChainBuilder behind = *builder;
    behind.kept = chain->depth;
    while (chain->depth < search->delta && !deadline_passed(search->deadline)) {
        chain_builder_guess_next(&behind, chain, search->policy.sweeps_rough);
        LOCAL_BOARD(misses);
        bool hopeless =
            search_misses(search, chain, chain->depth, &misses) > search->policy.hopeless_misses;
        if (!hopeless)
            repair_oldest(&behind, chain);
        if (hopeless ||
            !rework_generation(&behind, chain, chain->depth, search->policy.rough_tries))
            behind.kept = chain->depth;
    }
}
