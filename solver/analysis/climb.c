#include "solver/analysis/climb.h"

#include "solver/search/search.h"
#include "solver/tuning.h"

void record_free(Record *record) {
    puzzle_free(&record->puzzle);
    chain_free(&record->chain);
}

/* How far a board's life reaches past the target's box. */
static int reach_of(Space space, const Board *board) {
    Box live = board_live_box(board);
    return int_max(int_max(-live.top, -live.left), int_max(live.top + live.height - space.height,
                                                           live.left + live.width - space.width));
}

static void widen(Puzzle *puzzle, Chain *chain, int margin) {
    Space space = puzzle->space;
    space.margin = int_clamp(margin, space.margin, MAX_MARGIN);
    puzzle_set_space(puzzle, space);
    chain_reframe(chain, space);
}

Verdict climb_run(SolverCache *cache, const Question *question, const Climb *climb, Record *record,
                  Space *last) {
    LOCAL_PUZZLE(puzzle);
    LOCAL_CHAIN(hint);
    LOCAL_PIN_MAP(pins);
    LOCAL_ANSWER(answer);
    puzzle_copy(&puzzle, question->puzzle);
    if (question->hint)
        answer.verdict = verdict_of_chain(&puzzle, question->pins, question->hint);
    if (answer.verdict.outcome == OUTCOME_SOLVED)
        chain_copy(&hint, question->hint);
    else
        chain_init(&hint, puzzle.space, 0);
    puzzle_copy(&record->puzzle, &puzzle);
    chain_copy(&record->chain, &hint);

    bool may_widen = puzzle.space.edges == EDGES_PLANE && !climb->fixed_margin;
    while (hint.depth < MAX_DELTA) {
        puzzle.delta = hint.depth + 1;
        if (may_widen)
            widen(&puzzle, &hint,
                  reach_of(puzzle.space, &hint.board[hint.depth]) + TUNING.climb_room);
        pin_map_init(&pins, climb->pins, puzzle.space, puzzle.delta);
        Question deeper = {&puzzle,
                           &pins,
                           question->method,
                           question->deadline,
                           question->catalogue,
                           hint.depth > 0 ? &hint : NULL,
                           .climbing = true};
        deeper.method.natural = false;
        search_run(cache, &deeper, &answer);
        if (answer.verdict.outcome == OUTCOME_SOLVED) {
            chain_copy(&hint, &answer.chain);
            puzzle_copy(&record->puzzle, &puzzle);
            chain_copy(&record->chain, &hint);
            climb->recorded(question->context, record);
        } else if (outcome_is_proof(answer.verdict.outcome) && may_widen &&
                   puzzle.space.margin < MAX_MARGIN) {
            widen(&puzzle, &hint, 2 * puzzle.space.margin + 1);
        } else {
            break;
        }
    }
    *last = puzzle.space;
    return answer.verdict;
}
