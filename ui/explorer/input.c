#include "ui/explorer/input.h"

#include "ui/actions/actions.h"
#include "ui/actions/clipboard.h"
#include "ui/actions/finder.h"
#include "ui/lessons/course.h"
#include "ui/view/view.h"

#include <string.h>

/* What a click on the key bar means. Ask before the message goes, since its keys go with it. */
static const Action *clicked_key(const Model *model, Screen screen, Event event) {
    if ((event.kind != EVENT_CLICK && event.kind != EVENT_RIGHT_CLICK) ||
        event.at.row != screen.rows - 1 || prompt_is_open(&model->view.prompt) ||
        screen_too_small(screen))
        return NULL;
    KeyBar bar = view_key_bar(model, screen);
    for (const BarItem *item = bar.items; item < bar.items + bar.count; item++)
        if (event.at.col >= item->col && event.at.col < item->col + item->width)
            return item->action;
    return NULL;
}

/* The first click picks a line, and the second takes it. */
static void click_menu(Model *model, int row, int *chosen, int count, void (*take)(Model *, int)) {
    int line = layout_menu_first(model, *chosen) + row - LIST_TOP;
    if (line == *chosen)
        take(model, 0);
    else if (row >= LIST_TOP && line < count)
        *chosen = line;
}

static void click_edits(Model *model, int row) {
    EditList *list = &model->view.edit_list;
    click_menu(model, row, &list->chosen, list->count, edit_list_choose);
    if (model->view.mode == MODE_EDITS)
        edit_list_move(model, 0);
}

static void click_gallery(Model *model, int place) {
    if (place == model->view.gallery.chosen)
        gallery_show(model, 0);
    else if (place >= 0)
        gallery_move(model, place - model->view.gallery.chosen);
}

static void click_list(Model *model, Cell at) {
    Listing *listing = &model->view.listing;
    if (at.row == LIST_TOP - 1) {
        Column column = COLUMN_COUNT - 1;
        while (column > 0 && at.col < layout_list_column(column))
            column--;
        listing_sort(model, (int)column);
    } else if (at.row >= LIST_TOP && at.row < LIST_TOP + model->view.page) {
        size_t line = listing->first_shown + (size_t)(at.row - LIST_TOP);
        if (line == listing->selected)
            listing_choose(model, 0);
        else if (line < listing->count)
            listing->selected = line;
    }
}

/* A character of half blocks is two cells: a second click on it takes the lower one. */
static bool click_board(Model *model, const Layout *layout, Event event) {
    const Panel *panel = layout_panel_at(layout, event.at);
    if (!panel || panel->generation == TRUE_START)
        return false;
    bool same_panel = panel->generation == model->view.focus;
    model->view.focus = panel->generation;
    model->view.playing = false;
    if (event.at.row < panel->at.row)
        return false;
    Cell cell = layout_cell_at(layout, panel, event.at);
    Cell lower = box_clamp(layout->view, cell_offset(cell, layout_lower_cell(layout), 0));
    if (event.kind == EVENT_RIGHT_CLICK) {
        Box area = model_selection(model);
        if (!box_holds(area, cell) && !box_holds(area, lower)) {
            model->view.selecting = false;
            model->view.cursor = cell;
        }
        action_run(model, action_for(MODE_BOARDS, 'd'));
        return false;
    }
    bool again = same_panel && !model->view.selecting && cell_equal(cell, model->view.cursor);
    model->view.cursor = again ? lower : cell;
    model->view.selecting = false;
    return true;
}

/* A drag takes in both cells of every character that it covers. */
static void drag(Model *model, const Layout *layout, Cell from, Cell to) {
    const Panel *panel = layout_panel_at(layout, from);
    if (!panel || (cell_equal(from, to) && !model->view.selecting))
        return;
    model->view.selecting = true;
    model->view.anchor = layout_cell_at(layout, panel, from);
    model->view.cursor = layout_cell_at(layout, panel, to);
    Cell *lower =
        model->view.cursor.row < model->view.anchor.row ? &model->view.anchor : &model->view.cursor;
    *lower = box_clamp(layout->view, cell_offset(*lower, layout_lower_cell(layout), 0));
}

