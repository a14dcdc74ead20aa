#include "solver/analysis/stuck.h"

#include "solver/analysis/conflict.h"
#include "solver/search/search.h"

void stuck_free(Stuck *stuck) {
    pins_free(&stuck->behind);
}

void lift_free(Lift *lift) {
    chain_free(&lift->chain);
}

/* Of `candidates`, the first that has the most wrong cells round it. */
static Cell amid_most_wrong(Space space, const Board *candidates, const Board *wrong) {
    enum { RADIUS = 2 };
    Cell best = {0};
    int most = 0;
    BOARD_EACH (cell, candidates) {
        Box round = box_around(cell, RADIUS);
        int count = 0;
        BOX_EACH (other, round)
            count += board_get(wrong, space_wrap(space, other));
        best = count > most ? cell : best;
        most = int_max(most, count);
    }
    return best;
}

void stuck_locate(const Puzzle *puzzle, const Pins *pins, const PinMap *map, const Chain *closest,
                  Stuck *stuck) {
    Space space = puzzle->space;
    LOCAL_BOARD(wrong);
    target_misses(&puzzle->target, &closest->board[0], &wrong);

    LOCAL_MARKS(causes);
    LOCAL_BOARD(reach);
    marks_init(&causes, space, puzzle->delta);
    board_copy(&reach, &wrong);
    for (int g = 1; g <= puzzle->delta; g++) {
        space_near(space, g, &reach, 1, &reach);
        board_copy(&causes.at[g], &map->dead.at[g]);
        board_or(&causes.at[g], &map->alive.at[g]);
        board_and(&causes.at[g], &reach);
    }
    LOCAL_CONFLICT(conflict);
    conflict_from_proof(pins, space, &causes, &conflict);
    pins_copy(&stuck->behind, &conflict.pins);

    board_init(&reach, space_box(space, puzzle->delta));
    for (int g = puzzle->delta; g >= 1; g--) {
        board_or(&reach, &causes.at[g]);
        space_near(space, g - 1, &reach, 1, &reach);
    }
    board_and(&reach, &wrong);
    stuck->near = amid_most_wrong(space, board_is_empty(&reach) ? &wrong : &reach, &wrong);
}

/* The user is likeliest to regret the latest pin, so that pin is lifted first. It is tried even if
 * time is up, since the earlier chain may need no search. */
void stuck_try_lifting(SolverCache *cache, const Question *question, const Pins *pins,
                       const Stuck *stuck, const Chain *earlier, Lift *lift) {
    Pins others = {0};
    LOCAL_PIN_MAP(map);
    LOCAL_ANSWER(answer);
    int tries = int_min((int)stuck->behind.count, question->policy.most_lifts);
    lift->found = false;
    for (int i = 0;
         i < tries && !lift->found && (i == 0 || !deadline_passed(question->run.deadline)); i++) {
        lift->pin = stuck->behind.items[stuck->behind.count - 1 - (size_t)i];
        pins_copy(&others, pins);
        pins_remove(&others, &(Pins){&lift->pin, 1, 1});
        pin_map_init(&map, &others, question->problem.puzzle->space,
                     question->problem.puzzle->delta);
        bool exact =
            verdict_of_chain(question->problem.puzzle, &map, earlier).outcome == OUTCOME_SOLVED;
        Question without =
            question_aside(question,
                           (Problem){question->problem.puzzle, &map,
                                     .hint = exact ? earlier : question->problem.hint},
                           deadline_share(question->run.deadline, 1.0 / int_min(tries - i, 3)));
        without.policy.most_rounds = question->policy.lift_rounds;
        search_run(cache, &without, &answer);
        lift->found = answer.verdict.outcome == OUTCOME_SOLVED;
    }
    if (lift->found)
        chain_copy(&lift->chain, &answer.chain);
    pins_free(&others);
}
