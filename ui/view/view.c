/* The header, the message line and the key bar, and what goes between them. */
#include "ui/view/view.h"

#include "io/path.h"
#include "ui/lessons/course.h"
#include "ui/model/remembered.h"
#include "ui/terminal/prose.h"
#include "ui/view/advice.h"

#include <inttypes.h>
#include <string.h>

enum {
    STATUS_TEXT = VERDICT_TEXT + 32,
    MOST_EXTRA_ROWS = 2,
    LEAST_NAME_COLS = 6,
    USUAL_NAME_COLS = 24
};

/* To fit `room`, a proof loses its delta and then its terms. The message line names them too. */
static void shorten_proof(const State *state, int room, char text[STATUS_TEXT]) {
    const char *name = outcome_name(state->status.verdict.outcome);
    Claim claim = verdict_claim(state->status.verdict, state->work.puzzle.space);
    claim.pinned = false; /* the name says so */
    if ((int)strlen(text) > room)
        snprintf(text, STATUS_TEXT, "%s %s", name, claim_terms(&claim).text);
    if ((int)strlen(text) > room)
        snprintf(text, STATUS_TEXT, "%s", name);
}

static Style describe_status(const Model *model, int room, char text[STATUS_TEXT]) {
    const SearchStatus *status = &model->state->status;
    if (model->view.mode == MODE_WATCH) {
        snprintf(text, STATUS_TEXT, "watching: step %zu", model->view.watched->cdcl.step_count - 1);
        return STYLE_BAR_BUSY;
    }
    if (model->requests.alternatives_wanted > 0 || model->requests.different_wanted ||
        search_wants_chain(status) || status->phase == SEARCH_MINIMISING ||
        status->phase == SEARCH_CLIMBING || status->phase == SEARCH_DISCOVERING) {
        snprintf(text, STATUS_TEXT, "searching %.1f s",
                 model->requests.busy_seconds > 0 ? model->requests.busy_seconds : 0);
        return STYLE_BAR_BUSY;
    }
    snprintf(text, STATUS_TEXT, "%s",
             verdict_describe(status->verdict, model->state->work.puzzle.space).text);
    if (outcome_is_proof(status->verdict.outcome))
        shorten_proof(model->state, room, text);
    if (status->phase == SEARCH_DEAD_END)
        text_append(text, STATUS_TEXT, " (dead end)");
    if (status->verdict.outcome != OUTCOME_SOLVED)
        return outcome_is_proof(status->verdict.outcome) ? STYLE_BAR_BAD : STYLE_BAR_BUSY;
    if (status->seconds >= 0.005)
        text_append(text, STATUS_TEXT, " in %.*f s", status->seconds < 0.095 ? 2 : 1,
                    status->seconds);
    return STYLE_BAR_GOOD;
}

/* The row's place in the table is left out if it would push the mark of edits past `room`. */
static void describe_puzzle(const Model *model, int room, char *text, size_t size) {
    const Document *document = model->config->document;
    const Puzzle *puzzle = &model->state->work.puzzle;
    const Course *course = model->course;
    if (course_step(model)) {
        const Lesson *lesson = course_lesson(course);
        snprintf(text, size, "lesson %d (%zu/%zu): %.100s", course->lesson + 1,
                 course_step_shown(course) + 1, lesson->count, lesson->title);
        return;
    }
    const char *mark = remembered_failed(model)               ? " (edited, NOT STORED)"
                       : history_edited(model_history(model)) ? " (edited)"
                                                              : "";
    char id[32] = "";
    char place[64] = "";
    if (document->from.kaggle || document->set.count > 1) {
        snprintf(id, sizeof id, "  id %" PRId64, puzzle->id);
        snprintf(place, sizeof place, " (%zu of %zu%s)", model->document.index + 1,
                 document->set.count, document_loading(document) ? "+" : "");
    }
    if ((int)(strlen(id) + strlen(place) + strlen(mark)) > room)
        place[0] = '\0';
    bool usual =
        document->from.kaggle && puzzle->space.edges == edition_edges(document->from.edition);
    snprintf(text, size, "%s%s%s  delta %d%s%s", id, place, mark, puzzle->delta, usual ? "" : "  ",
             usual ? "" : edges_name(puzzle->space.edges));
}

/* When room is short, the status is shortened first. Then the file's name gives way, and then the
 * puzzle's place in the file. */
