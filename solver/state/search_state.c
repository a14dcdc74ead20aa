#include "solver/state/search_state.h"

#include "life/memory.h"
#include "life/symmetry.h"
#include "solver/state/implied_pins.h"

#include <stdlib.h>

static void take_target(SearchState *search) {
    const Target *given = &search->problem.puzzle->target;
    Target *target = &search->target;
    target_cells(given, true, &target->live);
    symmetry_close(&search->space, &target->live);
    if (!target_has_dont_care(given))
        return;
    board_copy(&target->dont_care, &given->dont_care);
    board_invert(&target->dont_care);
    symmetry_close(&search->space, &target->dont_care);
    board_invert(&target->dont_care);
}

SearchState *search_state_new(SolverCache *cache, const Question *question, Answer *answer) {
    const Problem *problem = &question->problem;
    const Run *run = &question->run;
    const Puzzle *puzzle = problem->puzzle;
    SearchState *search = memory_new(1, sizeof *search);
    *search = (SearchState){cache, *problem, question->policy, *run, .answer = answer};
    if (cache)
        solver_cache_use_policy(cache, &search->policy);
    search->random =
        random_new(run->seed + random_scramble((uint64_t)run->first_round), (uint64_t)puzzle->id);
    search->exact_to = problem->kept;
    pin_map_copy(&search->pins, problem->pins, puzzle->delta);
    search->space = puzzle->space;
    search->delta = puzzle->delta;
    search->kept = problem->kept;
    search->deadline = run->deadline;
    take_target(search);
    search_restart(search);
    if (answer) {
        answer->verdict = (Verdict){.outcome = OUTCOME_UNDECIDED};
        chain_copy(&answer->chain, &search->work);
        answer->chain.depth = 0;
        answer->too_large = answer->dead_end = false;
        marks_init(&answer->blamed, puzzle->space, puzzle->delta);
    }
    return search;
}

void search_state_free(SearchState *search) {
    pin_map_free(&search->pins);
    pin_map_free(&search->implied);
    chain_free(&search->work);
    target_free(&search->target);
    free(search);
}

/* A tile's pins already include the implied ones. */
const PinMap *search_implied_pins(SearchState *search) {
    if (!search->pins.any || search->held)
        return &search->pins;
    if (!search->implied.any) {
        pin_map_copy(&search->implied, &search->pins, search->delta);
        implied_pins_add(&search->implied, search->kept + 1);
    }
    return &search->implied;
}

void search_restart(SearchState *search) {
    search->work.depth = search->problem.kept;
    board_copy(&search->work.board[0], &search->target.live);
    for (int g = 1; g <= search->problem.kept; g++)
        board_copy(&search->work.board[g], &search->problem.hint->board[g]);
}

void search_show(const SearchState *search, const Chain *chain, int depth) {
    if (!search->run.progress)
        return;
    Chain part = *chain; /* borrows its boards */
    part.depth = depth;
    search->run.progress(search->run.context, &part);
}

/* Whether the chain has the kept generations, as every answer must. */
static bool keeps_hint(const Problem *problem, const Chain *chain) {
    return problem->kept == 0 ||
           board_equal(&chain->board[problem->kept], &problem->hint->board[problem->kept]);
}

/* True if the start became the answer. */
static bool take_if_best(SearchState *search, const Board *start) {
    Answer *answer = search->answer;
    LOCAL_CHAIN(chain);
    Verdict verdict = verdict_of_start(search->problem.puzzle, &search->pins, start, &chain);
    if (verdict.outcome == OUTCOME_UNDECIDED || !keeps_hint(&search->problem, &chain))
        return false;
    if (answer->chain.depth > 0 && verdict.wrong > answer->verdict.wrong)
        return false;
    chain_copy(&answer->chain, &chain);
    answer->verdict.wrong = verdict.wrong;
    if (!outcome_is_proof(answer->verdict.outcome))
        answer->verdict.outcome = verdict.outcome;
    return true;
}

void search_offer(SearchState *search, const Board *start) {
    if (take_if_best(search, start) && search->answer->verdict.outcome == OUTCOME_CLOSEST)
        search_show(search, &search->answer->chain, search->delta);
}

void search_take_answer(SearchState *search, const Answer *other) {
    if (other->chain.depth > 0)
        take_if_best(search, &other->chain.board[search->delta]);
    if (outcome_is_proof(other->verdict.outcome)) {
        marks_copy(&search->answer->blamed, &other->blamed);
        search_refuted(search, other->verdict.proof_delta);
    }
}

void search_blame(SearchState *search, Formula *formula, int newest, int oldest) {
    for (int g = newest; g <= oldest; g++) {
        LOCAL_BOARD(cells);
        board_copy(&cells, &search->pins.dead.at[g]);
        board_or(&cells, &search->pins.alive.at[g]);
        formula_blamed(formula, g, &search->pins.alive.at[g], &cells, &cells);
        board_or(&search->answer->blamed.at[g], &cells);
    }
}

void search_refuted(SearchState *search, int generation) {
    Answer *answer = search->answer;
    bool pinned = marks_count(&answer->blamed, 1) > 0;
    answer->verdict.outcome = pinned ? OUTCOME_IMPOSSIBLE : OUTCOME_NO_PREDECESSOR;
    /* Under a limit on the start, each delta is a question of its own. */
    answer->verdict.proof_delta = search->space.max_population ? search->delta : generation;
}

void search_refuted_under_all_pins(SearchState *search, int generation) {
    for (int g = search->kept + 1; g <= generation; g++) {
        board_or(&search->answer->blamed.at[g], &search->pins.dead.at[g]);
        board_or(&search->answer->blamed.at[g], &search->pins.alive.at[g]);
    }
    search_refuted(search, generation);
}

void search_take_model(SearchState *search, const Formula *formula, int generation) {
    search_restart(search);
    chain_deepen(&search->work, search->space, generation);
    for (int g = search->kept + 1; g <= generation; g++) {
        formula_read(formula, g, &search->work.board[g]);
        pin_map_impose(&search->pins, g, &search->work.board[g]);
    }
    search->exact_to = int_max(search->exact_to, generation);
    if (generation == search->delta)
        search_offer(search, &search->work.board[generation]);
}

int search_misses(const SearchState *search, const Chain *chain, int generation, Board *misses) {
    int count = chain_misses(chain, search->space, generation, misses);
    const Board *dont_care = search_dont_care(search, generation - 1);
    if (!dont_care)
        return count;
    board_subtract(misses, dont_care);
    return board_population(misses);
}

FormulaPlan search_formula_plan(const SearchState *search, int oldest) {
    FormulaPlan plan = formula_plan(search->problem.puzzle, search->kept,
                                    &search->work.board[search->kept], oldest, search->deadline);
    plan.dont_care = search_dont_care(search, search->kept);
    return plan;
}
