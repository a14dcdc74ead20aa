#include "solver/analysis/forcing.h"

#include "solver/search/search.h"

void forcing_free(Forcing *forcing) {
    board_free(&forcing->alive);
    board_free(&forcing->fixed);
    board_free(&forcing->free);
}

/* One parent that differs from the target shows that the target is not self-forcing, even if other
 * cells are undecided. */
static const char *judge(const Puzzle *puzzle, const Forced *forced, const Chain *known) {
    bool all_forced = true;
    Box box = space_target_box(puzzle->space);
    BOX_EACH (cell, box) {
        if (!target_matters(&puzzle->target, cell))
            continue;
        bool live = board_get(&puzzle->target.live, cell);
        if (board_get(&forced->free, cell) ||
            board_get(live ? &forced->dead : &forced->alive, cell) ||
            (known->depth > 0 && chain_get(known, 1, cell) != live))
            return "not self-forcing";
        all_forced &= board_get(live ? &forced->alive : &forced->dead, cell);
    }
    return all_forced ? "self-forcing" : outcome_name(OUTCOME_UNDECIDED);
}

void forcing_find(SolverCache *cache, const Question *asked, Forcing *forcing) {
    forcing->claim = claim_of_parents(asked->problem.puzzle, asked->problem.pins, 1);
    LOCAL_PUZZLE(puzzle);
    LOCAL_PIN_MAP(pins);
    puzzle_copy(&puzzle, asked->problem.puzzle);
    puzzle.delta = 1;
    puzzle.space = forcing->claim.space;
    pin_map_copy(&pins, asked->problem.pins, 1);
    pins.space = puzzle.space;
    Question question = *asked;
    question.problem = (Problem){&puzzle, .pins = &pins};

    /* The usual search finds the first parent, which on a large board SAT alone could not. */
    Question first =
        question_aside(&question, question.problem, deadline_share(question.run.deadline, 0.5));
    LOCAL_ANSWER(answer);
    search_run(cache, &first, &answer);
    if (answer.verdict.outcome != OUTCOME_SOLVED)
        chain_init(&answer.chain, puzzle.space, 0);
    board_copy(&answer.chain.board[0], &puzzle.target.live);

    LOCAL_FORCED(forced);
    forcing->result = outcome_is_proof(answer.verdict.outcome)
                          ? SAT_NO
                          : forced_find(&question, &answer.chain, 1, &forced, NULL);
    if (forcing->result == SAT_NO) {
        forcing->claim.pinned &= answer.verdict.outcome != OUTCOME_NO_PREDECESSOR;
        forcing->outcome =
            outcome_name(forcing->claim.pinned ? OUTCOME_IMPOSSIBLE : OUTCOME_NO_PREDECESSOR);
        return;
    }
    forcing->outcome = judge(&puzzle, &forced, &answer.chain);
    Box room = space_room(puzzle.space, 1);
    board_or(&forced.dead, &forced.alive);
    board_reframe(&forcing->alive, room, &forced.alive);
    board_reframe(&forcing->fixed, room, &forced.dead);
    board_reframe(&forcing->free, room, &forced.free);
}
