/* Handlers for the list of pins. */
#include "formats/pins_file.h"
#include "ui/actions/actions.h"
#include "ui/model/transition.h"
#include "ui/terminal/keys.h"

static size_t chosen_place(const Model *model) {
    return (size_t)(model_chosen_pin(model) - model->state->work.pins.items);
}

static void find_on_board(Model *model) {
    const Pin *pin = model_chosen_pin(model);
    const Puzzle *puzzle = &model->state->work.puzzle;
    if (!pin)
        return;
    model->view.focus =
        pin->start ? puzzle->delta
                   : int_min(int_clamp(model->view.focus, pin->newest, pin->oldest), puzzle->delta);
    Pin carried = model_carried_pin(model);
    model->view.cursor = box_clamp(space_room(puzzle->space, puzzle->delta),
                                   pin_numbered(&carried, puzzle->space).first);
}

void pin_list_move(Model *model, int by) {
    int last = (int)model->state->work.pins.count - 1;
    model->view.chosen_pin = int_clamp(int_min(model->view.chosen_pin, last) + by, 0, last);
    find_on_board(model);
}

void pin_list_open(Model *model, int argument) {
    (void)argument;
    if (model->state->work.pins.count == 0) {
        MODEL_SAY_OFFERING(model, 'd', 'a', "there are no pins yet");
        return;
    }
    navigate_mode(model, MODE_PINS);
    model->view.selecting = false;
    pin_list_move(model, 0);
}

static bool has_pin(Model *model) {
    if (!model_chosen_pin(model))
        MODEL_SAY_OFFERING(model, PRESS_ESCAPE, 0, "there are no pins");
    return model_chosen_pin(model) != NULL;
}

/* With no new pin, deletes it. */
static void change(Model *model, const Pin *pin, const char *verb) {
    PinText text = pins_file_describe_briefly(pin ? pin : model_chosen_pin(model));
    transition_replace_pin(model, chosen_place(model), pin);
    TRANSITION_DESCRIBE(model, "%.24s \"%s\"", verb, text.text);
    find_on_board(model);
}

void pin_list_switch(Model *model, int argument) {
    (void)argument;
    if (!has_pin(model))
        return;
    Pin pin = *model_chosen_pin(model);
    pin.off = !pin.off;
    change(model, &pin, pin.off ? "switched off" : "switched on");
}

void pin_list_soften(Model *model, int argument) {
    (void)argument;
    if (!has_pin(model))
        return;
    Pin pin = *model_chosen_pin(model);
    pin.soft = !pin.soft;
    if (pin.state == PIN_FREE)
        MODEL_SAY(model, "this pin only frees cells, so it is neither hard nor soft");
    else
        change(model, &pin, pin.soft ? "softened the pin to" : "hardened the pin to");
}

void pin_list_pick_up(Model *model, int argument) {
    (void)argument;
    if (!has_pin(model))
        return;
    model->view.mode = MODE_MOVING;
    model->view.moved_by = (Cell){0, 0};
}

static void carry(Model *model, int rows, int columns) {
    Space space = model->state->work.puzzle.space;
    Pin carried = model_carried_pin(model);
    Pin moved = pin_moved(&carried, space, rows, columns);
    if (rows ? carried.all_rows : carried.all_columns)
        MODEL_SAY(model, "the pin covers all %s already", rows ? "rows" : "columns");
    else if (!pin_fits(&moved, space))
        MODEL_SAY(model, "the pin is at the edge of the board");
    else
        model->view.moved_by = cell_offset(model->view.moved_by, rows, columns);
    find_on_board(model);
}

void pin_list_carry_rows(Model *model, int by) {
    carry(model, by, 0);
}

void pin_list_carry_columns(Model *model, int by) {
    carry(model, 0, by);
}

void pin_list_put_down(Model *model, int in_new_place) {
    Pin pin = model_carried_pin(model);
    model->view.mode = MODE_PINS;
    if (in_new_place && !cell_equal(pin.first, model_chosen_pin(model)->first))
        change(model, &pin, "moved the pin to");
    find_on_board(model);
}

void pin_list_delete(Model *model, int argument) {
    (void)argument;
    if (has_pin(model))
        change(model, NULL, "deleted");
}

static bool move_to(Model *model, int newest, int oldest) {
    Pin pin = *model_chosen_pin(model);
    pin.start = false;
    pin.newest = newest;
    pin.oldest = oldest;
    if (newest < 1 || oldest > MAX_DELTA) {
        MODEL_WARN(model, "pins are for generations 1 to %d back", MAX_DELTA);
    } else if (!pin_fits(&pin, model->state->work.puzzle.space)) {
        MODEL_WARN(model, "generation -%d does not reach as far as this pin", oldest);
    } else {
        change(model, &pin, "moved the pin to");
        return true;
    }
    return false;
}

void pin_list_shift(Model *model, int older_by) {
    if (!has_pin(model))
        return;
    const Pin *pin = model_chosen_pin(model);
    if (pin->start)
        MODEL_SAY_OFFERING(model, 'g', 0, "this pin is on the start, whatever the delta");
    else if (pin->newest == 1 && pin->oldest == MAX_DELTA)
        MODEL_SAY_OFFERING(model, 'g', 0, "this pin holds in every generation");
    else
        move_to(model, pin->newest + older_by, pin->oldest + older_by);
}

/* The screen calls a generation -2, and a pins file 2. */
static bool scan_generation(const char **at, int *generation) {
    scan_literal(at, "-");
    return scan_int(at, 1, MAX_DELTA, generation);
}

static void generations_entered(Model *model, const char *text) {
    int first = 1;
    int last = MAX_DELTA;
    bool start = scan_word(&text, "start");
    bool good = start || scan_word(&text, "all");
    if (!good && scan_generation(&text, &first)) {
        last = first;
        good =
            !(scan_literal(&text, "-") || scan_word(&text, "to")) || scan_generation(&text, &last);
    }
    if (!good || !scan_end(&text)) {
        MODEL_REFUSE_TEXT(model, "give a number from 1 to %d, a range such as 2-3, all, or start",
                          MAX_DELTA);
    } else if (start) {
        Pin pin = pin_on_start(*model_chosen_pin(model));
        change(model, &pin, "moved the pin to");
    } else {
        model->view.prompt.refused = !move_to(model, int_min(first, last), int_max(first, last));
    }
}

void pin_list_ask_generations(Model *model, int argument) {
    (void)argument;
    if (has_pin(model))
        prompt_ask(&model->view.prompt, "generations back (such as 2, 2-3, all or start)", "",
                   generations_entered);
}

/* A selection cannot wrap, so it takes in the part before the seam. */
void pin_list_select(Model *model, int argument) {
    (void)argument;
    const Pin *pin = model_chosen_pin(model);
    const Puzzle *puzzle = &model->state->work.puzzle;
    if (pin) {
        Box area = pin_area(pin, puzzle->space);
        find_on_board(model);
        model->view.anchor =
            box_clamp(space_room(puzzle->space, puzzle->delta),
                      (Cell){area.top + area.height - 1, area.left + area.width - 1});
        model->view.selecting = box_area(area) > 1;
    }
    model->view.mode = MODE_BOARDS;
}
