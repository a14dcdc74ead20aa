#include "solver/search/search_state.h"

#include "life/memory.h"

#include <stdlib.h>

SearchState *search_state_new(SolverCache *cache, const Question *question, Answer *answer) {
    const Puzzle *puzzle = question->puzzle;
    SearchState *search = memory_new(1, sizeof *search);
    search->cache = cache;
    search->question = question;
    search->answer = answer;
    search->random =
        random_new(question->method.seed + random_scramble((uint64_t)question->first_round),
                   (uint64_t)puzzle->id);
    search->exact_to = question->kept;
    pin_map_copy(&search->pins, question->pins, puzzle->delta);
    search->space = puzzle->space;
    search->delta = puzzle->delta;
    search->kept = question->kept;
    search->deadline = question->deadline;
    search_restart(search);
    if (answer) {
        answer->verdict = (Verdict){OUTCOME_UNDECIDED, 0, 0};
        chain_copy(&answer->chain, &search->work);
        answer->chain.depth = 0;
        answer->too_large = answer->dead_end = false;
        marks_init(&answer->blamed, puzzle->space, puzzle->delta);
    }
    return search;
}

void search_state_free(SearchState *search) {
    pin_map_free(&search->pins);
    chain_free(&search->work);
    free(search);
}

void search_restart(SearchState *search) {
    const Question *question = search->question;
    search->work.depth = question->kept;
    board_copy(&search->work.board[0], &question->puzzle->target.live);
    for (int g = 1; g <= question->kept; g++)
        board_copy(&search->work.board[g], &question->hint->board[g]);
}

void search_show(const SearchState *search, const Chain *chain, int depth) {
    if (!search->question->progress)
        return;
    Chain part = *chain; /* borrows its boards */
    part.depth = depth;
    search->question->progress(search->question->context, &part);
}

/* With kept generations, only a chain that has them will do. */
static bool keeps_hint(const Question *question, const Chain *chain) {
    return question->kept == 0 ||
           board_equal(&chain->board[question->kept], &question->hint->board[question->kept]);
}

void search_offer(SearchState *search, const Board *start) {
    Answer *answer = search->answer;
    LOCAL_CHAIN(chain);
    Verdict verdict = verdict_of_start(search->question->puzzle, &search->pins, start, &chain);
    if (verdict.outcome == OUTCOME_UNDECIDED || !keeps_hint(search->question, &chain))
        return;
    if (answer->chain.depth > 0 && verdict.wrong > answer->verdict.wrong)
        return;
    chain_copy(&answer->chain, &chain);
    answer->verdict.wrong = verdict.wrong;
    if (!outcome_is_proof(answer->verdict.outcome))
        answer->verdict.outcome = verdict.outcome;
    if (answer->verdict.outcome == OUTCOME_CLOSEST)
        search_show(search, &chain, chain.depth);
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
    answer->verdict.proof_delta = generation;
}
