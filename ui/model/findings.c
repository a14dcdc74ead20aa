#include "ui/model/findings.h"

#include "life/symmetry.h"
#include "pins/pin_resolve.h"

static bool leads_on(const Workspace *work, int generation) {
    LOCAL_BOARD(child);
    space_step(work->puzzle.space, &work->chain.board[generation], &child);
    return generation == 1 ? target_misses(&work->puzzle.target, &child, NULL) == 0
                           : board_equal(&child, &work->chain.board[generation - 1]);
}

static bool obeys_terms(const PinMap *pins, const Workspace *work, int generation) {
    const Chain *chain = &work->chain;
    if (!symmetry_holds(&pins->space, &chain->board[generation]) ||
        (generation == work->puzzle.delta &&
         space_excess(&pins->space, &chain->board[generation]) > 0))
        return false;
    LOCAL_BOARD(obeying);
    board_copy(&obeying, &chain->board[generation]);
    pin_map_impose(pins, generation, &obeying);
    return board_equal(&obeying, &chain->board[generation]);
}

static void measure_chain(Findings *findings, const Workspace *work) {
    const Chain *chain = &work->chain;
    findings->unbroken = int_min(1, chain->depth);
    while (findings->unbroken < chain->depth && leads_on(work, findings->unbroken + 1))
        findings->unbroken++;
    findings->sound = 0;
    while (findings->sound < chain->depth && leads_on(work, findings->sound + 1) &&
           obeys_terms(&findings->pins, work, findings->sound + 1))
        findings->sound++;
    findings->broken_pins = pin_map_broken(&findings->pins, chain);
    findings->preferences = preferences_count(pin_map_if_any(&findings->soft), chain);
}

/* Makes end `slot` the one for this generation, keeping what is known of an unchanged board.
 */
static void take_end(Model *model, int slot, int generation) {
    Findings *findings = &model->findings;
    const Workspace *work = &model->state->work;
    const Board *board = workspace_board(work, generation);
    ChainEnd *end = &findings->ends[slot];
    const Board *dont_care = target_dont_care_in(&work->puzzle.target, generation);
    LOCAL_BOARD(either_way);
    board_reframe(&either_way, board->box, dont_care ? dont_care : &either_way);
    if (slot < findings->end_count && end->generation == generation &&
        board_equal(&end->board, board) && board_equal(&end->dont_care, &either_way))
        return;
    end->generation = generation;
    end->hunted = false;
    board_copy(&end->board, board);
    board_copy(&end->dont_care, &either_way);
    orphans_match(model_catalogue(model), work->puzzle.space, board, dont_care, &end->orphans);
}

static void mark_orphans(Model *model) {
    Findings *findings = &model->findings;
    const Puzzle *puzzle = &model->state->work.puzzle;
    marks_init(&findings->orphan_marks, puzzle->space, puzzle->delta);
    for (int i = 0; i < findings->end_count; i++) {
        const ChainEnd *end = &findings->ends[i];
        for (int k = 0; k < end->orphans.count; k++)
            shape_mark(&end->orphans.items[k].shape, puzzle->space,
                       &findings->orphan_marks.at[end->generation]);
    }
}

static void find_pinned_always(Findings *findings, const Workspace *work) {
    Board *cells = &findings->pinned_always;
    board_init(cells, space_box(work->puzzle.space, MAX_DELTA));
    pins_resolve(&(PinResolution){&work->pins, work->puzzle.space, MAX_DELTA,
                                  .by_state = {[PIN_DEAD] = cells, [PIN_ALIVE] = cells}});
    symmetry_close(&work->puzzle.space, cells);
}

const PinMap *findings_pins(Model *model) {
    Findings *findings = &model->findings;
    const Workspace *work = &model->state->work;
    if (!space_equal(findings->pins.space, work->puzzle.space))
        findings->end_count = 0;
    if (findings->pins.dead.depth != work->puzzle.delta ||
        !space_equal(findings->pins.space, work->puzzle.space) ||
        !pins_equal(&findings->pins_resolved, &work->pins)) {
        pin_map_init(&findings->pins, &work->pins, work->puzzle.space, work->puzzle.delta);
        pin_map_init_soft(&findings->soft, &work->pins, work->puzzle.space, work->puzzle.delta);
        pins_copy(&findings->pins_resolved, &work->pins);
        find_pinned_always(findings, work);
    }
    return &findings->pins;
}

void findings_update(Model *model) {
    Findings *findings = &model->findings;
    const Workspace *work = &model->state->work;
    findings_pins(model);
    measure_chain(findings, work);
    findings->stuck.behind.count = 0;
    if (model->state->status.verdict.outcome == OUTCOME_CLOSEST)
        stuck_locate(&work->puzzle, &work->pins, &findings->pins, &work->chain, &findings->stuck);
    if (model->state->status.verdict.outcome == OUTCOME_IMPOSSIBLE)
        findings->clash = clash_describe(&work->puzzle, &work->pins, &model->state->conflict);
    int count = 0;
    for (int g = 0; g <= work->chain.depth && count < MOST_ENDS; g++)
        if (g == work->chain.depth || !leads_on(work, g + 1))
            take_end(model, count++, g);
    findings->end_count = count;
    mark_orphans(model);
}

void findings_take_orphans(Model *model, int generation, const Orphans *orphans, HuntStage stage) {
    for (int i = 0; i < model->findings.end_count; i++) {
        ChainEnd *end = &model->findings.ends[i];
        if (end->generation == generation) {
            orphans_copy(&end->orphans, orphans);
            end->hunted = stage == HUNT_OVER;
        }
    }
    mark_orphans(model);
}

void findings_free(Findings *findings) {
    pins_free(&findings->pins_resolved);
    pin_map_free(&findings->pins);
    pin_map_free(&findings->soft);
    board_free(&findings->pinned_always);
    stuck_free(&findings->stuck);
    marks_free(&findings->orphan_marks);
    for (int i = 0; i < MOST_ENDS; i++) {
        board_free(&findings->ends[i].board);
        board_free(&findings->ends[i].dont_care);
        orphans_free(&findings->ends[i].orphans);
    }
}