static void draw_header(const Canvas *canvas, const Model *model) {
    char status[STATUS_TEXT];
    char puzzle[160];
    const char *name = course_step(model) ? "" : path_base(model->config->document->name);
    int cols = canvas->screen.cols;
    describe_puzzle(model, cols, puzzle, sizeof puzzle);
    int wanted = int_min(prose_width(name), USUAL_NAME_COLS) + (int)strlen(puzzle);
    Style style = describe_status(model, cols - wanted - 4, status);
    int status_col = int_max(0, cols - (int)strlen(status) - 2);
    describe_puzzle(model, status_col - 2, puzzle, sizeof puzzle);

    canvas_fill_line(canvas, 0, STYLE_BAR);
    Pen pen = {0, 1, int_max(1, status_col - 1 - (int)strlen(puzzle))};
    if (pen.limit > int_min(LEAST_NAME_COLS, prose_width(name)))
        canvas_print(&pen, STYLE_BAR, "%s", name);
    pen.limit = status_col - 1;
    canvas_print(&pen, STYLE_BAR, "%s", puzzle);
    canvas_print(&(Pen){0, status_col, canvas->screen.cols}, style, " %s ", status);
}

static void draw_prompt_keys(const Prompt *prompt, Pen pen) {
    canvas_print(&pen, STYLE_FAINT, "%s",
                 prompt->keys       ? prompt->keys
                 : prompt->tabbed   ? "tab other item  esc cancel  "
                 : prompt->complete ? "enter accept  tab complete  esc cancel  "
                                    : "enter accept  esc cancel");
    int length = prose_line(prompt->formats, pen.limit - pen.col - 3);
    canvas_print(&pen, STYLE_FAINT, "%.*s%s", length, prompt->formats,
                 prompt->formats[length] ? "..." : "");
}

static void draw_prompt(Canvas *canvas, const Model *model) {
    const Prompt *prompt = &model->view.prompt;
    Pen pen = canvas_line(canvas, canvas->screen.rows - 2);
    Pen keys = canvas_line(canvas, canvas->screen.rows - 1);
    canvas_fill_line(canvas, keys.row, STYLE_PLAIN);
    if (prompt->answered) {
        pen.limit -= 7;
        canvas_print(&pen, STYLE_WARNING, "%s", prompt->label);
        pen.limit += 7;
        canvas_print(&pen, STYLE_WARNING, " (y/n)");
        canvas_print(&keys, STYLE_FAINT, "y yes  n no  esc not now");
    } else {
        pen.limit = pen.limit * 2 / 3;
        canvas_print(&pen, STYLE_STRONG, "%s: ", prompt->label);
        pen.limit = canvas->screen.cols - 1;
        const char *tail = prompt->text;
        while (prose_width(tail) > pen.limit - pen.col)
            tail++;
        canvas_print(&pen, prompt->suggested ? STYLE_CHOSEN : STYLE_PLAIN, "%s", tail);
        if (*model->view.message.text)
            canvas_print(&keys, model->view.message_is_warning ? STYLE_WARNING : STYLE_PLAIN, "%s",
                         model->view.message.text);
        else
            draw_prompt_keys(prompt, keys);
    }
    canvas->caret = (Cell){pen.row, int_min(pen.col, canvas->screen.cols - 1)};
}

/* Text that has its full stop already, such as a lesson's hint, stays as it is. So does a first
 * word that is not all letters, since it may be a file's name. */
static void make_sentence(Advice *advice) {
    char *text = advice->text;
    size_t length = strlen(text);
    if (length == 0 || strchr(".?!", text[length - 1]))
        return;
    size_t word = strspn(text, "abcdefghijklmnopqrstuvwxyz");
    if (word > 0 && (text[word] == ' ' || text[word] == '\0'))
        text[0] = (char)(text[0] - 'a' + 'A');
    advice_add(advice, ".");
}

static Advice message_for(const Model *model) {
    const ViewState *view = &model->view;
    Advice advice = {.warning = view->message_is_warning};
    if (*view->message.text) {
        advice_add(&advice, "%s", view->message.text);
        advice_offer(&advice, view->offered[0], view->offered[1]);
    } else if (model_shows_boards(model)) {
        advice = advice_for(model);
        if (view->mode != MODE_BOARDS)
            advice_offer(&advice, 0, 0);
    }
    make_sentence(&advice);
    if (*view->notice.text)
        advice_add(&advice, "%s%s", *advice.text ? " " : "", view->notice.text);
    return advice;
}

