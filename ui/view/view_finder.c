/* The actions and settings that match what has been typed. */
#include "ui/actions/finder.h"
#include "ui/terminal/prose.h"
#include "ui/view/view.h"

enum { KEY_COLS = 10, TITLE_COLS = 54 };

static void draw_match(const Model *model, const Action *action, Pen pen, bool chosen) {
    char value[VALUE_TEXT] = "";
    char key[32];
    if (action->value)
        action->value(model, action->argument, value);
    snprintf(key, sizeof key, action->mode == MODE_LIST ? "b %s" : "%s",
             name_of_key(action->keys[0]).text);
    int title_cols = int_min(TITLE_COLS, pen.limit - KEY_COLS - 14);
    canvas_print(&pen, chosen ? STYLE_CHOSEN : STYLE_KEY, " %-*s", KEY_COLS, key);
    canvas_print(&pen, chosen ? STYLE_CHOSEN : STYLE_PLAIN, "%-*s ", title_cols,
                 finder_title(action));
    canvas_print(&pen, STYLE_STRONG, " %s", value);
}

void view_finder(const Canvas *canvas, const Model *model) {
    const Action *matches[FINDER_MOST];
    int count = finder_matches(model, matches);
    int chosen = model->view.finder_line;
    Pen pen = canvas_line(canvas, LIST_TOP - 1);
    canvas_print(&pen, STYLE_STRONG, "find: ");
    canvas_print(&pen, STYLE_PLAIN, "%s", model->view.finder_text);
    canvas_print(&pen, STYLE_CHOSEN, " ");
    if (count == 0 || !*model->view.finder_text)
        canvas_print(&pen, STYLE_FAINT,
                     count ? "  type part of a name" : "  nothing has that in its name");
    int first = layout_menu_first(model, chosen);
    for (int i = first; i < int_min(count, first + model->view.page); i++)
        draw_match(model, matches[i], canvas_line(canvas, LIST_TOP + i - first), i == chosen);

    /* A long value, such as a path, is given whole below a short list. */
    char value[VALUE_TEXT] = "";
    if (chosen < count && matches[chosen]->value)
        matches[chosen]->value(model, matches[chosen]->argument, value);
    if (prose_width(value) > canvas->screen.cols - KEY_COLS - TITLE_COLS - 4)
        canvas_prose(
            canvas_below((Box){LIST_TOP, 1, model->view.page, canvas->screen.cols - 2}, count + 1),
            STYLE_PLAIN, value);
}
