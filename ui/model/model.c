#include "ui/model/model.h"

#include "life/memory.h"
#include "ui/model/row.h"

#include <stdlib.h>
#include <string.h>

Model *model_new(ExplorerConfig *config) {
    Model *model = memory_new(1, sizeof *model);
    model->config = config;
    model->busy_seconds = -1;
    config->method.natural = true;
    model->row_verdicts = row_verdicts_new(config);
    model_open_puzzle(model, config->index);
    return model;
}

static void free_histories(Model *model) {
    while (model->history_count > 0)
        history_free(model->histories[--model->history_count]);
}

void model_free(Model *model) {
    solve_all_free(model->solve_all);
    free_histories(model);
    free(model->histories);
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
    board_free(&model->stepwise.dead_end_cells);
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
    model->stepwise.retreats = model->stepwise.stuck_at = 0;
    model->stepwise.slow = true;
    refresh(model);
}

void model_commit(Model *model) {
    history_push(model->histories[model->index], &model->state);
    pose_question(model);
}

void model_amend(Model *model) {
    history_amend(model->histories[model->index], &model->state);
    refresh(model);
}

void model_drop_requests(Model *model) {
    model->alternatives_wanted = 0;
    model->count_wanted = false;
    model->playing = false;
    model->selecting = false;
}

static void restore(Model *model) {
    snapshot_restore(history_current(model->histories[model->index]), &model->state);
    model_drop_requests(model);
    pose_question(model);
}

void model_travel(Model *model, int direction) {
    History *history = model->histories[model->index];
    if (direction < 0 ? history->step == 0 : history->step + 1 == history->steps.count) {
        MODEL_SAY(model, "nothing to %s", direction < 0 ? "undo" : "redo");
        return;
    }
    history->step = direction < 0 ? history->step - 1 : history->step + 1;
    restore(model);
}

/* A chain from a file is shown as it is, even if it is wrong; anything less is searched for. */
static void begin_state(Model *model) {
    const ExplorerConfig *config = model->config;
    State *state = &model->state;
    Workspace *work = &state->work;
    for (size_t i = 0; i < config->pins.count; i++)
        pins_append(&work->pins, config->pins.items[i]);
    LOCAL_BOARD(start);
    bool given = row_solved_in_batch(model, model->index, &start) ||
                 (config->solution && solution_start(config->solution, work->puzzle.id, &start));
    if (given) {
        chain_from_start(&work->chain, work->puzzle.space, work->puzzle.delta, &start);
        work->toggled.depth = 0;
    } else if (config->solution) {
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
    model->histories =
        memory_reserve(model->histories, &model->history_capacity, index + 1, sizeof(History *));
    while (model->history_count <= index)
        model->histories[model->history_count++] = NULL;
    model->index = index;
    document_workspace(model->config->document, index, &model->state.work);
    if (!row_history(model, index)) {
        history_free(model->histories[index]);
        begin_state(model);
        model->histories[index] = history_new(&model->state);
    }
    model->focus = model->show_truth ? MAX_DELTA : 0;
    model->newest_shown = 1;
    restore(model);
}

void model_open_document(Model *model, Document *document) {
    ExplorerConfig *config = model->config;
    free_histories(model);
    solve_all_free(model->solve_all);
    model->solve_all = NULL;
    listing_free(&model->listing);
    document_free(config->document);
    solution_free(config->solution);
    pins_free(&config->pins);
    config->document = document;
    config->solution = NULL;
    config->pins_path = config->solution_path = NULL;
    row_verdicts_free(model->row_verdicts);
    model->row_verdicts = row_verdicts_new(config);
    model->load_error.text[0] = '\0';
    model->opened_another = true;
    model->findings.end_count = 0;
    model->show_truth = false;
    model->cursor = (Cell){0, 0};
    model->mode = MODE_BOARDS;
    model_open_puzzle(model, 0);
}

void model_load(Model *model, double seconds) {
    Document *document = model->config->document;
    Deadline deadline = deadline_in(seconds, NULL);
    while (document_loading(document) && !deadline_passed(deadline))
        if (!document_load_more(document, &model->load_error))
            MODEL_WARN(model, "%s", model->load_error.text);
}

bool model_find(Model *model, int64_t id, size_t *index) {
    while (!puzzle_set_find(model_set(model), id, index)) {
        if (!document_loading(model->config->document))
            return false;
        model_load(model, 0.001);
    }
    return true;
}

int model_unsaved_count(const Model *model) {
    int count = 0;
    for (size_t i = 0; i < model->history_count; i++)
        count += model->histories[i] && history_unsaved(model->histories[i]);
    return count;
}
