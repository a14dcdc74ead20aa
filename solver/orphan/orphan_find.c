#include "solver/orphan/orphan_find.h"

#include "solver/search/search.h"

void orphans_find(SolverCache *cache, const Question *question, const Board *board, int generation,
                  OrphanScope scope, Orphans *orphans, OrphanProgress *progress) {
    const Board *dont_care = target_dont_care_in(&question->problem.puzzle->target, generation);
    orphans_match(question->run.catalogue, question->problem.puzzle->space, board, dont_care,
                  orphans);
    if (progress && orphans->count > 0)
        progress(question->run.context, orphans);
    if (scope == ORPHANS_ALL || (scope == ORPHANS_ANY && orphans->count == 0))
        orphans_hunt(cache, question, board, dont_care, orphans, progress);
}

bool orphans_settle_parent(SolverCache *cache, const Question *question, Orphans *orphans) {
    Space space = question->problem.puzzle->space;
    if (orphans->ancestry != ANCESTRY_HAS_PARENT || space.edges != EDGES_PLANE)
        return orphans->ancestry == ANCESTRY_HAS_PARENT;
    LOCAL_PUZZLE(finite);
    LOCAL_PIN_MAP(no_pins);
    LOCAL_ANSWER(answer);
    puzzle_copy(&finite, question->problem.puzzle);
    int margin =
        int_min(int_max(space_reach(space, &finite.target.live), 0) + PLANE_PADDING, MAX_MARGIN);
    space = space_resized(space, EDGES_PLANE, space_target_box(space));
    space.margin = margin;
    finite.delta = 1;
    puzzle_set_space(&finite, space);
    pin_map_init(&no_pins, &(Pins){0}, space, 1);
    Question aside = question_aside(question, (Problem){&finite, .pins = &no_pins},
                                    deadline_share(question->run.deadline, 0.5));
    search_run(cache, &aside, &answer);
    if (answer.verdict.outcome != OUTCOME_SOLVED)
        return false;
    const Board *parent = &answer.chain.board[1];
    board_reframe(&orphans->parent,
                  board_is_empty(parent) ? space_target_box(space) : board_live_box(parent),
                  parent);
    return true;
}
