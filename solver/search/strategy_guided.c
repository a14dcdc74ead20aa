/* Rounds of belief propagation and repair, with attempts at a proof between failures. */
#include "solver/search/chain_builder.h"
#include "solver/search/closest.h"
#include "solver/search/prove.h"
#include "solver/search/simplify.h"
#include "solver/search/strategy.h"
#include "solver/tuning.h"

enum { FIRST_WINDOW_RADIUS = 7 };

static int formula_cells(const SearchState *search, int generation) {
    return box_area(space_room(search->space, generation)) * (generation - search->kept);
}

/* Looks for a reason why `failed` came out inexact. The effort doubles with each round where a
 * proof is within reach, and otherwise stays a small part of the round. */
static void try_proof(SearchState *search, int failed, int round) {
    int depth = int_min(search->exact_to + 1, search->delta);
    bool whole_in_reach =
        depth == search->kept + 1 || formula_cells(search, depth) <= TUNING.provable_cells;
    if (!whole_in_reach && !search->pins.any && depth > search->kept + 2)
        return;
    int decisions = sat_doubled(TUNING.proof_decisions, round);
    LOCAL_BOARD(misses);
    int wrong = chain_misses(&search->work, search->space, failed, &misses);
    if (failed == depth && wrong > 0) {
        Cell centre = board_nth_live(&misses, random_below(&search->random, wrong));
        Box window = box_around(centre, FIRST_WINDOW_RADIUS + 2 * (round % 4));
        int limit =
            depth == search->kept + 1 ? 4 * decisions : TUNING.proof_decisions * (round + 1);
        if (prove_window(search, window, depth, limit) == SAT_NO)
            return;
    }
    while (whole_in_reach && depth <= search->delta &&
           prove_whole(search, depth, decisions) == SAT_YES)
        whole_in_reach = formula_cells(search, ++depth) <= TUNING.provable_cells;
}

/* Each round that fails asks for a younger past, which has more ancestors. */
static int start_age(const SearchState *search, int round) {
    return search->question->method.natural ? int_max(0, TUNING.settled_age - 3 * round) : 0;
}

static void begin_round(ChainBuilder *builder, int round) {
    SearchState *search = builder->search;
    const Chain *hint = search->question->hint;
    search_restart(search);
    builder->start_age = start_age(search, round);
    const Board *target = &search->work.board[0];
    builder->crowded =
        builder->start_age == 0 &&
        (float)board_population(target) > TUNING.crowded_density * (float)box_area(target->box);
    builder->jitter = round == 0 && search->question->method.seed ? TUNING.seed_jitter : 0;
    builder->hint = hint && hint->depth > search->kept && round < TUNING.hint_rounds ? hint : NULL;
    while (builder->hint && search->work.depth < int_min(hint->depth, search->delta)) {
        int g = ++search->work.depth;
        board_copy(&search->work.board[g], &hint->board[g]);
    }
}

/* Takes back every change to the hint's start that the chain can do without. */
static void accept(const ChainBuilder *builder) {
    SearchState *search = builder->search;
    if (builder->hint && builder->hint->depth == search->delta)
        simplify_changes(search, &search->work, &builder->hint->board[search->delta]);
    else if (search_is_quiet(search))
        simplify_spare_cells(search, search->kept, &search->work, NULL);
    search_offer(search, &search->work.board[search->delta]);
}

/* Pins often clash by propagation alone, and a tiny board is quicker to solve than to guess at. */
static void try_whole_first(const ChainBuilder *builder) {
    SearchState *search = builder->search;
    const Question *question = search->question;
    bool tiny = formula_cells(search, search->delta) <= TUNING.tiny_cells;
    if (tiny && !question->method.natural && !question->hint) {
        if (prove_whole(search, search->delta, TUNING.proof_decisions) == SAT_YES)
            accept(builder);
    } else if (search->pins.any && formula_cells(search, search->delta) <= TUNING.pin_check_cells) {
        prove_whole(search, search->delta, 0);
    }
}

static void run_rounds(ChainBuilder *builder) {
    SearchState *search = builder->search;
    const Question *question = search->question;
    int end = question->most_rounds ? question->first_round + question->most_rounds : INT32_MAX;
    for (int round = question->first_round; round < end && !search_over(search); round++) {
        begin_round(builder, round);
        int failed = chain_builder_complete(builder, &search->work);
        if (!failed) {
            accept(builder);
            return;
        }
        search->work.depth = failed;
        try_proof(search, failed, round);
        if (search->answer->verdict.outcome == OUTCOME_SOLVED)
            accept(builder);
        else if (!search_over(search) && search->kept == 0)
            closest_from_work(search, builder);
    }
}

void strategy_guided(SearchState *search) {
    ChainBuilder builder = chain_builder_for(search);
    try_whole_first(&builder);
    run_rounds(&builder);
    closest_finish(search, &builder);
}
