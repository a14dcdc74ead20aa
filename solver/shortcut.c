#include "solver/shortcut.h"

#include "life/island.h"
#include "solver/search.h"
#include "solver/tuning.h"

typedef struct {
    Solver *solver;
    Recall *recall;
    const Question *question;
    Answer *answer;
} Errand;

/* Still lifes, oscillators and spaceships: if the cells come again in another pose, then the
 * opposite move takes them as far into the past. */
static bool rewind_cycle(Space space, const Board *cells, Cue cue, Board *start) {
    LOCAL_BOARD(later);
    board_copy(&later, cells);
    for (int period = 1; period <= TUNING.longest_period; period++) {
        space_step(space, &later, &later);
        if (board_population(&later) != board_population(cells))
            continue;
        Pose pose = pose_find(&later);
        if (pose.key != cue.pose.key)
            continue;
        int back = 0;
        for (board_copy(start, cells); back < cue.delta; back += period) {
            pose_to_standard(pose, start, start);
            pose_from_standard(cue.pose, start, start);
        }
        for (; back > cue.delta; back--)
            space_step(space, start, start);
        return true;
    }
    return false;
}

static bool look_up(const Errand *errand, const Board *cells, Cue cue, Board *start) {
    return rewind_cycle(errand->question->puzzle->space, cells, cue, start) ||
           recall_find(errand->recall, (Cue){SHELF_TAUGHT, cue.delta, cue.pose}, start) ||
           recall_find(errand->recall, cue, start);
}

/* Leaves the answer as it is for the standard pose, and its start, if any, in the cells' own. */
static void search_posed(const Errand *errand, Question question, const Board *cells, Cue cue,
                         Board *start) {
    LOCAL_PUZZLE(posed);
    posed = (Puzzle){(int64_t)cue.pose.key, cue.delta, .space = question.puzzle->space};
    pose_to_standard(cue.pose, cells, &posed.target.live);
    question.puzzle = &posed;
    LOCAL_PIN_MAP(no_pins);
    pin_map_init(&no_pins, &(Pins){0}, posed.space, posed.delta);
    question.pins = &no_pins;
    search_run(errand->solver, &question, errand->answer);
    solver_forget(errand->solver);
    if (errand->answer->chain.depth > 0)
        pose_from_standard(cue.pose, &errand->answer->chain.board[cue.delta], start);
    if (errand->answer->verdict.outcome == OUTCOME_SOLVED)
        recall_keep(errand->recall, cue, start);
}

static bool solve_island(const Errand *errand, const Board *island, Board *start) {
    Question question = *errand->question;
    Cue cue = {SHELF_ISLANDS, question.puzzle->delta, pose_find(island)};
    if (look_up(errand, island, cue, start))
        return true;
    if (board_population(island) > TUNING.largest_island)
        return false;
    question.most_rounds = 1;
    question.deadline = deadline_share(question.deadline, 0.25);
    search_posed(errand, question, island, cue, start);
    return errand->answer->verdict.outcome == OUTCOME_SOLVED;
}

/* The largest goes first, since it is the likeliest to make the others pointless. */
static bool join_islands(const Errand *errand, Board *start) {
    const Puzzle *puzzle = errand->question->puzzle;
    LOCAL_BOARD(rest);
    LOCAL_BOARD(island);
    LOCAL_BOARD(largest);
    board_init(&largest, puzzle->target.live.box);
    for (board_copy(&rest, &puzzle->target.live); island_take(puzzle->space, &rest, &island);)
        if (board_population(&island) > board_population(&largest))
            board_copy(&largest, &island);
    board_copy(&rest, &puzzle->target.live);
    board_subtract(&rest, &largest);
    if (board_is_empty(&rest) || !solve_island(errand, &largest, start))
        return false;
    while (island_take(puzzle->space, &rest, &island)) {
        LOCAL_BOARD(part);
        if (!solve_island(errand, &island, &part))
            return false;
        board_or(start, &part);
    }
    return true;
}

/* Makes the start the answer, and says whether it is exact and obeys the pins. */
static bool holds(const Errand *errand, const Board *start) {
    const Puzzle *puzzle = errand->question->puzzle;
    Answer *answer = errand->answer;
    answer->verdict = verdict_of_start(puzzle, errand->question->pins, start, &answer->chain);
    return answer->verdict.outcome == OUTCOME_SOLVED;
}

void shortcut_search(Solver *solver, Recall *recall, const Question *question, Answer *answer) {
    const Puzzle *puzzle = question->puzzle;
    Errand errand = {solver, recall, question, answer};
    Cue cue = {SHELF_BOARDS, puzzle->delta, pose_find(&puzzle->target.live)};
    LOCAL_BOARD(start);
    if ((look_up(&errand, &puzzle->target.live, cue, &start) && holds(&errand, &start)) ||
        (question->first_round == 0 && join_islands(&errand, &start) && holds(&errand, &start)))
        return;
    /* Pins and edges stay where they are, so with them the pose matters. */
    if (!space_wraps(puzzle->space) || pin_map_demands(question->pins, puzzle->delta)) {
        search_run(solver, question, answer);
        return;
    }
    search_posed(&errand, *question, &puzzle->target.live, cue, &start);
    Verdict verdict = answer->verdict;
    if (answer->chain.depth > 0)
        holds(&errand, &start);
    if (outcome_is_proof(verdict.outcome))
        answer->verdict = verdict;
}
