#include "solver/guided.h"

#include "solver/repair.h"
#include "solver/simplify.h"
#include "solver/tuning.h"

/* Cells this far from a live child can matter to it. */
enum { QUIET_RADIUS = 2, MEND_RADIUS = 3 };

/* The cells that cannot be alive because an older generation is pinned dead all round them. */
static void starved_cells(const Guide *guide, int generation, Board *starved) {
    board_init(starved, space_box(guide->search->space, generation));
    if (!guide->search->pins.any)
        return;
    LOCAL_BOARD(may_live);
    board_init_full(&may_live, space_box(guide->search->space, guide->search->delta));
    for (int g = guide->search->delta; g > generation; g--) {
        board_subtract(&may_live, &guide->search->pins.dead.at[g]);
        space_near(guide->search->space, g - 1, &may_live, 1, &may_live);
    }
    board_copy(starved, &may_live);
    board_invert(starved);
}

/* Chooses the cells of `region` anew in one generation. */
static void choose(const Guide *guide, Chain *chain, int generation, const Board *region,
                   int sweeps) {
    Space space = guide->search->space;
    Board *parent = &chain->board[generation];
    LOCAL_BOARD(free_cells);
    LOCAL_BOARD(fixed);
    board_copy(&free_cells, region);
    pin_map_fixed(&guide->search->pins, generation, &fixed);
    board_subtract(&free_cells, &fixed);
    pin_map_impose(&guide->search->pins, generation, parent);

    BeliefTask task = {
        .space = space,
        .child = &chain->board[generation - 1],
        .free = &free_cells,
        .prior = priors_get(solver_priors(guide->search->cache), &space.rule,
                            guide->start_age + guide->search->delta - generation),
        .sweeps = sweeps,
        .jitter = guide->jitter,
        .uncommitted = guide->uncommitted,
        .deadline = guide->search->deadline,
        .watch = {guide->search->question->believed, guide->search->question->context},
        .generation = generation,
    };
    LOCAL_BOARD(far);
    if (search_is_quiet(guide->search)) {
        space_near(space, generation, task.child, QUIET_RADIUS, &far);
        board_invert(&far);
        task.nudges[0] =
            (Nudge){&far, -(guide->pressed ? TUNING.pressed_quiet_nudge : TUNING.quiet_nudge)};
    }
    LOCAL_BOARD(starved);
    starved_cells(guide, generation, &starved);
    task.nudges[1] = (Nudge){&starved, -TUNING.older_pin_nudge};
    if (guide->anchor && generation <= guide->anchor->depth) {
        task.nudges[2] = (Nudge){&free_cells, -TUNING.anchor_nudge};
        task.nudges[3] = (Nudge){&guide->anchor->board[generation], 2 * TUNING.anchor_nudge};
    }

    belief_choose(solver_belief(guide->search->cache), &task, &guide->search->random, parent);
}

/* Any parent will do for the start, so it is chosen in a hurry. */
static int sweeps_for(const Guide *guide, int generation, int usual) {
    int sweeps = generation == guide->search->delta ? int_min(usual, TUNING.sweeps_oldest) : usual;
    return int_max(search_effort(guide->search, sweeps), TUNING.sweeps_fewest);
}

/* Chooses anew round `area` of one generation, and round the cells that it misses apart from those
 * in `excused` (which may be NULL). Returns how many it misses afterwards. */
static int redo(const Guide *guide, Chain *chain, int generation, Box area, const Board *excused) {
    LOCAL_BOARD(region);
    chain_misses(chain, guide->search->space, generation, &region);
    if (excused)
        board_subtract(&region, excused);
    space_near(guide->search->space, generation, &region, MEND_RADIUS, &region);
    space_mark(guide->search->space, area, &region);
    choose(guide, chain, generation, &region, sweeps_for(guide, generation, TUNING.rework_sweeps));
    space_near(guide->search->space, generation - 1, &region, 1, &region);
    return repair_generation(guide->search, guide->kept, chain, generation, &region);
}

/* One try at being rid of some of `misses`: the chain is redone round one of them, from further
 * forward and over more cells as `failures` mount. Returns how many cells `generation` then misses,
 * or -1 if a newer one came out inexact. */
static int rework(const Guide *guide, Chain *chain, int generation, const Board *misses,
                  int failures) {
    Cell centre =
        board_nth_live(misses, random_below(&guide->search->random, board_population(misses)));
    int back = 1 + random_below(&guide->search->random, 1 + failures / 2);
    int newest = int_max(guide->kept + 1, generation - back);
    Box area = box_around(centre, TUNING.rework_radius + failures / 3);
    Guide local = *guide;
    local.start_age = int_max(0, guide->start_age - 1 - failures);
    /* With no newer generation to change, only jitter can make the choice come out differently. */
    local.jitter = newest == generation ? TUNING.stuck_jitter * (float)(1 + failures % 4) : 0;
    local.pressed = guide->pressed || guide->start_age == 0;
    if (failures > 1)
        local.anchor = NULL;
    for (int g = newest; g < generation; g++)
        if (redo(&local, chain, g, area, NULL) > 0)
            return -1;
    return redo(&local, chain, generation, area, misses);
}

