#include "solver/analysis/margin.h"

#include "solver/search/search.h"

bool margin_can_grow(const Puzzle *puzzle) {
    return puzzle->space.edges == EDGES_PLANE && puzzle->space.margin < MAX_MARGIN;
}

/* The question's puzzle and pins, with another margin. */
typedef struct {
    Puzzle puzzle;
    PinMap pins;
} Reframed;

static void reframed_free(Reframed *reframed) {
    puzzle_free(&reframed->puzzle);
    pin_map_free(&reframed->pins);
}

static void reframe(Reframed *reframed, const Puzzle *puzzle, const Pins *pins, int margin) {
    Space space = puzzle->space;
    space.margin = margin;
    puzzle_copy(&reframed->puzzle, puzzle);
    puzzle_set_space(&reframed->puzzle, space);
    pin_map_init(&reframed->pins, pins, space, puzzle->delta);
}

/* Puts an exact chain in the narrowest margin that holds it, from the puzzle's own up. */
static int narrow(const Puzzle *puzzle, const Pins *pins, const Chain *found, int found_margin,
                  Chain *chain) {
    LOCAL(Reframed, narrower, reframed_free);
    for (int margin = puzzle->space.margin; margin < found_margin; margin++) {
        reframe(&narrower, puzzle, pins, margin);
        Verdict verdict =
            verdict_of_start(&narrower.puzzle, &narrower.pins, &found->board[found->depth], chain);
        if (verdict.outcome == OUTCOME_SOLVED)
            return margin;
    }
    chain_copy(chain, found);
    return found_margin;
}

int margin_needed(SolverCache *cache, const Question *question, const Pins *pins, Chain *chain) {
    const Puzzle *puzzle = question->problem.puzzle;
    LOCAL(Reframed, wider, reframed_free);
    LOCAL_ANSWER(answer);
    int needed = -1;
    int margin = int_min(int_max(puzzle->space.margin, puzzle->delta) + DEFAULT_MARGIN, MAX_MARGIN);
    for (; margin > puzzle->space.margin; margin = needed - 1) {
        reframe(&wider, puzzle, pins, margin);
        Question trial = question_aside(question, (Problem){&wider.puzzle, .pins = &wider.pins},
                                        question->run.deadline);
        trial.policy.most_rounds = question->policy.lift_rounds;
        search_run(cache, &trial, &answer);
        if (answer.verdict.outcome != OUTCOME_SOLVED)
            break;
        needed = narrow(puzzle, pins, &answer.chain, margin, chain);
    }
    return needed;
}
