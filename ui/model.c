#include "ui/model.h"

#include "life/memory.h"
#include "ui/row.h"

#include <stdlib.h>
#include <string.h>

Model *model_new(Opening *opening) {
    Model *model = memory_new(1, sizeof *model);
    model->opening = opening;
    model->busy_seconds = -1;
    opening->method.natural = true;
    model->row_verdicts = row_verdicts_new(opening);
    model_open_puzzle(model, opening->index);
    return model;
}

static void free_sheets(Model *model) {
    while (model->sheet_count > 0)
        sheet_free(model->sheets[--model->sheet_count]);
}

void model_free(Model *model) {
    solve_all_free(model->solve_all);
    free_sheets(model);
    free(model->sheets);
    listing_free(&model->listing);
    state_free(&model->state);
    pins_free(&model->findings.pins_resolved);
    pin_map_free(&model->findings.pins);
    marks_free(&model->findings.orphan_marks);
    for (int i = 0; i < MOST_ENDS; i++) {
        board_free(&model->findings.ends[i].board);
        orphans_free(&model->findings.ends[i].orphans);
    }
    for (int g = 0; g <= MAX_DELTA; g++)
        likelihood_free(&model->map.maps.of[g]);
    forced_free(&model->forced.cells);
    board_free(&model->trail.culprit);
    row_verdicts_free(model->row_verdicts);
    free(model);
}

static void refresh(Model *model) {
    const Puzzle *puzzle = &model->state.work.puzzle;
    model->revision++;
    model->focus = int_min(model->focus, puzzle->delta);
    model->cursor = box_clamp(space_room(puzzle->space, puzzle->delta), model->cursor);
    findings_update(model);
}

static void pose_question(Model *model) {
    model->question++;
    model->starts_counted = -1;
    memset(model->map.maps.has, 0, sizeof model->map.maps.has);
    model->trail.retreats = model->trail.stuck_at = 0;
    model->trail.slow = true;
    refresh(model);
}

void model_commit(Model *model) {
    sheet_push(model->sheets[model->index], &model->state);
    pose_question(model);
}

void model_amend(Model *model) {
    sheet_amend(model->sheets[model->index], &model->state);
    refresh(model);
}

void model_drop_requests(Model *model) {
    model->alternatives_wanted = 0;
    model->count_wanted = false;
    model->playing = false;
    model->selecting = false;
}

static void restore(Model *model) {
    snapshot_restore(sheet_current(model->sheets[model->index]), &model->state);
    model_drop_requests(model);
    pose_question(model);
}

void model_travel(Model *model, int direction) {
    Sheet *sheet = model->sheets[model->index];
    if (direction < 0 ? sheet->step == 0 : sheet->step + 1 == sheet->steps.count) {
        MODEL_SAY(model, "nothing to %s", direction < 0 ? "undo" : "redo");
        return;
    }
    sheet->step = direction < 0 ? sheet->step - 1 : sheet->step + 1;
    restore(model);
}

/* A chain from a file is shown as it is, even if it is wrong; anything less is searched for. */
static void begin_state(Model *model) {
    const Opening *opening = model->opening;
    State *state = &model->state;
    Workspace *work = &state->work;
    for (size_t i = 0; i < opening->pins.count; i++)
        pins_append(&work->pins, opening->pins.items[i]);
    LOCAL_BOARD(start);
    bool given = row_solved_in_batch(model, model->index, &start) ||
                 (opening->solution && solution_start(opening->solution, work->puzzle.id, &start));
    if (given) {
        chain_from_start(&work->chain, work->puzzle.space, work->puzzle.delta, &start);
        work->toggled.depth = 0;
    } else if (opening->solution) {
        MODEL_WARN(model, "the solution has no start for this puzzle, so it is searched for");
    }
    state->standing =
        (Standing){.verdict = verdict_of_chain(&work->puzzle, findings_pins(model), &work->chain)};
    if (!given && !state_has_toggles(state) && state->standing.verdict.outcome == OUTCOME_UNDECIDED)
        state->standing.need = NEED_SEARCH;
    state->edit = 0;
    chain_init(&state->before, work->puzzle.space, 0);
    state_clear_conflict(state);
}

void model_open_puzzle(Model *model, size_t index) {
    model->sheets =
        memory_reserve(model->sheets, &model->sheet_capacity, index + 1, sizeof(Sheet *));
    while (model->sheet_count <= index)
        model->sheets[model->sheet_count++] = NULL;
    model->index = index;
    document_workspace(model->opening->document, index, &model->state.work);
    if (!row_sheet(model, index)) {
        sheet_free(model->sheets[index]);
        begin_state(model);
        model->sheets[index] = sheet_new(&model->state);
    }
    model->focus = model->show_truth ? MAX_DELTA : 0;
    model->newest_shown = 1;
    restore(model);
}

void model_open_document(Model *model, Document *document) {
    Opening *opening = model->opening;
    free_sheets(model);
    solve_all_free(model->solve_all);
    model->solve_all = NULL;
    listing_free(&model->listing);
    document_free(opening->document);
    solution_free(opening->solution);
    pins_free(&opening->pins);
    opening->document = document;
    opening->solution = NULL;
    opening->pins_path = opening->solution_path = NULL;
    row_verdicts_free(model->row_verdicts);
    model->row_verdicts = row_verdicts_new(opening);
    model->load_error.text[0] = '\0';
    model->opened_another = true;
    model->findings.end_count = 0;
    model->show_truth = false;
    model->cursor = (Cell){0, 0};
    model->mode = MODE_BOARDS;
    model_open_puzzle(model, 0);
}

void model_load(Model *model, double seconds) {
    Document *document = model->opening->document;
    Deadline deadline = deadline_in(seconds, NULL);
    while (document_loading(document) && !deadline_passed(deadline))
        if (!document_load_more(document, &model->load_error))
            MODEL_WARN(model, "%s", model->load_error.text);
}

bool model_find(Model *model, int64_t id, size_t *index) {
    while (!puzzle_set_find(model_set(model), id, index)) {
        if (!document_loading(model->opening->document))
            return false;
        model_load(model, 0.001);
    }
    return true;
}

int model_unsaved_count(const Model *model) {
    int count = 0;
    for (size_t i = 0; i < model->sheet_count; i++)
        count += model->sheets[i] && sheet_unsaved(model->sheets[i]);
    return count;
}
