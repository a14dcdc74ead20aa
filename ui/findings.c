/* Works out what follows from the model's state: how much of the chain holds, and its orphans. */
#include "ui/model.h"

static bool leads_on(const Workspace *work, int generation) {
    Board child;
    space_step(work->puzzle.space, &work->chain.board[generation], &child);
    return board_equal(&child, workspace_board(work, generation - 1));
}

static bool obeys_pins(const PinMap *pins, const Chain *chain, int generation) {
    Board obeying;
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
           obeys_pins(&findings->pins, chain, findings->sound + 1))
        findings->sound++;
    findings->broken_pins = pin_map_broken(&findings->pins, chain);
}

/* Makes inspection `slot` the one for this generation, keeping what is known of an unchanged board.
 */
static void inspect(Model *model, int slot, int generation) {
    Findings *findings = &model->findings;
    const Workspace *work = &model->state.work;
    const Board *board = workspace_board(work, generation);
    Inspection *inspection = &findings->inspections[slot];
    if (slot < findings->inspection_count && inspection->generation == generation &&
        board_equal(&inspection->board, board))
        return;
    inspection->generation = generation;
    inspection->hunted = false;
    board_copy(&inspection->board, board);
    orphans_match(model->opening->match_catalogue ? model->opening->catalogue : NULL,
                  work->puzzle.space, board, &inspection->orphans);
}

void findings_mark_orphans(Model *model) {
    Findings *findings = &model->findings;
    const Puzzle *puzzle = &model->state.work.puzzle;
    chain_init(&findings->orphan_marks, puzzle->space, puzzle->delta);
    for (int i = 0; i < findings->inspection_count; i++) {
        const Inspection *inspection = &findings->inspections[i];
        for (int k = 0; k < inspection->orphans.count; k++)
            shape_mark(&inspection->orphans.items[k].shape, puzzle->space,
                       &findings->orphan_marks.board[inspection->generation]);
    }
}

void findings_update(Model *model) {
    Findings *findings = &model->findings;
    const Workspace *work = &model->state.work;
    pin_map_init(&findings->pins, &work->pins, work->puzzle.space, work->puzzle.delta);
    measure_chain(findings, work);
    int count = 0;
    for (int g = 0; g <= work->chain.depth && count < MOST_INSPECTIONS; g++)
        if (g == work->chain.depth || !leads_on(work, g + 1))
            inspect(model, count++, g);
    findings->inspection_count = count;
    findings_mark_orphans(model);
}