/* How many cells of the target come out wrong if the chain is played from this generation. */
static int forward_error(const Guide *guide, const Chain *chain, int generation) {
    LOCAL_BOARD(board);
    board_copy(&board, &chain->board[generation]);
    for (int g = generation; g > 0; g--)
        space_step(guide->search->space, &board, &board);
    return board_distance(&board, &chain->board[0]);
}

/* Reworks until the generation is exact, or `tries` in a row have gained nothing. One miss may fade
 * or may spoil dozens of cells, so after failing it leaves the try that does the target least harm.
 */
static bool settle(const Guide *guide, Chain *chain, int generation, int tries) {
    LOCAL_BOARD(misses);
    int wrong = chain_misses(chain, guide->search->space, generation, &misses);
    if (wrong == 0 || guide->no_rework)
        return wrong == 0;
    LOCAL_CHAIN(trial);
    LOCAL_CHAIN(mildest);
    chain_copy(&mildest, chain);
    int least_harm = forward_error(guide, chain, generation);
    for (int failures = 0;
         wrong > 0 && failures < tries && !deadline_passed(guide->search->deadline);) {
        chain_copy(&trial, chain);
        int after = rework(guide, &trial, generation, &misses, failures);
        failures = after >= 0 && after < wrong ? failures / 2 : failures + 1;
        int harm = after > 0 ? forward_error(guide, &trial, generation) : least_harm;
        if (harm < least_harm) {
            least_harm = harm;
            chain_copy(&mildest, &trial);
        }
        if (after >= 0 && after <= wrong) {
            chain_copy(chain, &trial);
            wrong = chain_misses(chain, guide->search->space, generation, &misses);
        }
    }
    if (wrong > 0)
        chain_copy(chain, &mildest);

    return wrong == 0;
}

void guided_guess(const Guide *guide, Chain *chain, int sweeps) {
    chain_deepen(chain, guide->search->space, chain->depth + 1);
    LOCAL_BOARD(everywhere);
    board_init_full(&everywhere, chain->board[chain->depth].box);
    choose(guide, chain, chain->depth, &everywhere, sweeps);
}

/* Before the older generations are mended to match them. */
static void drop_needless_changes(const Guide *guide, Chain *chain, int generation) {
    int depth = chain->depth;

    chain->depth = generation;
    simplify_spare_cells(guide->search, generation - 1, chain, &guide->anchor->board[generation]);
    chain->depth = depth;
}

/* Later attempts show only what is new, so that the boards in view do not flicker. */
static void note_progress(const Guide *guide, const Chain *chain, int generation) {
    SearchState *search = guide->search;
    if (generation > search->exact_to && generation < search->delta && !guide->anchor &&
        search->answer && search->answer->chain.depth == 0)
        search_show(search, chain, generation);
    search->exact_to = int_max(search->exact_to, generation);
}

int guided_complete(const Guide *guide, Chain *chain) {
    for (int g = guide->kept + 1; g <= guide->search->delta; g++) {
        LOCAL_BOARD(misses);
        if (g > chain->depth) {
            guided_guess(guide, chain, sweeps_for(guide, g, TUNING.sweeps));
            repair_generation(guide->search, guide->kept, chain, g, NULL);
        } else {
            pin_map_impose(&guide->search->pins, g, &chain->board[g]);
            if (chain_misses(chain, guide->search->space, g, &misses) > 0)
                redo(guide, chain, g, (Box){0}, NULL);
        }
        if (!settle(guide, chain, g, search_effort(guide->search, TUNING.rework_tries)))
            return g;
        if (guide->anchor && g <= guide->anchor->depth && g < guide->search->delta)
            drop_needless_changes(guide, chain, g);
        note_progress(guide, chain, g);
    }
    return 0;
}

void guided_rough_out(const Guide *guide, Chain *chain) {
    Guide behind = *guide;
    behind.kept = chain->depth;
    while (chain->depth < guide->search->delta && !deadline_passed(guide->search->deadline)) {
        guided_guess(&behind, chain, sweeps_for(guide, chain->depth + 1, TUNING.sweeps_rough));
        repair_generation(guide->search, behind.kept, chain, chain->depth, NULL);
        if (!settle(&behind, chain, chain->depth, search_effort(guide->search, TUNING.rough_tries)))
            behind.kept = chain->depth;
    }
}