static void handle_mouse(Model *model, Screen screen, Pointer *pointer, Event event) {
    Layout layout = layout_boards(model, screen);
    if (event.kind == EVENT_DRAG) {
        if (pointer->on_board && model->view.mode == MODE_BOARDS)
            drag(model, &layout, pointer->at, event.at);
        return;
    }
    *pointer = (Pointer){false, event.at};

    if (event.at.row == screen.rows - 1)
        return;
    if (model->view.mode == MODE_BOARDS)
        pointer->on_board = click_board(model, &layout, event);
    else if (model->view.mode == MODE_LIST)
        click_list(model, event.at);
    else if (model->view.mode == MODE_GALLERY)
        click_gallery(model, view_gallery_item_at(model, screen, event.at));
    else if (model->view.mode == MODE_FINDER)
        click_menu(model, event.at.row, &model->view.finder_line,
                   finder_matches(model, (const Action *[FINDER_MOST]){0}), finder_choose);
    else if (model->view.mode == MODE_EDITS)
        click_edits(model, event.at.row);
    else if (model->view.mode == MODE_STAMPS)
        click_menu(model, event.at.row, &model->view.stamp, model->config->catalogue->count,
                   stamps_use);
    else if (model->view.mode == MODE_LESSONS)
        click_menu(model, event.at.row, &model->course->chosen, model->course->lessons->count,
                   course_choose);
}

/* A paste is never keys. Where text is being typed its first line is that text, and elsewhere it is
 * a pattern. */
static void paste(Model *model, const char *text) {
    bool prompted = prompt_is_open(&model->view.prompt);
    if (!prompted && model->view.mode != MODE_FINDER) {
        clipboard_paste(model, text);
        return;
    }
    text = !text || model->view.prompt.answered ? "" : text + strspn(text, "\n");
    for (const unsigned char *c = (const unsigned char *)text; *c && *c != '\n'; c++)
        if (*c >= ' ' && *c != PRESS_BACKSPACE && prompted)
            prompt_key(&model->view.prompt, model, *c);
        else if (*c >= ' ' && *c != PRESS_BACKSPACE)
            finder_type(model, *c);
}

static void say_unused(Model *model, int key) {
    KeyName name = name_of_key(key);
    MODEL_SAY_OFFERING(model, model->view.mode == MODE_BOARDS ? ':' : '?', 0,
                       "%s%s does nothing here", *name.text ? "the key " : "that key", name.text);
}

static void press(Model *model, int key) {
    const Action *action = action_for(model->view.mode, key);
    if (action)
        action_run(model, action);
    else if (model->view.mode == MODE_FINDER)
        finder_type(model, key);
    else if (key != PRESS_WHEEL_UP && key != PRESS_WHEEL_DOWN)
        say_unused(model, key);
}

void input_handle(Model *model, Screen screen, Pointer *pointer, Event event) {
    model->requests.wants_repaint |= event.kind == EVENT_RESIZE;
    if (event.key == PRESS_UNUSED && !prompt_is_open(&model->view.prompt))
        say_unused(model, event.key);
    if (!event_is_input(event))
        return;
    const Action *clicked = clicked_key(model, screen, event);
    model->view.message.text[0] = model->view.notice.text[0] = model->view.undone[0] = '\0';
    model_offer(model, 0, 0);
    if (clicked) {
        pointer->on_board = false;
        action_run(model, clicked);
    } else if (event.kind == EVENT_PASTE) {
        paste(model, event.text);
    } else if (event.kind != EVENT_KEY) {
        if (!prompt_is_open(&model->view.prompt) && !screen_too_small(screen))
            handle_mouse(model, screen, pointer, event);
    } else if (event.key == PRESS_CONTROL('L')) {
        model->requests.wants_repaint = true;
    } else if (prompt_is_open(&model->view.prompt)) {
        prompt_key(&model->view.prompt, model, event.key);
    } else {
        press(model, event.key);
    }
}
