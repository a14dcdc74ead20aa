#include "solver/inquiry.h"

#include "life/memory.h"

#include <stdlib.h>

Inquiry *inquiry_new(Solver *solver, const Question *question, Answer *answer) {
    const Puzzle *puzzle = question->puzzle;
    Inquiry *inquiry = memory_new(1, sizeof *inquiry);
    inquiry->solver = solver;
    inquiry->question = question;
    inquiry->answer = answer;
    inquiry->random =
        random_new(question->method.seed + random_scramble((uint64_t)question->first_round),
                   (uint64_t)puzzle->id);
    inquiry->exact_to = question->kept;
    pin_map_copy(&inquiry->pins, question->pins, puzzle->delta);
    inquiry->guide = (Guide){
        .space = puzzle->space,
        .delta = puzzle->delta,
        .kept = question->kept,
        .pins = &inquiry->pins,
        .belief = solver_belief(solver),
        .priors = solver_priors(solver),
        .random = &inquiry->random,
        .deadline = question->deadline,
        .quiet = !question->method.sparks,
        .haste = question->haste,
        .watch = {question->believed, question->context},
    };
    inquiry_restart(inquiry);
    if (answer) {
        answer->verdict = (Verdict){OUTCOME_UNDECIDED, 0, 0};
        chain_copy(&answer->chain, &inquiry->work);
        answer->chain.depth = 0;
        answer->too_large = false;
        marks_init(&answer->blamed, puzzle->space, puzzle->delta);
    }
    return inquiry;
}

void inquiry_free(Inquiry *inquiry) {
    pin_map_free(&inquiry->pins);
    chain_free(&inquiry->work);
    free(inquiry);
}

void inquiry_restart(Inquiry *inquiry) {
    const Question *question = inquiry->question;
    inquiry->work.depth = question->kept;
    board_copy(&inquiry->work.board[0], &question->puzzle->target.live);
    for (int g = 1; g <= question->kept; g++)
        board_copy(&inquiry->work.board[g], &question->hint->board[g]);
}

void inquiry_show(const Inquiry *inquiry, const Chain *chain, int depth) {
    if (!inquiry->question->progress)
        return;
    Chain part = *chain; /* borrows its boards */
    part.depth = depth;
    inquiry->question->progress(inquiry->question->context, &part);
}

/* With kept generations, only a chain that has them will do. */
static bool keeps_hint(const Question *question, const Chain *chain) {
    return question->kept == 0 ||
           board_equal(&chain->board[question->kept], &question->hint->board[question->kept]);
}

void inquiry_offer(Inquiry *inquiry, const Board *start) {
    Answer *answer = inquiry->answer;
    LOCAL_CHAIN(chain);
    Verdict verdict = verdict_of_start(inquiry->question->puzzle, &inquiry->pins, start, &chain);
    if (verdict.outcome == OUTCOME_UNDECIDED || !keeps_hint(inquiry->question, &chain))
        return;
    if (answer->chain.depth > 0 && verdict.wrong > answer->verdict.wrong)
        return;
    chain_copy(&answer->chain, &chain);
    answer->verdict.wrong = verdict.wrong;
    if (!outcome_is_proof(answer->verdict.outcome))
        answer->verdict.outcome = verdict.outcome;
    if (answer->verdict.outcome == OUTCOME_CLOSEST)
        inquiry_show(inquiry, &chain, chain.depth);
}

void inquiry_blame(Inquiry *inquiry, Formula *formula, int newest, int oldest) {
    for (int g = newest; g <= oldest; g++) {
        LOCAL_BOARD(cells);
        board_copy(&cells, &inquiry->pins.dead.at[g]);
        board_or(&cells, &inquiry->pins.alive.at[g]);
        formula_blamed(formula, g, &inquiry->pins.alive.at[g], &cells, &cells);
        board_or(&inquiry->answer->blamed.at[g], &cells);
    }
}

void inquiry_refuted(Inquiry *inquiry, int generation) {
    Answer *answer = inquiry->answer;
    bool pinned = marks_count(&answer->blamed, 1) > 0;
    answer->verdict.outcome = pinned ? OUTCOME_IMPOSSIBLE : OUTCOME_NO_PREDECESSOR;
    answer->verdict.proof_delta = generation;
}