KeyBar view_key_bar(const Model *model, Screen screen) {
    return action_bar(model, message_for(model).offered, layout_bar_cols(model, screen));
}

static void draw_key_bar(const Canvas *canvas, const Model *model, Pen pen) {
    KeyBar bar = view_key_bar(model, canvas->screen);
    if (bar.divider > 0)
        canvas_print(&(Pen){pen.row, bar.divider, pen.limit}, STYLE_FAINT,
                     canvas->screen.blocks ? "\u2502" : "|");
    for (const BarItem *item = bar.items; item < bar.items + bar.count; item++) {
        const char *name = item->action->name;
        int key_length = (int)strcspn(name, " ");
        pen.col = item->col;
        canvas_print(&pen, item->urgent ? STYLE_CHOSEN : STYLE_KEY, "%.*s", key_length, name);
        canvas_print(&pen, STYLE_PLAIN, "%s", name + key_length);
    }
}

/* How many bytes of a message go on its first line. */
static int first_line(const char *text, Screen screen) {
    if (prose_width(text) < screen.cols)
        return (int)strlen(text);
    int length = screen.cols - 1;
    while (length > screen.cols / 2 && text[length] != ' ')
        length--;
    return length;
}

static const char *after_first_line(const char *text, Screen screen) {
    text += first_line(text, screen);
    return text + (*text == ' ');
}

int view_message_extra_rows(const Model *model, Screen screen) {
    if (prompt_is_open(&model->view.prompt) || !model_shows_boards(model))
        return 0;
    Advice advice = message_for(model);
    int rows = 0;
    for (const char *rest = after_first_line(advice.text, screen); *rest && rows < MOST_EXTRA_ROWS;
         rest = after_first_line(rest, screen))
        rows++;
    return rows;
}

/* Under the boards a long message grows upward, since the key bar says what to do about it. What is
 * still too long takes the key bar's line as well. */
static void draw_message(const Canvas *canvas, const Model *model) {
    Screen screen = canvas->screen;
    Advice advice = message_for(model);
    Style style = advice.warning ? STYLE_WARNING : STYLE_PLAIN;
    const char *text = advice.text;
    int row = screen.rows - 2 - view_message_extra_rows(model, screen);
    for (; *text && row < screen.rows; row++) {
        Pen pen = canvas_line(canvas, row);
        canvas_fill_line(canvas, row, STYLE_PLAIN);
        canvas_print(&pen, style, "%.*s",
                     row == screen.rows - 1 ? ADVICE_TEXT : first_line(text, screen), text);
        text = after_first_line(text, screen);
    }
    if (row < screen.rows)
        draw_key_bar(canvas, model, canvas_line(canvas, screen.rows - 1));
}

void view_draw(Canvas *canvas, const Model *model) {
    static ViewBody *const BODIES[MODE_COUNT] = {
        [MODE_PINS] = view_boards,     [MODE_GALLERY] = view_gallery, [MODE_PASTE] = view_paste,
        [MODE_FINDER] = view_finder,   [MODE_WATCH] = view_watch,     [MODE_BOARDS] = view_boards,
        [MODE_LIST] = view_list,       [MODE_HELP] = view_help,       [MODE_STAMPS] = view_stamps,
        [MODE_LESSONS] = view_lessons, [MODE_MOVING] = view_boards,   [MODE_EDITS] = view_edits,
    };
    if (screen_too_small(canvas->screen)) {
        canvas_print(&(Pen){0, 0, canvas->screen.cols}, STYLE_WARNING, "too small:");
        canvas_print(&(Pen){1, 0, canvas->screen.cols}, STYLE_PLAIN, "needs %dx%d",
                     SCREEN_LEAST_COLS, SCREEN_LEAST_ROWS);
        return;
    }
    if (model->view.mode == MODE_LESSONS) {
        canvas_fill_line(canvas, 0, STYLE_BAR);
        canvas_print(&(Pen){0, 1, canvas->screen.cols}, STYLE_BAR,
                     "retrolife: Conway's Game of Life, backwards");
    } else {
        draw_header(canvas, model);
    }
    BODIES[model->view.mode](canvas, model);
    if (prompt_is_open(&model->view.prompt))
        draw_prompt(canvas, model);
    else
        draw_message(canvas, model);
}
