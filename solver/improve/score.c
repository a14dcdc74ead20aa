#include "solver/improve/score.h"

static const Board *hinted_start(const SearchState *search) {
    const Chain *hint = search->problem.hint;
    return hint && hint->depth == search->delta ? &hint->board[search->delta] : NULL;
}

Score score_chain(const SearchState *search, const Chain *chain) {
    const Board *start = &chain->board[search->delta];
    const Problem *problem = &search->problem;
    return (Score){{
        [FAULT_BROKEN] = pin_map_broken(&search->pins, chain) + space_excess(&search->space, start),
        [FAULT_WRONG] = target_misses(&problem->puzzle->target, &chain->board[0], NULL),
        [FAULT_UNMET] = problem->soft ? pin_map_broken(problem->soft, chain) : 0,
        [FAULT_CHANGED] = hinted_start(search) ? board_distance(start, hinted_start(search)) : 0,
    }};
}

int score_compare(Score a, Score b) {
    for (Fault fault = 0; fault < FAULT_KINDS; fault++)
        if (a.of[fault] != b.of[fault])
            return a.of[fault] - b.of[fault];
    return 0;
}

Fault score_worst(Score score) {
    Fault fault = 0;
    while (fault < FAULT_KINDS && score.of[fault] == 0)
        fault++;
    return fault;
}

static void add_breaches(const PinMap *pins, const Chain *chain, Board *cells) {
    LOCAL_BOARD(breaches);
    for (int g = 0; g <= chain->depth; g++) {
        board_copy(&breaches, &chain->board[g]);
        pin_map_impose(pins, g, &breaches);
        board_xor(&breaches, &chain->board[g]);
        board_reframe(&breaches, cells->box, &breaches);
        board_or(cells, &breaches);
    }
}

void score_locate(const SearchState *search, const Chain *chain, Fault fault, Board *cells) {
    const Board *start = &chain->board[search->delta];
    board_init(cells, start->box);
    if (fault == FAULT_BROKEN) {
        add_breaches(&search->pins, chain, cells);
        if (space_excess(&search->space, start) > 0)
            board_or(cells, start);
    } else if (fault == FAULT_WRONG) {
        target_misses(&search->problem.puzzle->target, &chain->board[0], cells);
        board_reframe(cells, start->box, cells);
    } else if (fault == FAULT_UNMET) {
        add_breaches(search->problem.soft, chain, cells);
    } else if (fault == FAULT_CHANGED) {
        board_copy(cells, start);
        board_xor(cells, hinted_start(search));
    }
}
