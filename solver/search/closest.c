#include "solver/search/closest.h"

#include "life/memory.h"
#include "life/symmetry.h"
#include "solver/guided/tile.h"
#include "solver/guided/tiled_builder.h"
#include "solver/improve/anneal.h"
#include "solver/improve/improve.h"
#include "solver/state/search_method.h"

/* Finds a start that obeys the pins, whether or not it leads to the target. The formula needs only
 * the cells that the pinned cells depend on. On the plane it needs every cell, since life may
 * escape the margin anywhere. */
static bool obey_pins(SearchState *search, Board *start) {
    Space space = search->space;
    LOCAL_MARKS(behind);
    marks_init(&behind, space, search->delta);
    for (int g = 1; g < search->delta; g++) {
        space_near(space, g, &behind.at[g - 1], 1, &behind.at[g]);
        board_or(&behind.at[g], &search->pins.dead.at[g]);
        board_or(&behind.at[g], &search->pins.alive.at[g]);
    }
    FormulaPlan plan =
        formula_plan(search->problem.puzzle, 0, NULL, search->delta, search->deadline);
    plan.produced = space.edges == EDGES_PLANE ? NULL : &behind;
    plan.setup.seed = random_bits(&search->random);
    OWNED(Formula, formula) = formula_build(&plan);
    if (!formula)
        return false;
    formula_prefer(formula, search->delta, start);
    formula_assume_pins(formula, &search->pins, 1, search->delta);
    Effort effort = {search->policy.whole_decisions, search->deadline};
    bool found = sat_solve(formula_sat(formula), effort) == SAT_YES;
    if (found)
        formula_read(formula, search->delta, start);
    return found;
}

/* Offers a start with its own generation's pins imposed. If the start then breaks a pin of a newer
 * generation, the life round the broken pin is cleared and the start is offered again. The cleared
 * area widens until no pin is broken, or the passes run out. */
static void offer_under_pins(Improver *improver, SearchState *search, const Board *from) {
    LOCAL_BOARD(start);
    LOCAL_BOARD(causes);
    LOCAL_CHAIN(chain);
    board_reframe(&start, space_box(search->space, search->delta), from);
    symmetry_close(&search->space, &start);
    for (int pass = 0; pass <= 2 * search->delta; pass++) {
        pin_map_impose(&search->pins, search->delta, &start);
        Score score = improver_offer(improver, search, &start);
        if (score.of[FAULT_BROKEN] == 0 || space_excess(&search->space, &start) > 0)
            return;
        chain_from_start(&chain, search->space, search->delta, &start);
        score_locate(search, &chain, FAULT_BROKEN, &causes);
        space_near(search->space, search->delta, &causes, 1 + pass / 2, &causes);
        symmetry_close(&search->space, &causes);
        board_subtract(&start, &causes);
    }
}

/* Guesses the generations that a chain lacks, and offers the resulting start. */
static void offer_completed(Improver *improver, SearchState *search, const Chain *unfinished) {
    LOCAL_CHAIN(rough);
    LOCAL_BOARD(misses);
    chain_copy(&rough, unfinished);
    ChainBuilder builder = chain_builder_for(search);
    builder.crowded = builder.shallow_repairs = true;
    if (tiles_suit(search)) {
        builder.no_rework = true;
        while (rough.depth < search->delta && !deadline_passed(search->deadline))
            tiled_add_generation(&builder, &rough);
    } else {
        /* The clock may have cut off the last generation half chosen, or before its repair. */
        int missed = rough.depth > 0 ? search_misses(search, &rough, rough.depth, &misses) : 0;
        if (missed > search->policy.hopeless_misses && rough.depth < search->delta &&
            !deadline_passed(search->deadline))
            rough.depth--;
        else if (missed > 0)
            anneal_misses(search, &rough);
        chain_builder_guess_rest(&builder, &rough);
    }
    offer_under_pins(improver, search, &rough.board[rough.depth]);
}

static void publish(const Improver *improver, SearchState *search) {
    search_offer(search, &improver->chain.board[improver->chain.depth]);
}

/* Gives the improver its first chain: the best of several starts that cost little to find. */
static void begin_from(Improver *improver, SearchState *search, const Chain *unfinished) {
    const Chain *hint = search->problem.hint;
    LOCAL_BOARD(start);
    board_init(&start, space_box(search->space, search->delta));
    offer_under_pins(improver, search, &start);
    offer_under_pins(improver, search, &search->target.live);
    if (hint && hint->depth >= search->delta)
        offer_under_pins(improver, search, &hint->board[search->delta]);
    if (search->answer->chain.depth > 0)
        improver_offer(improver, search, &search->answer->chain.board[search->delta]);
    if (hint && hint->depth > unfinished->depth && hint->depth < search->delta)
        offer_completed(improver, search, hint);
    else
        offer_completed(improver, search, unfinished);
    if (improver->score.of[FAULT_BROKEN] > 0 && obey_pins(search, &start))
        improver_offer(improver, search, &start);
    publish(improver, search);
}

static bool is_close_enough(const Improver *improver, const SearchState *search) {
    return improver->score.of[FAULT_BROKEN] == 0 &&
           improver->score.of[FAULT_WRONG] <= search->problem.tolerated;
}

static bool supports(const SearchState *search) {
    return search->policy.closest && search->kept == 0;
}

void closest_finish(SearchState *search) {
    Answer *answer = search->answer;
    bool proved = outcome_is_proof(answer->verdict.outcome);
    if (proved && !(supports(search) && search->policy.closest_after_proof))
        answer->chain.depth = 0;
    else if (answer->verdict.outcome != OUTCOME_SOLVED && !answer->too_large && supports(search)) {
        bool timed_out = deadline_passed(search->deadline);
        search->deadline = search->run.deadline;
        LOCAL(Improver, improver, improver_free);
        begin_from(&improver, search, &search->work);
        while (!is_close_enough(&improver, search) && !deadline_passed(search->deadline) &&
               (timed_out || improver.fruitless < (proved ? search->policy.proved_patience
                                                          : search->policy.closest_patience)))
            if (improver_try(&improver))
                publish(&improver, search);
    }
}

static int percent_now(const SearchState *search, Standing standing) {
    if (standing.rounds > 0 && standing.exact_to == 0)
        return search->policy.parentless_closest_percent;
    return standing.rounds_planned >= search->policy.rounds_before_closest ? 100 : 0;
}

typedef struct {
    SearchState *search;
    Improver improver;
} Closest;

static void *begin(SearchState *search) {
    return memory_clone(&(Closest){.search = search}, sizeof(Closest));
}

static void advance(void *run, int decisions) {
    Closest *closest = run;
    SearchState *search = closest->search;
    Improver *improver = &closest->improver;
    if (!improver->search)
        begin_from(improver, search, search->lead ? search->lead : &search->work);
    while (!is_close_enough(improver, search) && !deadline_passed(search->deadline) &&
           search->deadline.meter->work < decisions * meter_work_of(COUNT_DECISIONS))
        if (improver_try(improver))
            publish(improver, search);
    if (search->answer->verdict.outcome == OUTCOME_SOLVED)
        chain_copy(&search->work, &improver->chain);
}

static void end(void *run) {
    improver_free(&((Closest *)run)->improver);
    free(run);
}

const SearchMethod SEARCH_BY_CLOSEST = {STRATEGY_GUIDED, supports, percent_now,
                                        begin,           advance,  end};
