#include "solver/batch/shortcut.h"

#include "solver/batch/island.h"
#include "solver/search/search.h"
#include "solver/state/periodic.h"

typedef struct {
    SolverCache *cache;
    StartCache *start_cache;
    const Question *question;
    Answer *answer;
} ShortcutSearch;

static bool look_up(const ShortcutSearch *shortcut, const Board *cells, StartKey key,
                    Board *start) {
    const Question *question = shortcut->question;
    return periodic_start(question->problem.puzzle->space, cells, key.delta,
                          policy_new(question->policy.changes).longest_period, start) ||
           start_cache_find(shortcut->start_cache, (StartKey){SOURCE_TRAINING, key.delta, key.pose},
                            start) ||
           start_cache_find(shortcut->start_cache, key, start);
}

static void pose_chain(void (*move)(Pose, const Board *, Board *), Pose pose, Chain *chain) {
    for (int g = 0; chain->depth > 0 && g <= chain->depth; g++)
        move(pose, &chain->board[g], &chain->board[g]);
}

/* Searches for `cells` in their standard pose, and leaves the shortcut's answer in that pose.
 * `start`, if one is found, and `lead` are in the pose that `cells` has. */
static void search_posed(const ShortcutSearch *shortcut, Question question, const Board *cells,
                         StartKey key, Chain *lead, Board *start) {
    LOCAL_PUZZLE(posed);
    posed = (Puzzle){(int64_t)key.pose.key, key.delta, .space = question.problem.puzzle->space};
    pose_to_standard(key.pose, cells, &posed.target.live);
    question.problem.puzzle = &posed;
    LOCAL_PIN_MAP(no_pins);
    pin_map_init(&no_pins, &(Pins){0}, posed.space, posed.delta);
    question.problem.pins = &no_pins;
    pose_chain(pose_to_standard, key.pose, lead);
    search_carry_on(shortcut->cache, &question, lead, shortcut->answer);
    pose_chain(pose_from_standard, key.pose, lead);
    solver_cache_drop_formulas(shortcut->cache);
    if (shortcut->answer->chain.depth > 0)
        pose_from_standard(key.pose, &shortcut->answer->chain.board[key.delta], start);
    /* A start from the cache costs no work. Under a limit on work, a row's result would then depend
     * on which rows the threads had finished before it. */
    if (shortcut->answer->verdict.outcome == OUTCOME_SOLVED && !question.run.deadline.limited)
        start_cache_keep(shortcut->start_cache, key, start);
}

static bool solve_island(const ShortcutSearch *shortcut, const Board *island, Board *start) {
    Question question = *shortcut->question;
    StartKey key = {SOURCE_ISLANDS, question.problem.puzzle->delta, pose_find(island)};
    if (look_up(shortcut, island, key, start))
        return true;
    if (board_population(island) > question.policy.largest_island)
        return false;
    question.policy.most_rounds = 1;
    question.run.deadline = deadline_share(question.run.deadline, 0.25);
    LOCAL_CHAIN(lead);
    search_posed(shortcut, question, island, key, &lead, start);
    return shortcut->answer->verdict.outcome == OUTCOME_SOLVED;
}

/* The largest island goes first. It is the likeliest to fail, and then the others need no
 * search. */
static bool join_islands(const ShortcutSearch *shortcut, Board *start) {
    const Puzzle *puzzle = shortcut->question->problem.puzzle;
    /* Each island takes passes over the whole board, and a large board has thousands of them. */
    if (box_area(puzzle->target.live.box) > shortcut->question->policy.tiled_cells)
        return false;
    LOCAL_BOARD(rest);
    LOCAL_BOARD(island);
    LOCAL_BOARD(largest);
    board_init(&largest, puzzle->target.live.box);
    for (board_copy(&rest, &puzzle->target.live); island_take(puzzle->space, &rest, &island);)
        if (board_population(&island) > board_population(&largest))
            board_copy(&largest, &island);
    board_copy(&rest, &puzzle->target.live);
    board_subtract(&rest, &largest);
    if (board_is_empty(&rest) || !solve_island(shortcut, &largest, start))
        return false;
    while (island_take(puzzle->space, &rest, &island)) {
        LOCAL_BOARD(part);
        if (!solve_island(shortcut, &island, &part))
            return false;
        board_or(start, &part);
    }
    return true;
}

/* Makes the start the answer, and says whether it is exact and obeys the pins. */
static bool holds(const ShortcutSearch *shortcut, const Board *start) {
    const Puzzle *puzzle = shortcut->question->problem.puzzle;
    Answer *answer = shortcut->answer;
    answer->verdict =
        verdict_of_start(puzzle, shortcut->question->problem.pins, start, &answer->chain);
    return answer->verdict.outcome == OUTCOME_SOLVED;
}

void shortcut_search(SolverCache *cache, StartCache *start_cache, const Question *question,
                     Chain *lead, Answer *answer) {
    const Puzzle *puzzle = question->problem.puzzle;
    ShortcutSearch shortcut = {cache, start_cache, question, answer};
    StartKey key = {SOURCE_BOARDS, puzzle->delta, pose_find(&puzzle->target.live)};
    LOCAL_BOARD(start);
    if ((look_up(&shortcut, &puzzle->target.live, key, &start) && holds(&shortcut, &start)) ||
        (question->run.first_round == 0 && join_islands(&shortcut, &start) &&
         holds(&shortcut, &start)))
        return;
    /* Pins and edges stay where they are, so with them the pose matters. */
    if (!space_wraps(puzzle->space) || pin_map_demands(question->problem.pins, puzzle->delta)) {
        search_carry_on(cache, question, lead, answer);
        return;
    }
    search_posed(&shortcut, *question, &puzzle->target.live, key, lead, &start);
    Verdict verdict = answer->verdict;
    if (answer->chain.depth > 0)
        holds(&shortcut, &start);
    if (outcome_is_proof(verdict.outcome))
        answer->verdict = verdict;
}
